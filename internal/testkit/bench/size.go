//go:build unix && bench

package main

import (
	"archive/zip"
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/disk"
)

func (b *bench) size() {
	printTable("Size", "Input", "Sources, zipped", "In the channel", "Of which images", "Channel ÷ sources", "The median level decodes", "Of one whole atlas")
	for _, name := range b.names {
		g := b.game(name)
		b.clearOutput()
		measureOnce(g.dir, b.commandLine(g, "package")...)
		total, images := compiledBytes(b.path("out", "channel.zip"))
		sources := zippedBytes(g)
		decoded, share := medianDecoded(compile(g.input))
		printRow(name, fmt.Sprint(sources, " B"), fmt.Sprint(total, " B"), fmt.Sprint(images, " B"), fmt.Sprintf(asShare, float64(total)/float64(sources)),
			fmt.Sprint(decoded, " B"), fmt.Sprintf(asShare, share))
		if bounds, ok := map[string][2]float64{"hawkthorne": {750_000, 600_000}, "tuxemon": {500_000, 400_000}}[name]; ok {
			b.atMost(name+" in the channel", asBytes, float64(total), bounds[0], bounds[1])
			b.atMost("Pixels that "+name+"'s median level decodes, against one whole atlas", asShare, share, 0.2, 0.1)
		}
	}
}

func compile(path string) *compiler.Result {
	result := compiler.Compile(compiler.Options{FS: disk.FS{}, Path: source.Path(path), ShippedOnly: true})
	if result.Diagnostics.HasErrors() {
		check(fmt.Errorf("%s does not compile: %v", path, result.Diagnostics))
	}
	return result
}

// medianDecoded is the bytes of the pages that the median level loads, and their
// share of one atlas of all the game's tiles and flips, or of as many as a bitmap holds.
func medianDecoded(result *compiler.Result) (bytes int, share float64) {
	const fullAtlas = 4 * 2048 * 2048
	var levels []int
	whole, seen := 0, map[bundle.Region]bool{}
	for _, level := range result.Bundles[0].Levels {
		pages := 0
		for _, page := range level.Pages() {
			pages += 4 * page.Width * page.Height
		}
		for _, kind := range level.Kinds {
			if region := level.Atlas.Kinds[kind].Region; !seen[region] {
				seen[region], whole = true, whole+4*region.From.Dx()*region.From.Dy()
			}
		}
		levels = append(levels, pages)
	}
	slices.Sort(levels)
	median := levels[len(levels)/2]
	return median, float64(median) / float64(min(whole, fullAtlas))
}

// compiledBytes adds up the entries that the compiler made, with their headers.
func compiledBytes(path string) (total, images int) {
	const localHeader, centralHeader, hasDescriptor, descriptor = 30, 46, 8, 16
	channel := must(zip.OpenReader(path))
	defer channel.Close()
	for _, entry := range channel.File {
		if !strings.HasPrefix(entry.Name, "asset-bundles/") && !strings.HasPrefix(entry.Name, "source/tilebake/") {
			continue
		}
		size := int(entry.CompressedSize64) + localHeader + centralHeader + 2*(len(entry.Name)+len(entry.Extra))
		if entry.Flags&hasDescriptor != 0 {
			size += descriptor
		}
		total += size
		if extension := filepath.Ext(entry.Name); extension == ".png" || extension == ".jpg" {
			images += size
		}
	}
	return total, images
}

// zippedBytes is the size of a zip of the game's maps, tilesets and images.
func zippedBytes(g *game) int {
	var data bytes.Buffer
	archive := zip.NewWriter(&data)
	for _, path := range slices.Concat(g.documents, g.images) {
		must(must(archive.Create(must(filepath.Rel(g.dir, path)))).Write(must(os.ReadFile(path))))
	}
	check(archive.Close())
	return data.Len()
}
