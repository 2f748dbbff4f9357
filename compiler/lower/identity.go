package lower

import (
	"encoding/binary"
	"fmt"

	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/source"
)

// identify gives equal keys to the nodes that are equal in pixels, properties,
// shapes and animation.
func (s *kindSet) identify() {
	var animated []*node
	var key keyer
	for _, n := range s.list {
		tile := n.tile
		key = key[:0].number(n.grid.X).number(n.grid.Y).number(len(n.cut.slices))
		for _, part := range n.cut.slices {
			key = key.number(part.cell.X).number(part.cell.Y).hash(part.bitmap.Hash)
		}
		key = key.text(tile.Class).properties(tile.Properties).text(tile.Tileset.Class).properties(tile.Tileset.Properties)
		if tile.Shapes != nil {
			n.shapes = moveShapes(tile.Shapes, n.place())
		}
		for _, shape := range n.shapes {
			shape.ID = 0 // the editor's bookkeeping
			key = fmt.Appendf(key, "%#v", shape)
		}
		if n.key = key.sum(); n.frames != nil {
			animated = append(animated, n)
		}
	}

	// Frames may be animated themselves, even in a circle, so fold the frames' keys
	// in again and again until that tells no more nodes apart.
	for distinct := -1; ; {
		next, seen := make([]source.Hash, len(animated)), map[source.Hash]bool{}
		for i, n := range animated {
			key = key[:0].hash(n.key)
			for j, frame := range n.frames {
				key = key.hash(frame.key).number(n.tile.Frames[j].DurationMs)
			}
			next[i] = key.sum()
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

// A keyer spells values out so that different ones never read the same.
type keyer []byte

func (k keyer) sum() source.Hash { return xxh3.Hash128(k) }

func (k keyer) number(n int) keyer { return binary.AppendVarint(k, int64(n)) }

func (k keyer) text(s string) keyer { return append(k.number(len(s)), s...) }

func (k keyer) hash(h source.Hash) keyer {
	return binary.LittleEndian.AppendUint64(binary.LittleEndian.AppendUint64(k, h.Hi), h.Lo)
}

func (k keyer) properties(properties []bundle.Property) keyer {
	k = k.number(len(properties))
	for _, p := range properties {
		switch k = k.text(p.Name).text(p.Type).text(p.CustomType); value := p.Value.(type) {
		case string:
			k = k.text(value)
		case bundle.Properties:
			k = k.properties(value)
		case []bundle.Property:
			k = k.properties(value)
		default:
			k = k.text(fmt.Sprint(value))
		}
	}
	return k
}
