package packed

import (
	"bytes"
	"image"
	"slices"

	"tilebake/bundle"
)

// narrowKinds is how many kinds a layer can have with one byte to a cell.
const narrowKinds = 255

// paletteOf lists the kinds that a layer places, in order. It sets codes[kind] to each one's place there, counted from 1.
func paletteOf(cells []int32, codes []uint16) (palette []int) {
	clear(codes)
	for _, kind := range cells {
		if kind != bundle.NoKind && codes[kind] == 0 {
			codes[kind] = 1
			palette = append(palette, int(kind))
		}
	}
	slices.Sort(palette)
	for i, kind := range palette {
		codes[kind] = uint16(i + 1)
	}
	return palette
}

// packCells writes a byte for each cell into out, which is zeroed, and returns the area that has tiles. In a layer with
// more than narrowKinds kinds, a second byte for each cell follows. Hs2dCellKind in the runtime decodes them.
func packCells(out []byte, cells []int32, width int, codes []uint16) (area image.Rectangle) {
	for y := range len(cells) / width {
		first, last := -1, -1
		for x, kind := range cells[y*width : (y+1)*width] {
			if kind == bundle.NoKind {
				continue
			}
			code := codes[kind]
			out[y*width+x] = byte((code-1)%narrowKinds + 1)
			if code > narrowKinds {
				out[len(cells)+y*width+x] = byte((code - 1) / narrowKinds)
			}
			if first < 0 {
				first = x
			}
			last = x
		}
		if first >= 0 {
			area = area.Union(image.Rect(first, y, last+1, y+1))
		}
	}
	return area
}

// runs gives sorted kinds as how many to skip and how many to take, in turn.
func runs(kinds []int) (counts []int) {
	for i, kind := range kinds {
		switch {
		case i == 0:
			counts = append(counts, kind, 1)
		case kind == kinds[i-1]+1:
			counts[len(counts)-1]++
		default:
			counts = append(counts, kind-kinds[i-1]-1, 1)
		}
	}
	return counts
}

// ownCell is the reach of a kind that has no overhang.
func ownCell() image.Rectangle { return image.Rect(0, 0, 1, 1) }

// reachOf covers the cells that any of some kinds draws in, counted from its own.
func reachOf(atlas *bundle.Atlas, kinds []int) image.Rectangle {
	reach := ownCell()
	for _, kind := range kinds {
		for _, slice := range atlas.Kinds[kind].Overhang {
			reach = reach.Union(ownCell().Add(image.Pt(slice.DX, slice.DY)))
		}
	}
	return reach
}

// corners gives a rectangle as its first and last cell.
func corners(r image.Rectangle) []int { return []int{r.Min.X, r.Min.Y, r.Max.X - 1, r.Max.Y - 1} }

// filled has a character for each chunk of the extent, row by row: "1" if a
// layer's tiles, which have this reach, may draw in it, and else "0".
func (c Chunks) filled(cells []int32, width int, reach image.Rectangle) []byte {
	filled := bytes.Repeat([]byte("0"), c.Extent.Dx()*c.Extent.Dy())
	chunks := bundle.Grid{TileWidth: c.Cells.X, TileHeight: c.Cells.Y}
	for y := range len(cells) / width {
		for x := 0; x < width; x += c.Cells.X {
			row := cells[y*width+x : y*width+min(x+c.Cells.X, width)]
			first := slices.IndexFunc(row, func(kind int32) bool { return kind != bundle.NoKind })
			if first < 0 {
				continue
			}
			drawn := reach.Add(image.Pt(x+first, y)).Union(reach.Add(image.Pt(x+len(row)-1, y)))
			touched := chunks.Touched(drawn).Sub(c.Extent.Min)
			for i := range touched.Dx() * touched.Dy() {
				filled[(touched.Min.Y+i/touched.Dx())*c.Extent.Dx()+touched.Min.X+i%touched.Dx()] = '1'
			}
		}
	}
	return filled
}
