package packed

import (
	"fmt"
	"image"
	"math"
	"slices"

	"tilebake/bundle"
)

func atlasTable(atlas *bundle.Atlas, imageRow imageRowOf) []byte {
	var traits distinct // kinds with equal traits share a row of them
	var animations, overhangs, pieces []list
	entries := make([]int, len(atlas.Kinds))
	for i := range atlas.Kinds {
		kind := &atlas.Kinds[i]
		row := traitsRow{kind.Properties, kind.Class, kind.Tileset, shapeRows(kind.Shapes, bundle.Point{}), box(kind.Box, atlas.CellSize)}
		entries[i] = traits.number(row)<<kindFlagBits | flags(atlas, kind)

		var frames, parts list
		for _, frame := range kind.Frames {
			frames = append(frames, frame.Kind, frame.DurationMs)
		}
		for _, slice := range kind.Overhang {
			parts = append(parts, slice.DX, slice.DY, slice.Kind)
		}
		animations = withRow(animations, frames, i)
		overhangs = withRow(overhangs, parts, i)
		pieces = withRow(pieces, pieceList(piecesOf(kind.Shapes, bundle.Point{})), i)
	}
	columns, places := placesOf(atlas)
	return encode(object{
		{"cell", atlas.CellSize},
		{"extrude", atlas.Extrude},
		{"pages", each(atlas.Pages, imageRow)},
		{"columns", columns},
		{"places", places},
		{"traits", traits.values},
		{"kinds", entries},
		{"animations", animations},
		{"overhangs", overhangs},
		{"pieces", pieces},
		{"shapeReach", shapeReach(atlas)},
		{"tilesets", tilesets(atlas)},
	})
}

// withRow adds a row for a kind that has some values: those, and then the kind.
func withRow(rows []list, values list, kind int) []list {
	if len(values) == 0 {
		return rows
	}
	return append(rows, append(values, kind))
}

// An imageRowOf gives the row by which a device finds an image.
type imageRowOf func(*bundle.Image) any

func imageInZip(img *bundle.Image) any {
	return imageRow{img.Path, len(img.Data), fmt.Sprintf("%X", img.Data[max(0, len(img.Data)-20):])}
}

func box(box image.Rectangle, cell image.Point) any {
	if box.Empty() || box == (image.Rectangle{Max: cell}) {
		return nil
	}
	return object{{"x", box.Min.X}, {"y", box.Min.Y}, {"width", box.Dx()}, {"height", box.Dy()}}
}

func flags(atlas *bundle.Atlas, kind *bundle.Kind) int {
	opaque, blank := kind.Opaque, kind.Blank
	if len(kind.Frames) > 0 {
		opaque = !slices.ContainsFunc(kind.Frames, func(f bundle.Frame) bool { return !atlas.Kinds[f.Kind].Opaque })
		blank = !slices.ContainsFunc(kind.Frames, func(f bundle.Frame) bool { return !atlas.Kinds[f.Kind].Blank })
	}
	return flag(kindPlaceable, !kind.PictureOnly) | flag(kindSolid, kind.Solid(true)) | flag(kindOneWay, kind.OneWay()) | flag(kindOpaque, opaque) | flag(kindBlank, blank)
}

// shapeReach is how many cells away from its own a kind's shapes can lie, or -1
// if no kind has any.
func shapeReach(atlas *bundle.Atlas) int {
	width, height, reach := float64(atlas.CellSize.X), float64(atlas.CellSize.Y), -1.0
	for i := range atlas.Kinds {
		for j := range atlas.Kinds[i].Shapes {
			shape := &atlas.Kinds[i].Shapes[j]
			low, high := outline(shape)
			reach = max(reach, 0, -(shape.X+low.X)/width, -(shape.Y+low.Y)/height, (shape.X+high.X)/width-1, (shape.Y+high.Y)/height-1)
		}
	}
	return int(math.Ceil(min(reach, 1<<20)))
}
