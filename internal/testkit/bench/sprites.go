//go:build unix && bench

package main

import (
	"fmt"
	"image"
	"os"
	"path/filepath"
	"slices"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

// Hawkthorne's character sheets are grids of this shape.
const frameSide, frameColumns, frameRows = 48, 12, 16

func (b *bench) sprites() {
	from := inCorpus(oracle.Hawkthorne, "src", "images", "characters")
	sheets := slices.DeleteFunc(filesIn(from, ".png"), func(path string) bool { return sizeOf(path) != image.Pt(frameColumns, frameRows).Mul(frameSide) })
	dir := b.once("characters", func(dir string) {
		copyFiles(dir, from, sheets)
		check(mapgen.Write(dir, map[string]string{"tilebake.json": fmt.Sprintf(`{"sprites": [{"files": ["**/*.png"], "frame": [%d, %[1]d]}]}`, frameSide)}))
	})
	g := &game{dir: dir, input: dir}
	sourceBytes, sourcePixels := zippedBytes(&game{dir: from, images: sheets}), pixelsIn(sheets)

	printTable(fmt.Sprintf("Hawkthorne's %d character sheets", len(sheets)), "Program", "Time", "CPU", "Peak memory", "Bytes in a zip", "Pixels stored")
	printRow("their sources", "", "", "", fmt.Sprint(sourceBytes), fmt.Sprint(sourcePixels))
	row := func(name string, s sample, bytes, stored int) {
		printRow(name, milliseconds(s.Wall), milliseconds(s.CPU), fmt.Sprintf(asMegabytes, s.megabytes()), fmt.Sprint(bytes), fmt.Sprint(stored))
	}
	build := b.tilebake(g, "build")
	stored := pixelsIn(filesIn(b.path("out"), ".png"))
	row("`tilebake build`", build, b.zippedOutput(), stored)
	packaging := b.tilebake(g, "package")
	bytes, _ := compiledBytes(b.path("out", "channel.zip")) // with the whole runtime
	row("`tilebake package`", packaging, bytes, stored)
	b.atMost("Hawkthorne's character sheets: bytes against their sources'", asShare, float64(bytes)/float64(sourceBytes), 0.7, 0)
	b.atMost("Hawkthorne's character sheets: pixels against their sources'", asShare, float64(stored)/float64(sourcePixels), 0.4, 0)
	if !b.withPeer {
		return
	}

	// The peer takes a file for each frame. Cutting them is not timed.
	frames := b.once("character-frames", func(dir string) { cutFrames(dir, sheets) })
	peer := b.measure(peerScripts(), "node", "sprites.js", frames, b.path("out", "peer"))
	peerBytes := b.zippedOutput()
	row("free-tex-packer-core", peer, peerBytes, pixelsIn(filesIn(b.path("out"), ".png")))
	b.atLeast("`build` of those sheets: speed against free-tex-packer-core", asRatio, peer.over(build), 5, 20)
	b.atLeast("`package` of those sheets: speed against free-tex-packer-core", asRatio, peer.over(packaging), 5, 20)
	b.atMost("`package` of those sheets: bytes against free-tex-packer-core's", asShare, float64(bytes)/float64(peerBytes), 1, 0)
}

func (b *bench) zippedOutput() int {
	return zippedBytes(&game{dir: b.path("out"), images: filesIn(b.path("out"), ".png", ".json", ".txt", ".brs")})
}

func sizeOf(path string) image.Point { return must(pixels.ReadHeader(must(os.ReadFile(path)))).Size }

func pixelsIn(images []string) (total int) {
	for _, path := range images {
		size := sizeOf(path)
		total += size.X * size.Y
	}
	return total
}

func cutFrames(dir string, sheets []string) {
	for n, path := range sheets {
		img, _ := pixels.Open(must(os.ReadFile(path)), diag.File(path))
		frames := map[string]string{}
		for i := range frameColumns * frameRows {
			frame := image.Rect(0, 0, frameSide, frameSide).Add(image.Pt(i%frameColumns, i/frameColumns).Mul(frameSide))
			frames[fmt.Sprintf("%03d.png", i)] = mapgen.PNG(pixels.Crop(img, frame))
		}
		check(mapgen.Write(filepath.Join(dir, fmt.Sprint(n)), frames))
	}
}
