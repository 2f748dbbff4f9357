package compiler

import (
	"context"
	"fmt"
	"slices"

	"golang.org/x/sync/semaphore"

	"tilebake/bundle"
	"tilebake/compiler/art"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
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
	compiled.Sheets = compileEach(b, folder.Sheets, options, b.compileSheet, func(s formats.Sheet) bool { return s.Linked })
	compiled.Fonts = compileEach(b, folder.Fonts, options, b.compileFont, func(formats.Font) bool { return false })
}

type artKey source.Hash

// compileEach works on all cores, and keeps only compressed pages. It skips an
// item whose files are as they were in the last build.
func compileEach[F, T any](b *build, items []tree.Item[F], options art.Options, compile func(tree.Item[F], art.Options) (*T, diag.List), isLinked func(F) bool) (all []*T) {
	type result struct {
		made     *T
		problems diag.List
	}
	working := semaphore.NewWeighted(pixels.MaxPixels)
	results := make([]result, len(items))
	parallel.For(len(items), func(i int) {
		item, options := items[i], options
		options.Lossy = b.tree.IsLossyArt(item.Source)
		key, weight := b.artInputs(item.Source)
		key = key.Text(item.Key).Text(options.Prefix).Number(int(options.Encoder.Policy))
		for earlier := i - 1; earlier >= 0 && items[earlier].Key == item.Key; earlier-- {
			key = key.Text("next") // the sizes of a font share their key and their files
		}
		table := &b.content
		if isLinked(item.From) {
			table = b.results
		}
		results[i] = memo.Get(table, artKey(key.Sum()), func() result {
			_ = working.Acquire(context.Background(), int64(weight)) // which is never cancelled
			defer working.Release(int64(weight))
			if refusal := b.memory.Refusal(); refusal != nil {
				return result{problems: refusal}
			}
			made, problems := compile(item, options)
			return result{made, problems}
		})
	})
	for _, r := range results {
		b.problems = append(b.problems, r.problems...)
		if r.made != nil {
			all = append(all, r.made)
		}
	}
	return all
}

// artInputs hashes all that a sheet or a font depends on, and bounds the pixels in it.
func (b *build) artInputs(claimed string) (key memo.Key, weight int) {
	names := []string{b.tree.ConfigPath}
	if file, _ := b.tree.File(claimed); !file.Folder {
		names = append(names, claimed)
	}
	for _, name := range slices.Concat(names, b.tree.ArtUses[claimed]) {
		file := b.files.Read(name)
		key = key.Text(name).Hash(file.Hash).Text(fmt.Sprint(file.Problems))
		weight = min(weight+mostPixels(file.Data), pixels.MaxPixels)
	}
	return key, weight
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

func (b *build) compileSheet(entry tree.Item[formats.Sheet], options art.Options) (*bundle.Sheet, diag.List) {
	read := entry.From.Read(b.reading)
	if read.Problems.HasErrors() {
		return nil, read.Problems
	}
	made := &bundle.Sheet{Art: options.Pack(entry.Key, entry.Source, read.Pictures), Timeline: read.Timeline}
	b.reserveArt(&made.Art, "frames and clips", read.Rows)
	return made, read.Problems
}

func (b *build) compileFont(entry tree.Item[formats.Font], options art.Options) (*bundle.Font, diag.List) {
	read, problems := entry.From.Read(b.reading)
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
