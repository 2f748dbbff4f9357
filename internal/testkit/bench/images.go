//go:build unix && bench

package main

import (
	"archive/zip"
	"fmt"
	"image"
	"math"
	"os"
	"path/filepath"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

func (b *bench) images() {
	printTable("Lossy tiles", "Input", "Program", "Images", "Quality", "Worst tile", "Time")
	for _, c := range []struct {
		name, corpus   string
		required, goal float64
	}{{"fossgis", oracle.FOSSGIS, 190_000, 150_000}, {"manaworld-3", oracle.ManaWorld, 420_000, 350_000}} {
		exact := b.newGame(recipe{name: c.name + "-exact", create: fromCorpus(c.corpus)})
		lossy := *b.newGame(recipe{name: c.name + "-lossy", create: fromCorpus(c.corpus)})
		check(mapgen.Write(lossy.dir, map[string]string{"tilebake.json": `{"images": [{"files": ["**"], "lossy": true}]}`}))
		reference := compile(exact.dir)
		row := func(program string, bytes int, q quality, s sample) {
			printRow(c.name, program, fmt.Sprint(bytes, " B"), fmt.Sprintf(asDecibels, q.decibels()), fmt.Sprintf(asDecibels, q.worst), milliseconds(s.Wall))
		}
		packaging := b.tilebake(exact, "package")
		printRow(c.name, "`package`", fmt.Sprint(b.imageBytes(exact), " B"), "exact", "exact", milliseconds(packaging.Wall))
		packaging, bytes, q := b.tilebake(&lossy, "package"), b.imageBytes(&lossy), compareTiles(reference, compile(lossy.dir))
		row("`package`, lossy", bytes, q, packaging)
		b.atMost("Lossy tile images of "+c.name, asBytes, float64(bytes), c.required, c.goal)
		b.atLeast("Lossy tile images of "+c.name+": quality", asDecibels, q.decibels(), 40, 0)
		if b.withPeer {
			quantised, bytes, s := b.pngquant(exact.dir)
			row("pngquant, on the exact pages", bytes, compareTiles(reference, quantised), s)
		}
	}
	b.assets()
}

func (b *bench) imageBytes(g *game) int {
	b.clearOutput()
	measureOnce(g.dir, b.commandLine(g, "package")...)
	_, images := compiledBytes(b.path("out", "channel.zip"))
	return images
}

// pngquant returns a game with its pages quantised, without dithering.
func (b *bench) pngquant(dir string) (result *compiler.Result, bytes int, s sample) {
	b.clearOutput()
	result = compile(dir)
	pages, command := result.Bundles[0].Images, []string{"pngquant", "--nofs", "--force", "--ext", ".png"}
	for _, page := range pages {
		check(os.WriteFile(b.path("out", filepath.Base(page.Path)), page.Data, 0o644))
		command = append(command, filepath.Base(page.Path))
	}
	s = measureOnce(b.path("out"), command...)
	for _, page := range pages {
		page.Data = must(os.ReadFile(b.path("out", filepath.Base(page.Path))))
		bytes += len(page.Data)
	}
	return result, bytes, s
}

// A quality is the squared error of visible pixels: of alpha, and of the colours multiplied by it.
type quality struct{ loss, visible, worst float64 }

func (q quality) decibels() float64 { return 10 * math.Log10(3*255*255*q.visible/q.loss) }

// compareTiles counts each stored tile once.
func compareTiles(exact, other *compiler.Result) quality {
	decoded, seen := map[*bundle.Image]*image.NRGBA{}, map[bundle.Region]bool{}
	cell := func(kind bundle.Kind) []byte {
		if decoded[kind.Image] == nil {
			decoded[kind.Image], _ = pixels.Open(kind.Image.Data, diag.File(kind.Image.Path))
		}
		return pixels.Crop(decoded[kind.Image], kind.From).Pix
	}
	all := quality{worst: math.Inf(1)}
	for n, atlas := range exact.Bundles[0].Atlases {
		for i, kind := range atlas.Kinds {
			if stored := (bundle.Region{Image: kind.Image, From: kind.From}); !seen[stored] && !kind.Blank {
				seen[stored] = true
				q := compareCells(cell(kind), cell(other.Bundles[0].Atlases[n].Kinds[i]))
				all = quality{all.loss + q.loss, all.visible + q.visible, min(all.worst, q.decibels())}
			}
		}
	}
	return all
}

func compareCells(a, b []byte) (q quality) {
	for ; len(a) > 0; a, b = a[4:], b[4:] {
		for c := range 3 {
			q.loss += math.Pow((float64(a[c])*float64(a[3])-float64(b[c])*float64(b[3]))/255, 2)
		}
		q.loss, q.visible = q.loss+math.Pow(float64(a[3])-float64(b[3]), 2), q.visible+float64(min(a[3], 1))
	}
	return q
}

// assets gives optipng and package the same PNG files.
func (b *bench) assets() {
	printTable("PNG assets", "Program", "Bytes", "Time", "CPU")
	from := inCorpus(oracle.Hawkthorne, "src", "images", "enemies")
	dir := b.once(filepath.Join("games", "enemies"), func(dir string) {
		copyTree(dir, from)
		plan{levels: 1, side: 4, layers: 1, sheets: 1, encoding: "csv"}.write(filepath.Join(dir, "level"))
	})
	total := func(dir string) (bytes int64) {
		for _, path := range must(filepath.Glob(filepath.Join(dir, "*.png"))) {
			bytes += must(os.Stat(path)).Size()
		}
		return bytes
	}
	printRow("As saved", fmt.Sprint(total(from), " B"), "", "")
	s, bytes := b.tilebake(&game{dir: dir, input: dir}, "package"), uint64(0)
	channel := must(zip.OpenReader(b.path("out", "channel.zip")))
	defer channel.Close()
	for _, entry := range channel.File {
		if exists(filepath.Join(from, filepath.Base(entry.Name))) {
			bytes += entry.CompressedSize64
		}
	}
	printRow("`package`", fmt.Sprint(bytes, " B"), milliseconds(s.Wall), milliseconds(s.CPU))
	if b.withPeer {
		b.clearOutput()
		copyTree(b.path("out"), from)
		s = measureOnce(b.path("out"), append([]string{"optipng", "-quiet", "-strip", "all"}, filesIn(b.path("out"), ".png")...)...)
		printRow("optipng", fmt.Sprint(total(b.path("out")), " B"), milliseconds(s.Wall), milliseconds(s.CPU))
	}
}
