package lower

import (
	"image/color"
	"slices"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
)

// A layerDraft is what a draft knows of a layer besides its bundle.Layer.
type layerDraft struct {
	at      diag.Pos
	origins []scene.Origin
	bake    pixels.Tint // the tint and opacity that are applied to its pixels at build time
	cells   runs
	placed  []int32 // the placement that each value in its cells stands for
}

// A group is what layers inherit.
type group struct {
	bundle.Layer
	tint [4]float64 // unrounded, as Tiled multiplies it
}

func topLevel() group {
	return group{bundle.Layer{Visible: true, Opacity: 1, Parallax: pt(1, 1)}, [4]float64{255, 255, 255, 255}}
}

func (parent group) compose(own bundle.Layer) group {
	g := group{Layer: own}
	g.Groups = parent.Groups
	g.Visible = parent.Visible && own.Visible
	g.Opacity = parent.Opacity * own.Opacity
	g.Offset = parent.Offset.Add(own.Offset)
	g.Parallax = pt(parent.Parallax.X*own.Parallax.X, parent.Parallax.Y*own.Parallax.Y)
	var rounded [4]uint8
	for i, factor := range [4]uint8{own.Tint.R, own.Tint.G, own.Tint.B, own.Tint.A} {
		g.tint[i] = parent.tint[i] * float64(factor) / 255
		rounded[i] = uint8(g.tint[i] + 0.5)
	}
	g.Tint = color.NRGBA{rounded[0], rounded[1], rounded[2], rounded[3]}
	return g
}

// flatten adds the level's layers, and returns what each came from.
func (d *Draft) flatten(layers []*scene.Layer, parent group) (sources []*scene.Layer) {
	for _, source := range layers {
		g := parent.compose(source.Layer)
		if source.Type == bundle.GroupLayer {
			own := &bundle.Group{Index: len(d.level.Groups), Name: g.Name, Class: g.Class, Properties: g.Properties}
			g.Groups = append(slices.Clip(g.Groups), own)
			d.level.Groups = append(d.level.Groups, own)
			sources = append(sources, d.flatten(source.Layers, g)...)
			continue
		}
		draft := layerDraft{at: source.At, origins: source.Origins}
		if !d.target.Tints && !d.target.Verbatim {
			draft.bake = pixels.NewTint(g.Tint, g.Opacity)
			g.Tint, g.Opacity = bundle.White, 1
		}
		d.level.Layers = append(d.level.Layers, &g.Layer)
		d.layers = append(d.layers, draft)
		sources = append(sources, source)
	}
	return sources
}

// nameLayers gives the second "ground" the name "ground#2".
func (d *Draft) nameLayers() {
	taken, next := map[string]bool{}, map[string]int{}
	for _, layer := range d.level.Layers {
		taken[layer.Name] = true
	}
	for i, layer := range d.level.Layers {
		name := layer.Name
		next[name]++
		if next[name] == 1 {
			continue
		}
		where, result := scene.Describe(layer, -1), "Hs2d can find only one of them"
		if !d.target.Verbatim {
			for taken[name+"#"+strconv.Itoa(next[name])] {
				next[name]++
			}
			layer.Name = name + "#" + strconv.Itoa(next[name])
			result = "this one's ends in #2, #3 and so on"
		}
		d.Problems.Add(diag.DuplicateLayer, d.layers[i].at, where, "an earlier layer has the same name, so %s", result)
	}
}
