package ldtktest

import (
	"path/filepath"
	"slices"
	"strconv"
	"testing"
)

// AsTiled returns the level's tiles as a map in Tiled's JSON, with a layer for each height in a layer's stacks.
// Each tile goes into the cell that has its corner. The level's layers must share one grid, and their tilesets have no gaps.
func (l *Saved) AsTiled(t testing.TB) Node {
	t.Helper()
	const flipX, flipY = 1 << 31, 1 << 30
	grid := int(l.LayerInstances[0].Grid)
	columns, rows := (l.PxWid+grid-1)/grid, (l.PxHei+grid-1)/grid
	var tilesets, layers []Node
	first, across, next := map[int]int{}, map[int]int{}, 1 // by a tileset's uid
	for _, def := range l.project.Defs.Tilesets {
		if def.RelPath != "" {
			size := OpenImage(t, filepath.Join(l.dir, def.RelPath)).Rect.Max
			tilesets = append(tilesets, Node{"firstgid": next, "name": def.RelPath, "image": def.RelPath, "tilewidth": grid, "tileheight": grid})
			first[def.UID], across[def.UID] = next, size.X/grid
			next += size.X / grid * (size.Y / grid)
		}
	}
	for _, layer := range slices.Backward(l.LayerInstances) {
		heights, bottom := make([]int, columns*rows), len(layers)
		for _, tile := range slices.Concat(layer.AutoLayerTiles, layer.GridTiles) {
			cell := min(max(int(tile.Px[1])/grid, 0), rows-1)*columns + min(max(int(tile.Px[0])/grid, 0), columns-1)
			if bottom+heights[cell] == len(layers) {
				layers = append(layers, Node{"type": "tilelayer", "name": strconv.Itoa(len(layers)), "width": columns, "height": rows, "opacity": layer.Opacity, "data": make([]int64, columns*rows)})
			}
			gid := first[layer.Tileset] + int(tile.Src[1])/grid*across[layer.Tileset] + int(tile.Src[0])/grid
			layers[bottom+heights[cell]]["data"].([]int64)[cell] = int64(gid) + int64(tile.F%2)*flipX + int64(tile.F/2)*flipY
			heights[cell]++
		}
	}
	return Node{
		"type": "map", "orientation": "orthogonal", "width": columns, "height": rows, "tilewidth": grid, "tileheight": grid,
		"backgroundcolor": l.Colour, "tilesets": tilesets, "layers": layers,
	}
}
