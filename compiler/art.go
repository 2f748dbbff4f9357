package compiler

import (
	"context"
	"fmt"

	"golang.org/x/sync/semaphore"

	"tilebake/bundle"
	"tilebake/compiler/art"
	"tilebake/compiler/art/font"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// compileArt compiles a bundle's sprite sheets and fonts.
func (b *build) compileArt(folder *tree.Bundle, compiled *bundle.Bundle) {
	options := art.Options{Prefix: folder.OutDir + "/" + bundle.BakedDir + "/", MaxSize: min(b.config.Atlas.MaxSize, b.config.Budgets.ImageSize), Encoder: b.encoder}
	compiled.Sheets = compileEach(b, folder.Sheets, options, b.compileSheet)
	compiled.Fonts = compileEach(b, folder.Fonts, options, b.compileFont)
}

type artKey source.Hash

// compileEach works on all cores, and keeps only compressed pages. It skips an
// entry whose files are as they were in the last build.
func compileEach[T any](b *build, entries []tree.Entry, options art.Options, compile func(tree.Entry, art.Options) (*T, diag.List)) (all []*T) {
	type result struct {
		made     *T
		problems diag.List
	}
	working := semaphore.NewWeighted(pixels.MaxPixels)
	for _, r := range parallel.Map(entries, func(entry tree.Entry) result {
		key, table := memo.Key{}.Text(entry.Key).Text(options.Prefix).Number(int(options.Encoder.Policy)), &b.content
		weight, options := 0, options
		options.Lossy = b.tree.IsLossyArt(entry.Source)
		for _, name := range append([]string{b.tree.ConfigPath, entry.Source}, b.tree.ArtUses[entry.Source]...) {
			file := b.files.Read(name)
			key = key.Text(name).Hash(file.Hash).Text(fmt.Sprint(file.Problems))
			weight = min(weight+mostPixels(file.Data), pixels.MaxPixels)
		}
		if tree.IsTileset(b.files, entry.Source) { // its classes and file properties depend on the whole tree
			table = b.results
		}
		return memo.Get(table, artKey(key.Sum()), func() (r result) {
			_ = working.Acquire(context.Background(), int64(weight)) // which is never cancelled
			defer working.Release(int64(weight))
			if r.problems = b.memory.Refusal(); r.problems == nil {
				r.made, r.problems = compile(entry, options)
			}
			return r
		})
	}) {
		if b.problems = append(b.problems, r.problems...); r.made != nil {
			all = append(all, r.made)
		}
	}
	return all
}

// mostPixels is about the most that a file can unfold into. Work on all cores
// is held to one image's worth of it.
func mostPixels(data []byte) int {
	const perByte = 256 // at deflate's best
	header, _ := pixels.ReadHeader(data)
	area := min(max(header.Size.X, 0), pixels.MaxPixels) * min(max(header.Size.Y, 0), pixels.MaxPixels)
	if header.Format == "" || header.Format == pixels.Aseprite {
		return max(area, perByte*len(data))
	}
	return area
}

func (b *build) compileSheet(entry tree.Entry, options art.Options) (*bundle.Sheet, diag.List) {
	var read *sheet.Sheet
	settings := *b.tree.SpritesFor(entry.Source)
	if tree.IsTileset(b.files, entry.Source) {
		tiles, problems := b.linker.Tiles(entry.Source, sheet.MaxFrames)
		if problems.HasErrors() {
			return nil, problems
		}
		read = sheet.FromTiles(entry.Source, tiles, settings)
		read.Problems.Extend(problems)
	} else {
		read = sheet.Read(b.files, entry.Source, settings)
	}
	if read.Problems.HasErrors() {
		return nil, read.Problems
	}
	made := &bundle.Sheet{Art: options.Pack(entry.Key, entry.Source, read.Pictures), Timeline: read.Timeline}
	b.reserveArt(&made.Art, "frames and clips", read.Rows)
	return made, read.Problems
}

func (b *build) compileFont(entry tree.Entry, options art.Options) (*bundle.Font, diag.List) {
	read, problems := font.Read(b.files, entry.Source, *b.tree.FontFor(entry.Source))
	if read == nil {
		return nil, problems
	}
	model, pictures := read.Model()
	model.Art = options.Pack(entry.Key, entry.Source, pictures)
	b.reserveArt(&model.Art, "glyphs and kerning", len(read.Glyphs)+len(read.Kernings))
	return model, problems
}

func (b *build) reserveArt(made *bundle.Art, what string, rows int) {
	held := memory.Value * rows
	for _, page := range made.Pages {
		held += len(page.Data)
	}
	b.memory.Reserve(made.Source, what, held)
}
