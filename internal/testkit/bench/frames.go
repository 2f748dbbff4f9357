//go:build unix && bench

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

const folderFrames = 3000

// frames times one sheet that is a folder of images.
func (b *bench) frames() {
	printTable(fmt.Sprintf("A folder of %d frames", folderFrames), "Frames", "Program", "Time", "CPU", "Peak memory", "Time ÷ `build`'s")
	for _, c := range []struct {
		name, from string
		side       int
	}{
		{"pixel-art", inCorpus(oracle.Hawkthorne, "src", "images", "characters"), frameSide},
		{"painted", inCorpus(oracle.ManaWorld), 32},
	} {
		dir := b.once("frames-"+c.name, func(dir string) {
			check(mapgen.Write(filepath.Join(dir, "frames", "sheet"), visibleCells(filesIn(c.from, ".png"), c.side)))
			check(mapgen.Write(dir, map[string]string{"tilebake.json": `{"sprites": [{"folders": ["frames/sheet"]}]}`}))
		})
		g := &game{dir: dir, input: dir, images: filesIn(dir, ".png")}
		b.measureInTurns(dir, b.commandLine(g, "build"), append([]string{b.path("bin", "floor")}, g.images...))
		build, floor := b.tilebake(g, "build"), b.floor(g)
		printSample(c.name, "floor", floor, floor.over(build))
		printSample(c.name, "`tilebake build`", build, 1)
		b.atMost("`build` of a folder of "+c.name+" frames: time against the floor", asRatio, build.over(floor), 3, 0)
		if b.withPeer {
			peer := b.measure(peerScripts(), "node", "sprites.js", filepath.Join(dir, "frames"), b.path("out", "peer"))
			printSample(c.name, "free-tex-packer-core", peer, peer.over(build))
			b.atLeast("`build` of those "+c.name+" frames: speed against free-tex-packer-core", asRatio, peer.over(build), 20, 0)
		}
	}
}

// visibleCells cuts images into files of one square each, and passes over squares that are clear.
func visibleCells(images []string, side int) map[string]string {
	files := map[string]string{}
	for n, path := range images {
		img, _ := pixels.Open(must(os.ReadFile(path)), diag.File(path))
		columns := img.Rect.Dx() / side
		for i := range columns * (img.Rect.Dy() / side) {
			cell := image.Rect(0, 0, side, side).Add(image.Pt(i%columns, i/columns).Mul(side))
			if !pixels.Visible(img, cell).Empty() {
				files[fmt.Sprintf("clip%d_%d.png", n, i)] = mapgen.PNG(pixels.Crop(img, cell))
			}
			if len(files) == folderFrames {
				return files
			}
		}
	}
	check(fmt.Errorf("the corpus has only %d frames of %d pixels", len(files), side))
	return nil
}
