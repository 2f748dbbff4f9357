package bundle

import (
	"fmt"
	"image"
	"regexp"
)

// ShowsSolids reports whether the viewer and the report mark a layer's cells or shapes as solid. If no
// tile declares "solid", every tile is, even scenery. Then only the layers that seem meant for collision are marked.
func (l *Level) ShowsSolids(layer *Layer) bool {
	if collisionName.MatchString(layer.Name) {
		return layer.Type != ImageLayer
	}
	return layer.Type == TileLayer && (l.DeclaresSolid || !layer.Visible)
}

var collisionName = regexp.MustCompile(`^terrain$|(?i)collision|collider|solid`)

// A Marker is a placed tile with a "spawn" property.
type Marker struct {
	Type   string // the property's value
	Cell   image.Point
	Centre Point // of the cell, in world pixels
	Kind   int
}

// Markers lists a tile layer's markers, row by row.
func (l *Level) Markers(layer *Layer) []Marker {
	spawns := map[int32]string{}
	for _, kind := range l.Kinds {
		if value := l.Atlas.Kinds[kind].Properties.Get("spawn"); value != nil && value != "" && value != false {
			spawns[int32(kind)] = fmt.Sprint(value)
		}
	}
	if len(spawns) == 0 {
		return nil
	}
	var markers []Marker
	grid := l.GridOf(layer)
	lattice := grid.Lattice()
	for i, kind := range layer.Cells {
		if spawn, ok := spawns[kind]; ok {
			cell := image.Pt(i%grid.Width, i/grid.Width)
			markers = append(markers, Marker{Type: spawn, Cell: cell, Kind: int(kind), Centre: layer.Offset.Add(lattice.Centre(cell))})
		}
	}
	return markers
}
