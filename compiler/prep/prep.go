// Package prep prepares one map as "hst game:prep-level" does. Games rely on
// that tool's output, so groups, names and tile kinds stay as they are unless
// Hs2d's loader would reject them.
package prep

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/bundle/prepared"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/formats/readers"
	"tilebake/compiler/lower"
	"tilebake/compiler/lower/extract"
	"tilebake/compiler/lower/layout"
	"tilebake/compiler/pack"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/memo"
)

// A Job is one map to prepare.
type Job struct {
	Files  *source.Files
	Map    string
	Output string // empty for standard output
	Pretty bool

	dir       string // what the document's paths are relative to
	scene     *scene.Scene
	draft     *lower.Draft
	converter prepared.Converter
	leaves    []*bundle.Layer // those not yet converted
	output    []bundle.File
	problems  diag.List
}

// Run returns the files to write, of which the JSON is the last.
func (j *Job) Run() ([]bundle.File, diag.List) {
	j.dir = path.Dir(cmp.Or(j.Output, j.Map))
	j.scene, j.problems = readers.Verbatim(j.Files, j.Map)
	if j.scene == nil {
		return nil, j.problems
	}
	j.converter.Target = bundle.Target{Verbatim: true}
	j.draft = lower.NewDraft(j.scene, bundle.Level{Source: j.Map}, j.converter.Target, config.Default().Atlas, j.Files.Memory)
	j.problems.Extend(j.draft.Problems)
	if j.problems.HasErrors() || j.Files.Memory.Refusal() != nil {
		return nil, j.problems
	}
	for i, tileset := range j.scene.Tilesets {
		if !slices.Contains(j.scene.Used, tileset) {
			j.problems.Add(diag.UnusedTileset, j.scene.ListedAt[i], "", "%v is unused, and was dropped", tileset)
		}
	}
	j.converter.Path = func(img *bundle.Image) string { return source.Relative(j.dir, img.Path) }
	reason := j.needsAtlas()
	if reason == "" {
		j.converter.Level = j.draft.WithTileIDs()
	} else {
		j.converter.Level = j.repack(reason)
	}
	if j.problems.HasErrors() {
		return nil, j.problems
	}

	data, err := j.encode(reason == "")
	if err != nil {
		j.problems.Add(diag.AtlasOverflow, j.draft.At, "", "the level has no prepared JSON: %v", err)
	}
	if j.problems.HasErrors() {
		return nil, j.problems
	}
	return append(j.output, bundle.File{Path: j.Output, Data: data}), j.problems
}

// needsAtlas says why the map's own tileset will not do, or returns "".
func (j *Job) needsAtlas() string {
	switch used := j.scene.Used; {
	case len(used) > 1:
		return "it uses more than one tileset"
	case j.scene.Flips:
		return "it has flipped tiles"
	case len(used) == 1 && hasEmbeddedImage(used[0].Whole):
		return "its tileset's image is embedded"
	}
	return ""
}

func hasEmbeddedImage(t *scene.Whole) bool {
	embedded := func(img *scene.Image) bool { return img != nil && img.Embedded != nil }
	return embedded(t.Image) || slices.ContainsFunc(t.Tiles, func(tile *scene.Tile) bool { return embedded(tile.Image) })
}

// beside returns the path of a new image that goes with the output.
func (j *Job) beside(suffix, reason string) string {
	if j.Output == "" {
		j.problems.Add(diag.NeedsOutput, j.draft.At, "", "the map needs a new image, and so needs -o, because %s", reason)
	}
	name := path.Base(j.Output)
	return path.Join(j.dir, tree.SafePath(strings.TrimSuffix(name, path.Ext(name)))+"."+suffix)
}

func (j *Job) repack(reason string) *bundle.Level {
	prefix := j.beside("", reason)
	j.problems = append(j.problems, j.draft.NoArt...)
	if j.problems.HasErrors() {
		return nil
	}
	levels, problems := lower.Levels([]*lower.Draft{j.draft}, &extract.Batch{Content: j.Files.Content, Memory: j.Files.Memory})
	var packed bundle.Bundle
	j.problems = slices.Concat(j.problems, problems, layout.Options{
		Pack:    pack.Options{Atlas: config.Default().Atlas, Prefix: prefix, Encoder: &encode.Encoder{Policy: encode.Tight, Content: j.Files.Content}},
		Results: new(memo.Table),
	}.Into(&packed, levels))
	if j.problems.HasErrors() {
		return nil
	}
	for _, img := range packed.Images {
		j.output = append(j.output, bundle.File{Path: img.Path, Data: img.Data})
	}
	return packed.Levels[0]
}

func (j *Job) encode(ownTileset bool) ([]byte, error) {
	document, err := j.converter.Header()
	if err != nil {
		return nil, err
	}
	if used := j.scene.Used; ownTileset && len(used) == 1 {
		document.Tilesets = []prepared.Tileset{j.tileset(used[0])}
	} else if document.Tilesets != nil {
		// Tile objects keep their anchors, so they need their alignment too.
		document.Tilesets[0].ObjectAlignment = alignment(used[len(used)-1])
	}
	j.leaves = j.converter.Level.Layers
	document.Layers, err = j.layers(j.scene.Layers)
	if err != nil {
		return nil, err
	}
	return document.Encode(j.Pretty)
}

// layers puts the level's flat layers back into their groups.
func (j *Job) layers(sources []*scene.Layer) (layers []prepared.Layer, err error) {
	layers = []prepared.Layer{}
	for _, from := range sources {
		own := from.Layer
		if own.Type == bundle.ImageLayer {
			own.Offset = j.converter.Level.Moved(own.Offset)
		}
		j.reportLosses(from)
		converted := []prepared.Layer{prepared.NewLayer(&own)}
		if from.Type == bundle.GroupLayer {
			converted[0].Layers, err = j.layers(from.Layers)
		} else {
			converted, err = j.converter.Layers(j.leaves[0], converted[0])
			j.leaves = j.leaves[1:]
		}
		if err != nil {
			return nil, err
		}
		if from.Image != nil {
			converted[0].Image = j.image(from.Image)
		}
		layers = append(layers, converted...)
	}
	return layers, nil
}

func (j *Job) reportLosses(layer *scene.Layer) {
	anchored := func(object int) bool { return layer.Origins[object].Tile.Tileset.ObjectAlignment != "topleft" }
	prepared.Losses(&layer.Layer, j.converter.Target, anchored, func(object int, message string) {
		at := layer.At
		if object >= 0 {
			at = layer.Origins[object].At
		}
		j.problems.Add(diag.Hs2dLoss, at, scene.Describe(&layer.Layer, object), "%s", message)
	})
}
