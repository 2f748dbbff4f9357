package prepared

import (
	"image"
	"slices"

	"tilebake/bundle"
)

// A stack is a pile of extra layers. A slice goes into the lowest one whose cell is free.
type stack struct {
	suffix string
	shift  image.Point // in cells; not zero for slices beyond the map's edge
	layers []Cells
}

// withOverhang puts the slices of large tiles into extra layers, before and after the layer that has the
// tiles. So each cell is painted in Tiled's order, and a query of the layer finds only the tiles themselves.
func (c *Converter) withOverhang(from *bundle.Layer, layer Layer) ([]Layer, error) {
	l := c.Level
	if l.Atlas == nil || !slices.ContainsFunc(l.Kinds, func(kind int) bool { return l.Atlas.Kinds[kind].Overhang != nil }) {
		return []Layer{layer}, nil
	}
	canvas := c.canvas(from)
	stacks := []*stack{{suffix: "under"}, {suffix: "over"}}
	extra, slicesLeft := 0, maxExtraCells
	painted := make([]bool, len(layer.Data))
	for owner := range l.InDrawOrder {
		x, y := owner.X, owner.Y
		kind := layer.Data[y*l.Width+x]
		if kind == bundle.NoKind {
			continue
		}
		painted[y*l.Width+x] = true
		for _, slice := range l.Atlas.Kinds[kind].Overhang {
			at := image.Pt(x+slice.DX, y+slice.DY)
			inside := image.Pt(min(max(at.X, 0), l.Width-1), min(max(at.Y, 0), l.Height-1))
			cell, pile := inside.Y*l.Width+inside.X, stacks[1]
			if shift := at.Sub(inside); shift != (image.Point{}) {
				if !l.Box(at).Overlaps(canvas) {
					continue
				}
				if i := slices.IndexFunc(stacks, func(s *stack) bool { return s.shift == shift }); i >= 0 {
					pile = stacks[i]
				} else {
					pile = &stack{suffix: "over", shift: shift}
					stacks = append(stacks, pile)
				}
			} else if layer.Data[cell] != bundle.NoKind && !painted[cell] {
				pile = stacks[0]
			}
			depth := 0
			for depth < len(pile.layers) && pile.layers[depth][cell] != bundle.NoKind {
				depth++
			}
			if depth == len(pile.layers) {
				extra += len(layer.Data)
				pile.layers = append(pile.layers, slices.Repeat(Cells{bundle.NoKind}, len(layer.Data)))
			}
			slicesLeft -= 1 + depth/8 // a deep pile takes longer to search
			if slicesLeft < 0 || c.extraCells+extra > maxExtraCells {
				return nil, ErrTooLarge
			}
			pile.layers[depth][cell] = int32(slice.Kind)
		}
	}

	var layers []Layer
	for i, pile := range stacks {
		if i == 1 {
			layers = append(layers, layer)
		}
		for _, cells := range pile.layers {
			added := layer
			if !c.addExtra(&added, pile.suffix) {
				return nil, ErrTooLarge
			}
			added.move(l.Corner(pile.shift))
			added.Data = cells
			layers = append(layers, added)
		}
	}
	return layers, nil
}
