package compiler

import (
	"errors"
	"path"

	"tilebake/bundle"
	"tilebake/bundle/index"
	"tilebake/bundle/prepared"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
	"tilebake/internal/base/parallel"
)

type preparedKey struct {
	level  *bundle.Level
	wanted bool
}

type preparedLevel struct {
	data     []byte // nil if it has none, or none is wanted
	entry    index.Level
	problems diag.List
}

// emitPrepared writes prepared JSON and the index. Where they are not wanted it still gives their warnings.
func (b *build) emitPrepared(compiled *bundle.Bundle) {
	wanted := !b.target.Packed || !b.ShippedOnly
	var entries []index.Level
	for i, p := range parallel.Map(compiled.Levels, func(level *bundle.Level) preparedLevel {
		return memo.Get(b.results, preparedKey{level, wanted}, func() (p preparedLevel) {
			p.data, p.problems = b.prepare(level, wanted)
			if wanted {
				p.entry = index.NewLevel(level, b.textureBytes(level), p.data)
			}
			return p
		})
	}) {
		b.problems = append(b.problems, p.problems...)
		entries = append(entries, p.entry)
		if p.data != nil {
			b.output = append(b.output, bundle.File{Path: compiled.Levels[i].Path + ".json", Data: p.data, Shipped: !b.target.Packed})
		}
	}
	if b.ShippedOnly {
		return
	}
	for _, img := range compiled.Unshipped() {
		b.output = append(b.output, bundle.File{Path: img.Path, Data: img.Data})
	}
	b.output = append(b.output, bundle.File{Path: compiled.Dir + ".json", Data: index.Encode(compiled, b.config.Runtime, entries)})
}

// prepare gives nothing for a level that is not orthogonal, which Hs2d could not load.
func (b *build) prepare(level *bundle.Level, wanted bool) (data []byte, problems diag.List) {
	if level.Orientation != bundle.Orthogonal || b.memory.Refusal() != nil {
		return nil, nil
	}
	converter := prepared.Converter{Level: level, Target: b.target, Path: func(img *bundle.Image) string {
		return source.Relative(path.Dir(level.Path), img.Path)
	}}
	document, err := converter.Convert()
	if err == nil && wanted {
		data, err = document.Encode(false)
		if len(document.Layers) > len(level.Layers) { // layers were added for overhang or repeats, which nothing has reserved for
			b.memory.Reserve(level.Source, "prepared JSON", len(data))
		}
	}
	draft, failure := b.drafts[level.Path], diag.NoPreparedJSON
	if !b.target.Packed {
		failure = diag.AtlasOverflow
		for i, layer := range level.Layers {
			prepared.Losses(layer, b.target, nil, func(object int, message string) {
				problems.Add(diag.Hs2dLoss, draft.Locate(i, object), scene.Describe(layer, object), "%s", message)
			})
		}
	}
	if errors.Is(err, prepared.ErrOwnGrid) {
		failure = diag.LayerGrid
	}
	if err != nil {
		problems.Add(failure, draft.At, "", "the level has no prepared JSON: %v", err)
	}
	return data, problems
}
