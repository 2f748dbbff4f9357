package lower

import (
	"fmt"
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/tiled"
)

// fillCells gives every tile layer one cell for each of the level's.
func (d *Draft) fillCells() {
	l := &d.level
	area := bounds(image.Pt(l.Width, l.Height))
	if d.Infinite {
		area = d.painted()
	}
	layers := 0
	for _, layer := range l.Layers {
		if layer.Type == bundle.TileLayer {
			layers++
		}
	}
	size := area.Size()
	if float64(size.X)*float64(size.Y)*float64(max(layers, 1)) > tiled.MaxCells {
		d.Problems.Add(diag.OverLimit, d.At, "", "%d tile layers of %d×%d cells are more than the limit of %d cells", layers, size.X, size.Y, tiled.MaxCells)
		return
	}
	if reach := area.Union(bounds(image.Pt(1, 1))).Size(); max(reach.X*l.TileWidth, reach.Y*l.TileHeight) > tiled.MaxCoordinate {
		d.Problems.Add(diag.OverLimit, d.At, "", "the map reaches further than the limit of %d pixels", tiled.MaxCoordinate)
		return
	}
	l.Width, l.Height, l.Origin = size.X, size.Y, image.Pt(area.Min.X*l.TileWidth, area.Min.Y*l.TileHeight)
	for i, layer := range l.Layers {
		if layer.Type == bundle.TileLayer {
			layer.Cells = d.layerCells(&d.sources[i], area)
		}
	}
}

func (d *Draft) layerCells(source *flatLayer, area image.Rectangle) []int32 {
	cells := slices.Repeat([]int32{bundle.NoKind}, area.Dx()*area.Dy())
	indexes := make(map[uint32]int32, 100)
	var lastGID uint32
	var last int32
	lost := false
	for _, chunk := range source.Chunks {
		for y, width := chunk.Bounds.Min.Y, chunk.Bounds.Dx(); y < chunk.Bounds.Max.Y && width > 0; y++ {
			for x, gid := range chunk.GIDs[(y-chunk.Bounds.Min.Y)*width:][:width] {
				if gid&tiled.GIDMask == 0 {
					continue
				}
				cell := image.Pt(chunk.Bounds.Min.X+x, y)
				if !cell.In(area) {
					if !lost && !d.Infinite {
						d.Problems.Add(diag.CellsOutsideMap, source.At, source.cell(cell), "the layer has tiles outside the map")
					}
					lost = true
					continue
				}
				if gid != lastGID {
					var known bool
					if last, known = indexes[gid]; !known {
						last = d.place(source, gid, cell)
						indexes[gid] = last
					}
					lastGID = gid
				}
				cells[(cell.Y-area.Min.Y)*area.Dx()+cell.X-area.Min.X] = last
			}
			if len(indexes) > len(source.placed)+diag.MaxPerList {
				return cells // enough unknown tiles to show that the layer is wrong
			}
		}
	}
	return cells
}

func (f *flatLayer) cell(at image.Point) string {
	return fmt.Sprintf("%s, cell %d, %d", f.where(), at.X, at.Y)
}

// place resolves the first cell of a layer that has some GID.
func (d *Draft) place(source *flatLayer, gid uint32, cell image.Point) int32 {
	tile, flip := d.Tile(gid, source.At, func() string { return source.cell(cell) })
	if tile == nil {
		return bundle.NoKind
	}
	d.Flips = d.Flips || flip != 0
	index := d.use(tile, flip, source.bake, source.drawn)
	source.placed = append(source.placed, index)
	return index
}

// painted returns the cells that an infinite map's tiles cover, overhang included.
func (d *Draft) painted() image.Rectangle {
	var area image.Rectangle
	reaches, unknown := map[uint32]image.Rectangle{}, 0
	for i := range d.sources {
		source := &d.sources[i]
		for _, chunk := range source.Chunks {
			for j, gid := range chunk.GIDs {
				if gid&tiled.GIDMask == 0 {
					continue
				}
				cell := chunk.Bounds.Min.Add(image.Pt(j%chunk.Bounds.Dx(), j/chunk.Bounds.Dx()))
				reach, known := reaches[gid]
				if !known && unknown < diag.MaxPerList {
					reach = bounds(image.Pt(1, 1))
					if tile, flip := d.Tile(gid, source.At, func() string { return source.cell(cell) }); tile != nil {
						v := variant{tile: tile, flip: flip, size: cellSize(tile, d.grid()), grid: d.grid()}
						reach = reach.Union(v.look().cells())
					} else {
						unknown++
					}
					reaches[gid] = reach
				}
				area = area.Union(reach.Add(cell))
			}
		}
	}
	if area.Empty() {
		return bounds(image.Pt(max(d.Width, 1), max(d.Height, 1)))
	}
	return area
}
