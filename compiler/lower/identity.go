package lower

import (
	"fmt"

	"tilebake/bundle"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// identify gives equal keys to the nodes that are equal in pixels, properties, shapes and animation.
// Our runtime tells a game which tile was placed, so there two nodes must also come from the same
// tile. For Hs2d, tiles that look alike are merged, because its one atlas has little room.
func (s *kindSet) identify() {
	var animated []*node
	var key memo.Key
	tilesets := map[*scene.Tileset]source.Hash{}
	for _, n := range s.list {
		tile := n.Tile
		key = key[:0].Number(n.cell.X).Number(n.cell.Y).Number(len(n.result.Slices))
		for _, part := range n.result.Slices {
			key = key.Number(part.Cell.X).Number(part.Cell.Y).Hash(part.Bitmap.Hash)
		}
		if _, known := tilesets[tile.Tileset]; !known {
			tilesets[tile.Tileset] = withProperties(memo.Key{}.Text(tile.Tileset.Class), tile.Tileset.Properties).Sum()
		}
		key = withProperties(key.Text(tile.Class).Hash(tilesets[tile.Tileset]), tile.Properties)
		if s.bySource {
			key = key.Hash(source.Hash{Lo: tile.Tileset.Identity}).Number(tile.ID).Number(int(n.Flip)).Number(int(n.Degrees))
		}
		if tile.Shapes != nil {
			n.shapes = moveShapes(shapesOf(tile), n.transform())
		}
		for _, shape := range n.shapes {
			shape.ID = 0 // the editor's bookkeeping
			key = fmt.Appendf(key, "%#v", shape)
		}
		n.key = key.Sum()
		if n.frames != nil {
			animated = append(animated, n)
		}
	}

	// Frames may be animated themselves, even in a circle, so fold the frames' keys
	// in again and again until that tells no more nodes apart.
	for distinct := -1; ; {
		next, seen := make([]source.Hash, len(animated)), map[source.Hash]bool{}
		for i, n := range animated {
			key = key[:0].Hash(n.key)
			for j, frame := range n.frames {
				key = key.Hash(frame.key).Number(n.Tile.Frames[j].DurationMs)
			}
			next[i] = key.Sum()
			seen[next[i]] = true
		}
		if len(seen) == distinct {
			return
		}
		distinct = len(seen)
		for i, n := range animated {
			n.key = next[i]
		}
	}
}

func withProperties(k memo.Key, properties []bundle.Property) memo.Key {
	k = k.Number(len(properties))
	for _, p := range properties {
		k = k.Text(p.Name).Text(p.Type).Text(p.CustomType)
		switch value := p.Value.(type) {
		case bundle.Properties:
			k = withProperties(k, value)
		case []bundle.Property:
			k = withProperties(k, value)
		default:
			k = k.Text(fmt.Sprint(value))
		}
	}
	return k
}
