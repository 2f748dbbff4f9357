// Package ldtktest writes LDtk projects for tests, and draws any project in the plainest way.
// It shares no code with the compiler's reader.
package ldtktest

import (
	"encoding/json"
	"fmt"
	"maps"
	"math/rand/v2"

	"tilebake/internal/testkit/mapgen"
)

// A Node is a JSON object.
type Node map[string]any

// With returns a copy that has some more members.
func (n Node) With(more Node) Node {
	merged := maps.Clone(n)
	maps.Copy(merged, more)
	return merged
}

// JSON has a line for each value, so that a problem's line tells where it is.
func (n Node) JSON() string {
	data, err := json.MarshalIndent(n, "", "\t")
	if err != nil {
		panic(err)
	}
	return string(data)
}

// Project has one world, laid out freely.
func Project(layers, tilesets []Node, levels ...Node) Node {
	return Node{
		"__header__": Node{"fileType": "LDtk Project JSON"}, "jsonVersion": "1.5.3", "defaultGridSize": 16, "worldLayout": "Free",
		"defs": Node{"layers": layers, "tilesets": tilesets}, "levels": levels,
	}
}

// Tileset cuts 4×4 tiles from name.png, which TilesetImage makes.
func Tileset(uid int, name string, grid, spacing, padding int) Node {
	return Node{"uid": uid, "identifier": name, "relPath": name + ".png", "tileGridSize": grid, "spacing": spacing, "padding": padding, "__cWid": 4, "__cHei": 4}
}

// TilesetImage has clear, translucent and opaque pixels.
func TilesetImage(tileset Node) string {
	side := 4*tileset["tileGridSize"].(int) + 3*tileset["spacing"].(int) + 2*tileset["padding"].(int)
	return mapgen.PNG(mapgen.Lacy(mapgen.Art(side, side, tileset["uid"].(int))))
}

// Tile lays one of a tileset's tiles at a pixel.
func Tile(tileset Node, id, x, y int) Node {
	pitch, padding := tileset["tileGridSize"].(int)+tileset["spacing"].(int), tileset["padding"].(int)
	return Node{"t": id, "px": []int{x, y}, "src": []int{padding + id%4*pitch, padding + id/4*pitch}, "f": 0, "a": 1}
}

// LayerDef defines a layer. An IntGrid has the values 1, wall, and 2, ladder. The tileset may be nil.
func LayerDef(uid int, name, of string, grid int, tileset Node) Node {
	def := Node{"uid": uid, "identifier": name, "__type": of, "gridSize": grid, "tilesetDefUid": tileset["uid"], "parallaxScaling": true}
	if of == "IntGrid" {
		def["intGridValues"] = []Node{{"value": 1, "identifier": "wall"}, {"value": 2, "identifier": "ladder"}}
	}
	return def
}

// Layer is an empty instance of a definition.
func Layer(def Node, columns, rows int) Node {
	return Node{
		"layerDefUid": def["uid"], "__identifier": def["identifier"], "__type": def["__type"], "__gridSize": def["gridSize"],
		"__tilesetDefUid": def["tilesetDefUid"], "__cWid": columns, "__cHei": rows, "__opacity": 1, "visible": true,
	}
}

// Level takes its layers from the top down. Its iid is its name.
func Level(name string, width, height int, layers ...Node) Node {
	return Node{"identifier": name, "iid": name, "pxWid": width, "pxHei": height, "__bgColor": "#204060", "layerInstances": layers}
}

// Entity is 16×16 pixels, with its pivot at the middle of its bottom edge.
func Entity(identifier, iid string, x, y int, fields ...Node) Node {
	return Node{"__identifier": identifier, "iid": iid, "px": []int{x, y}, "__pivot": []float64{0.5, 1}, "width": 16, "height": 16, "fieldInstances": fields}
}

// Field is a field of an entity or a level.
func Field(name, of string, value any) Node {
	return Node{"__identifier": name, "__type": of, "__value": value}
}

// Separate returns the files of a project named game that keeps each level in a file of its own.
func Separate(project Node) map[string]string {
	files := map[string]string{}
	var listed []Node
	for _, level := range project["levels"].([]Node) {
		name := fmt.Sprintf("game/%s.ldtkl", level["identifier"])
		files[name] = level.JSON()
		listed = append(listed, level.With(Node{"externalRelPath": name, "layerInstances": nil}))
	}
	files["game.ldtk"] = project.With(Node{"levels": listed}).JSON()
	return files
}

// Random returns a project, and its images, whose levels have every way to lay a tile.
func Random(seed uint64, levels int) (project Node, images map[string]string) {
	random := rand.New(rand.NewPCG(seed, 1))
	fine, coarse := Tileset(1, "fine", 8, 0, 0), Tileset(2, "coarse", 16, 2, 1)
	defs := []Node{
		LayerDef(11, "Near", "AutoLayer", 8, fine).With(Node{"parallaxFactorX": -0.25, "parallaxFactorY": 0.5, "parallaxScaling": false}),
		LayerDef(12, "Shadows", "AutoLayer", 8, fine),
		LayerDef(13, "Props", "Tiles", 8, coarse).With(Node{"tilePivotX": 0.5, "tilePivotY": 1}),
		LayerDef(14, "Walls", "IntGrid", 8, fine),
		LayerDef(15, "Rocks", "IntGrid", 16, coarse),
		LayerDef(16, "Floor", "Tiles", 8, fine),
		LayerDef(17, "Far", "Tiles", 16, coarse).With(Node{"parallaxFactorX": 0.5, "parallaxFactorY": 0.5}),
	}
	var made []Node
	for i := range levels {
		width, height := 96+4*random.IntN(16), 64+4*random.IntN(16)
		var layers []Node
		for _, def := range defs {
			layers = append(layers, randomLayer(random, def, map[any]Node{1: fine, 2: coarse}[def["tilesetDefUid"]], width, height))
		}
		made = append(made, Level(fmt.Sprint("Level_", i), width, height, layers...))
	}
	return Project(defs, []Node{fine, coarse}, made...), map[string]string{"fine.png": TilesetImage(fine), "coarse.png": TilesetImage(coarse)}
}

func randomLayer(random *rand.Rand, def, tileset Node, width, height int) Node {
	grid, offset := def["gridSize"].(int), random.IntN(2)*2*(random.IntN(7)-3)
	columns, rows := (width-offset+grid-1)/grid, (height+offset+grid-1)/grid
	layer := Layer(def, columns, rows).With(Node{"__pxTotalOffsetX": offset, "__pxTotalOffsetY": -offset})
	if def["identifier"] == "Shadows" {
		layer["__opacity"] = 0.4
	}
	var tiles []Node
	for range columns * rows / 3 {
		x, y := grid*random.IntN(columns), grid*random.IntN(rows)
		tile := Tile(tileset, random.IntN(16), x, y).With(Node{"f": random.IntN(4)})
		if def["__type"] != "Tiles" && random.IntN(4) == 0 {
			tile = tile.With(Node{"px": []int{x + random.IntN(11) - 5, y + random.IntN(11) - 5}, "a": 0.6})
		}
		tiles = append(tiles, tile)
	}
	if def["__type"] == "Tiles" {
		return layer.With(Node{"gridTiles": tiles})
	}
	values := make([]int, columns*rows)
	for i := range values {
		values[i] = random.IntN(3)
	}
	return layer.With(Node{"autoLayerTiles": tiles, "intGridCsv": values})
}
