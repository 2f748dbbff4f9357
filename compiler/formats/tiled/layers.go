package tiled

import (
	"fmt"
	"image"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
)

func (m *mapLinker) layers(sources []*tmx.Layer) (layers []*scene.Layer) {
	for _, from := range sources {
		layer := &scene.Layer{At: from.At, Layer: from.Own}
		where := func() string { return scene.Describe(&layer.Layer, -1) }
		layer.Properties = m.resolve(where, m.classes.defaults(layer.Class, "layer"), from.Properties)
		if from.Mode != "" {
			m.problems.Add(diag.BlendMode, from.At, where(), "the blend mode %.20q is drawn as normal", from.Mode)
		}
		switch {
		case layer.Type == bundle.TileLayer:
			m.cells(from, layer, where)
		case layer.Type == bundle.ObjectLayer:
			m.pending = append(m.pending, func() { m.objects(from, layer, where) })
		case from.Image != nil:
			layer.Image = m.image(from.Image)
		}
		layer.Layers = m.layers(from.Layers)
		layers = append(layers, layer)
	}
	return layers
}

func (m *mapLinker) objects(from *tmx.Layer, layer *scene.Layer, where func() string) {
	layer.Objects, layer.Origins = make([]bundle.Object, len(from.Objects)), make([]scene.Origin, len(from.Objects))
	scene.CheckFlags(m.problems, where, from.Properties, "oneWay")
	for i := range from.Objects {
		scene.CheckFlags(m.problems, where, from.Objects[i].Properties, "oneWay")
		layer.Objects[i], layer.Origins[i] = m.object(&from.Objects[i], m, where)
	}
	scene.MarkOneWay(layer.Objects, layer.Properties)
}

// cells turns a layer's GIDs into indexes of its Tiles, in place.
func (m *mapLinker) cells(from *tmx.Layer, layer *scene.Layer, where func() string) {
	clear(m.indexes)
	var lastGID uint32 // neighbours are often alike, which saves a look-up
	var lastIndex int32
	for _, chunk := range from.Chunks {
		cells, err := chunk.GIDs()
		if err != nil {
			m.problems.Add(diag.BadCellData, chunk.At, where(), "%v", err)
			continue
		}
		layer.Chunks = append(layer.Chunks, scene.Chunk{Bounds: chunk.Bounds, Cells: cells})
		cell := func(i int) image.Point {
			return chunk.Bounds.Min.Add(image.Pt(i%chunk.Bounds.Dx(), i/chunk.Bounds.Dx()))
		}
		describe := func(i int) string { return fmt.Sprintf("%s, cell %d, %d", where(), cell(i).X, cell(i).Y) }
		spills, reported := !m.scene.Infinite && !chunk.Bounds.In(m.scene.Cells()), false
		for i := range cells {
			switch gid := uint32(cells[i]); {
			case gid&tmx.GIDMask == 0:
				cells[i] = bundle.NoKind
			case spills && !cell(i).In(m.scene.Cells()):
				if !reported {
					m.problems.Add(diag.CellsOutsideMap, from.At, describe(i), "the layer has tiles outside the map")
				}
				reported = true
				cells[i] = bundle.NoKind
			case gid == lastGID:
				cells[i] = lastIndex
			default:
				cells[i] = m.indexOf(gid, layer, func() string { return describe(i) })
				lastGID, lastIndex = gid, cells[i]
			}
		}
	}
}

// indexOf finds a GID among a layer's Tiles, and adds it if it is new. It gives bundle.NoKind for one that names no tile.
func (m *mapLinker) indexOf(gid uint32, layer *scene.Layer, where func() string) int32 {
	if index, known := m.indexes[gid]; known {
		return index
	}
	if unknown := len(m.indexes) - len(layer.Tiles); unknown > diag.MaxPerList { // no more would be listed
		return bundle.NoKind
	}
	m.indexes[gid] = bundle.NoKind
	if t, placed := m.place(m.ranges, gid, layer.At, where); t != nil {
		m.indexes[gid] = int32(len(layer.Tiles))
		layer.Tiles = append(layer.Tiles, placed)
	}
	return m.indexes[gid]
}
