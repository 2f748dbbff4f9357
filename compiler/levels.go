package compiler

import (
	"slices"
	"weak"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/lower"
	"tilebake/compiler/lower/extract"
	"tilebake/compiler/lower/layout"
	"tilebake/compiler/pack"
	"tilebake/compiler/rules"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

// A draft is a level that has been read and lowered. Its Draft is nil if it could not be read.
type draft struct {
	*lower.Draft
	matches  [][]int // see amend.Amender.Scene
	unload   func()  // may be nil
	problems diag.List
}

type draftKey struct {
	tree.Entry
	hash source.Hash
}

func (b *build) draft(level tree.Item[formats.Level]) draft {
	file := b.files.Read(level.Source)
	if problems := slices.Concat(file.Problems, b.memory.Refusal()); len(problems) > 0 {
		return draft{problems: problems}
	}
	return memo.Get(b.results, draftKey{level.Entry, file.Hash}, func() draft {
		s, problems := level.From.Read(b.reading)
		if s == nil {
			return draft{problems: problems}
		}
		matches, doubts := b.reading.Amender.Scene(s)
		problems.Extend(doubts)
		d := lower.NewDraft(s, bundle.Level{ID: level.Key, Path: level.Out, Source: level.Source}, b.target, b.config.Atlas, b.memory)
		problems.Extend(d.Problems)
		return draft{d, matches, s.Unload, append(problems, d.NoArt...)}
	})
}

func (b *build) compileLevels(folder *tree.Bundle, compiled *bundle.Bundle) {
	var usable []*lower.Draft
	for i, d := range parallel.Map(folder.Levels, b.draft) {
		b.drafts[folder.Levels[i].Out] = d
		b.problems = append(b.problems, d.problems...)
		if !d.problems.HasErrors() {
			usable = append(usable, d.Draft)
		}
	}
	if b.memory.Refusal() != nil {
		return
	}
	content, results := &b.content, b.results
	if !b.watching {
		// No later build needs anything, so the maps' text is freed now, and pixels and drafts once the bundle is done.
		content, results = new(memo.Table), new(memo.Table)
		for _, level := range folder.Levels {
			if unload := b.drafts[level.Out].unload; unload != nil {
				unload()
			}
		}
		defer func() {
			for _, d := range usable {
				d.Release()
			}
		}()
	}
	levels, problems := lower.Levels(usable, &extract.Batch{Content: content, KeepImages: b.watching, Memory: b.memory})
	b.problems = append(b.problems, problems...)
	options := layout.Options{
		Pack:   pack.Options{Atlas: b.config.Atlas, Prefix: folder.OutDir + "/" + bundle.BakedDir + "/", Encoder: b.encoder},
		Target: b.target, ShippedOnly: b.ShippedOnly || folder.URL != "",
		OverBudget: func(level *bundle.Level) bool { return b.textureBytes(level) > b.config.Budgets.TextureBytes },
		Results:    results,
	}
	b.problems = append(b.problems, options.Into(compiled, levels)...)

	rest := compiled.Levels
	for _, level := range folder.Levels {
		if len(rest) > 0 && rest[0].Path == level.Out {
			rest = rest[1:]
		} else {
			b.failed = append(b.failed, level.Source)
		}
	}
}

// A textureKey is weak, so that it does not keep a level in memory that was laid out again.
type textureKey struct{ level weak.Pointer[bundle.Level] }

func (b *build) textureBytes(level *bundle.Level) int {
	return memo.Get(b.results, textureKey{weak.Make(level)}, func() int { return rules.TextureBytes(level, b.target) })
}
