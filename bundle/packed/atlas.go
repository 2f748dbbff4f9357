package packed

import (
	"fmt"
	"image"
	"math"
	"slices"

	"tilebake/bundle"
)

func atlasTable(atlas *bundle.Atlas, image imageWriter) []byte {
	w := writer{image: image}
	w.object(func() {
		w.places(atlas)
		w.kinds(atlas)
		w.key("animations").lists(atlas, func(kind *bundle.Kind) (row []int) {
			for _, frame := range kind.Frames {
				row = append(row, frame.Kind, frame.DurationMs)
			}
			return row
		})
		w.key("overhangs").lists(atlas, func(kind *bundle.Kind) (row []int) {
			for _, slice := range kind.Overhang {
				row = append(row, slice.DX, slice.DY, slice.Kind)
			}
			return row
		})
		w.key("pieces").shapedKinds(atlas)
		w.key("shapeReach").ints(shapeReach(atlas))
		w.key("tilesets").tilesets(atlas)
	})
	return w.buf
}

// An imageWriter writes the row by which a device finds an image.
type imageWriter func(*writer, *bundle.Image)

func imageInZip(w *writer, img *bundle.Image) {
	w.row(imageRow{img.Path, len(img.Data), fmt.Sprintf("%X", img.Data[max(0, len(img.Data)-20):])})
}

func (w *writer) images(images []*bundle.Image) {
	each(w, images, func(img **bundle.Image) { w.image(w, *img) })
}

// kinds writes each kind's flags and the number of its traits. Kinds with equal traits share a row of them.
func (w *writer) kinds(atlas *bundle.Atlas) {
	entries := make([]int, len(atlas.Kinds))
	var traits distinct
	for i := range atlas.Kinds {
		kind := &atlas.Kinds[i]
		index := traits.number(func(one *writer) {
			one.row(traitsRow{kind.Properties, kind.Class, kind.Tileset, func() {
				each(one, kind.Shapes, func(shape *bundle.Object) { one.shape(*shape, bundle.Point{}) })
			}, one.box(kind.Box, atlas.CellSize)})
		})
		entries[i] = index<<kindFlagBits | flags(atlas, kind)
	}
	w.key("traits").distinct(&traits)
	w.key("kinds").list(entries...)
}

func (w *writer) box(box image.Rectangle, cell image.Point) func() {
	if box.Empty() || box == (image.Rectangle{Max: cell}) {
		return nil
	}
	return func() {
		w.raw(fmt.Sprintf(`{"x":%d,"y":%d,"width":%d,"height":%d}`, box.Min.X, box.Min.Y, box.Dx(), box.Dy()))
	}
}

func flags(atlas *bundle.Atlas, kind *bundle.Kind) int {
	opaque, blank := kind.Opaque, kind.Blank
	if len(kind.Frames) > 0 {
		opaque = !slices.ContainsFunc(kind.Frames, func(f bundle.Frame) bool { return !atlas.Kinds[f.Kind].Opaque })
		blank = !slices.ContainsFunc(kind.Frames, func(f bundle.Frame) bool { return !atlas.Kinds[f.Kind].Blank })
	}
	return flag(kindPlaceable, !kind.PictureOnly) | flag(kindSolid, kind.Solid(true)) | flag(kindOneWay, kind.OneWay()) | flag(kindOpaque, opaque) | flag(kindBlank, blank)
}

// lists writes a row for each kind that has a list: its numbers, and then the kind.
func (w *writer) lists(atlas *bundle.Atlas, list func(*bundle.Kind) []int) {
	w.array(func() {
		for i := range atlas.Kinds {
			if row := list(&atlas.Kinds[i]); len(row) > 0 {
				w.list(append(row, i)...)
			}
		}
	})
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
