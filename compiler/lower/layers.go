package lower

import (
	"image/color"
	"slices"
	"strconv"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/link"
	"tilebake/compiler/pixels"
	"tilebake/compiler/tiled"
)

// A flatLayer is what a level's layer came from.
type flatLayer struct {
	*tiled.Layer
	drawn  bool
	bake   pixels.Tint // what goes into its pixels
	placed []int32     // the variants in its cells
}

func (f *flatLayer) where() string { return "layer " + strconv.Quote(f.Name) }

// A group is what layers inherit.
type group struct {
	bundle.Layer
	tint [4]float64 // unrounded, as Tiled multiplies it
}

func topLevel() group {
	return group{bundle.Layer{Visible: true, Opacity: 1, Parallax: bundle.Point{X: 1, Y: 1}}, [4]float64{255, 255, 255, 255}}
}

func (g group) compose(source *tiled.Layer) group {
	g.Type, g.ID, g.Name, g.Class = source.Type, source.ID, source.Name, source.Class
	g.TopDown, g.RepeatX, g.RepeatY = source.TopDown, source.RepeatX, source.RepeatY
	g.Visible = g.Visible && source.Visible
	g.Opacity *= source.Opacity
	g.Offset = bundle.Point{X: g.Offset.X + source.Offset.X, Y: g.Offset.Y + source.Offset.Y}
	g.Parallax = bundle.Point{X: g.Parallax.X * source.Parallax.X, Y: g.Parallax.Y * source.Parallax.Y}
	var rounded [4]uint8
	for i, factor := range [4]uint8{source.Tint.R, source.Tint.G, source.Tint.B, source.Tint.A} {
		g.tint[i] = g.tint[i] * float64(factor) / 255
		rounded[i] = uint8(g.tint[i] + 0.5)
	}
	g.Tint = color.NRGBA{rounded[0], rounded[1], rounded[2], rounded[3]}
	return g
}

// Own returns a layer with its own values, not those of its groups.
func (d *Draft) Own(source *tiled.Layer) *bundle.Layer {
	layer := topLevel().compose(source).Layer
	layer.Properties = d.Resolve(source.Custom, "layer", (&flatLayer{Layer: source}).where)
	if layer.Type == bundle.ImageLayer {
		layer.Offset = d.moved(layer.Offset)
	}
	return &layer
}

func (d *Draft) flatten(layers []*tiled.Layer, parent group) {
	for _, source := range layers {
		g := parent.compose(source)
		flat := flatLayer{Layer: source, drawn: g.Visible}
		g.Properties = d.Resolve(source.Custom, "layer", flat.where)
		if source.Mode != "" {
			d.Problems.Add(diag.BlendMode, source.At, flat.where(), "the blend mode %.20q is drawn as normal", source.Mode)
		}
		if d.target == Prep && (source.Opacity != 1 || source.Tint != bundle.White) {
			d.Problems.Add(diag.Hs2dLoss, source.At, flat.where(), "Hs2d draws layers without their opacity and tint")
		}
		if d.target == Prep && (source.RepeatX || source.RepeatY) {
			d.Problems.Add(diag.Hs2dLoss, source.At, flat.where(), "Hs2d's rules do not say that an image layer repeats")
		}
		if source.Type == tiled.Group {
			g.Groups = append(slices.Clip(g.Groups), bundle.Group{Name: g.Name, Class: g.Class, Properties: g.Properties})
			d.flatten(source.Layers, g)
			continue
		}
		layer := &g.Layer
		if d.target == Hs2d {
			flat.bake = pixels.NewTint(layer.Tint, layer.Opacity)
			layer.Tint, layer.Opacity = bundle.White, 1
		}
		d.level.Layers, d.sources = append(d.level.Layers, layer), append(d.sources, flat)
	}
}

// nameLayers gives the second "ground" the name "ground#2".
func (d *Draft) nameLayers() {
	taken, next := map[string]bool{}, map[string]int{}
	for _, layer := range d.level.Layers {
		taken[layer.Name] = true
	}
	for i, layer := range d.level.Layers {
		name := layer.Name
		if next[name]++; next[name] == 1 {
			continue
		}
		if d.target == Prep {
			d.Problems.Add(diag.DuplicateLayer, d.sources[i].At, d.sources[i].where(), "an earlier layer has the same name, so Hs2d can find only one of them")
			continue
		}
		for taken[name+"#"+strconv.Itoa(next[name])] {
			next[name]++
		}
		layer.Name = name + "#" + strconv.Itoa(next[name])
		d.Problems.Add(diag.DuplicateLayer, d.sources[i].At, d.sources[i].where(), "an earlier layer has the same name, so this one's ends in #2, #3 and so on")
	}
}

// checkSolidity warns where Hs2d's rule opens up tiles that never asked for it.
func (d *Draft) checkSolidity() {
	for _, source := range d.sources {
		var declaring, silent *link.Tileset
		for _, index := range slices.Backward(source.placed) {
			if tileset := d.variants[index].tile.Tileset; tileset.DeclaresSolid {
				declaring = tileset
			} else {
				silent = tileset
			}
		}
		if declaring != nil && silent != nil {
			d.Problems.Add(diag.MixedSolidity, source.At, source.where(), "%v declares \"solid\" and %v does not, so no tile of the second is solid", declaring, silent)
		}
	}
}
