package lower

import (
	"fmt"
	"image"

	"tilebake/bundle"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/memory"
)

// A cost estimates the memory that a scene will take, apart from its cells and images. Objects that
// inherit the same properties share them in the scene, but each gets its own copy in the output.
type cost struct {
	layers, objects, markers, tiles int
	tileData                        map[*scene.Tile]int
}

func reserve(ledger *memory.Ledger, s *scene.Scene, file string) bool {
	c := cost{layers: propertiesCost(s.Properties), tileData: map[*scene.Tile]int{}}
	for _, tileset := range s.Tilesets {
		c.tiles += memory.Value + propertiesCost(tileset.Properties)
	}
	for _, tile := range s.Kept {
		c.addTile(tile)
	}
	c.addLayers(s.Layers, false)
	return ledger.Reserve(file, "layers", c.layers) && ledger.Reserve(file, "objects and their properties", c.objects) &&
		ledger.Reserve(file, "spawn markers", c.markers) && ledger.Reserve(file, "tiles and their properties", c.tiles)
}

func (c *cost) addLayers(layers []*scene.Layer, tinted bool) {
	for _, layer := range layers {
		tinted := tinted || layer.Opacity != 1 || layer.Tint != bundle.White
		c.layers += memory.Layer + memory.Text*(len(layer.Name)+len(layer.Class)) + propertiesCost(layer.Properties)
		c.addLayers(layer.Layers, tinted)
		for i := range layer.Objects {
			c.objects += objectCost(&layer.Objects[i])
			if layer.Origins[i].Tile != nil {
				c.objects += c.addTile(layer.Origins[i].Tile)
			}
		}
		var markers []int // what each of the layer's tiles costs wherever it is placed
		for i, placed := range layer.Tiles {
			tile := placed.Tile
			if data := c.addTile(tile); placed.Flip != 0 || placed.Degrees != 0 {
				c.tiles += data
			}
			if tinted {
				c.tiles += (1 + len(tile.Frames)) * (memory.Bitmap + memory.Pixel*tile.Rect.Dx()*tile.Rect.Dy())
			}
			if spawn := tile.Properties.Get("spawn"); spawn != nil {
				markers = append(markers, make([]int, len(layer.Tiles)-len(markers))...)
				markers[i] = memory.Marker + memory.Text*(len(layer.Name)+len(fmt.Sprint(spawn)))
			}
		}
		if markers != nil {
			eachTile(layer.Chunks, func(_ image.Point, index int32) { c.markers += markers[index] })
		}
	}
}

// addTile counts a tile, and returns the cost of its frames and shapes, which are copied for each flip and each object of it.
func (c *cost) addTile(tile *scene.Tile) int {
	c.tiles += memory.Value
	data, known := c.tileData[tile]
	if !known && (tile.Properties != nil || tile.Shapes != nil || tile.Frames != nil) {
		data = 2 * memory.Value * len(tile.Frames)
		for i := range tile.Shapes {
			data += objectCost(&tile.Shapes[i])
		}
		c.tileData[tile] = data
		c.tiles += data + propertiesCost(tile.Properties)
	}
	return data
}

func objectCost(o *bundle.Object) int {
	text := len(o.Name) + len(o.Type)
	if o.Text != nil {
		text += len(o.Text.Text) + len(o.Text.FontFamily)
	}
	return memory.Object + memory.Text*text + memory.Value*len(o.Points) + propertiesCost(o.Properties)
}

func propertiesCost(properties bundle.Properties) int {
	values, text := properties.Size()
	return memory.Value*values + memory.Text*text
}
