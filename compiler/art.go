package compiler

import (
	"context"
	"fmt"

	"golang.org/x/sync/semaphore"

	"tilebake/bundle"
	"tilebake/compiler/art"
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
	for _, made := range b.compileEach(folder.Art, options) {
		b.problems = append(b.problems, made.Problems...)
		if made.Sheet != nil {
			compiled.Sheets = append(compiled.Sheets, made.Sheet)
		}
		if made.Font != nil {
			compiled.Fonts = append(compiled.Fonts, made.Font)
		}
	}
}

type artKey source.Hash

// compileEach works on all cores, and keeps only compressed pages. It skips an
// item whose files are as they were in an earlier build or run.
func (b *build) compileEach(items []tree.Item[formats.Art], options art.Options) []compiledArt {
	working := semaphore.NewWeighted(pixels.MaxPixels)
	results := make([]compiledArt, len(items))
	parallel.For(len(items), func(i int) {
		item, options := items[i], options
		options.Lossy = b.tree.IsLossyArt(item.Source)
		inputs := b.artInputs(item.Source)
		key := memo.Key{}.Text(fmt.Sprintf("art %q %q %q %d %d %t", item.Source, item.Key, options.Prefix, options.MaxSize, options.Encoder.Policy, options.Lossy))
		for _, file := range append(inputs, b.files.Read(b.tree.ConfigPath)) {
			key = key.Text(file.Path).Hash(file.Hash).Text(fmt.Sprint(file.Problems))
		}
		for earlier := i - 1; earlier >= 0 && items[earlier].Key == item.Key; earlier-- {
			key = key.Text("next") // the sizes of a font share their key and their files
		}
		inMemory, onDisk := &b.content, b.conversions
		if item.From.Linked { // the key does not cover all that it depends on
			inMemory, onDisk = b.results, nil
		}
		results[i] = memo.Get(inMemory, artKey(key.Sum()), func() compiledArt {
			made := cachedArt(onDisk, key, func() compiledArt {
				weight := 0
				for _, file := range inputs {
					weight = min(weight+mostPixels(file.Data), pixels.MaxPixels)
				}
				_ = working.Acquire(context.Background(), int64(weight)) // which is never cancelled
				defer working.Release(int64(weight))
				if refusal := b.memory.Refusal(); refusal != nil {
					return compiledArt{Problems: refusal}
				}
				if item.From.ReadFont != nil {
					return compileFont(item, options)
				}
				return b.compileSheet(item, options)
			})
			b.reserveArt(made)
			return made
		})
	})
	return results
}

// artInputs reads the files that a sheet or a font is made from.
func (b *build) artInputs(claimed string) (files []*source.File) {
	if file, _ := b.tree.File(claimed); !file.Folder {
		files = append(files, b.files.Read(claimed))
	}
	return append(files, parallel.Map(b.tree.ArtUses[claimed], b.files.Read)...)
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

func (b *build) compileSheet(entry tree.Item[formats.Art], options art.Options) compiledArt {
	read := entry.From.ReadSheet(b.reading)
	if read.Problems.HasErrors() {
		return compiledArt{Problems: read.Problems}
	}
	made := &bundle.Sheet{Art: options.Pack(entry.Key, entry.Source, read.Pictures), Timeline: read.Timeline}
	return compiledArt{Sheet: made, Rows: read.Rows, Problems: read.Problems}
}

func compileFont(entry tree.Item[formats.Art], options art.Options) compiledArt {
	read, problems := entry.From.ReadFont()
	if read == nil {
		return compiledArt{Problems: problems}
	}
	model, pictures := read.Model()
	model.Art = options.Pack(entry.Key, entry.Source, pictures)
	return compiledArt{Font: model, Rows: len(read.Glyphs) + len(read.Kernings), Problems: problems}
}

func (b *build) reserveArt(made compiledArt) {
	held := memory.Value * made.Rows
	for _, page := range made.art().Pages {
		held += len(page.Data)
	}
	what := "frames and clips"
	if made.Font != nil {
		what = "glyphs and kerning"
	}
	b.memory.Reserve(made.art().Source, what, held)
}
