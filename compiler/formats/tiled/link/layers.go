package link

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
		layer.Properties = m.resolve(where, m.classes.defaults(from.Class, "layer"), from.Properties)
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
		layer.Layers, layers = m.layers(from.Layers), append(layers, layer)
	}
	return layers
}

func (m *mapLinker) objects(from *tmx.Layer, layer *scene.Layer, where func() string) {
	layer.Objects, layer.Origins = make([]bundle.Object, len(from.Objects)), make([]scene.Origin, len(from.Objects))
	checkFlags(m.problems, where, from.Properties, "oneWay")
	for i := range from.Objects {
		checkFlags(m.problems, where, from.Objects[i].Properties, "oneWay")
		layer.Objects[i], layer.Origins[i] = m.object(&from.Objects[i], m, where)
	}
	scene.MarkOneWay(layer.Objects, layer.Properties)
}

// cells resolves each GID of a layer at the first cell that has it.
func (m *mapLinker) cells(from *tmx.Layer, layer *scene.Layer, where func() string) {
	indexes := m.indexes
	clear(indexes)
	var lastGID uint32
	var last int32
	for _, chunk := range from.Chunks {
		cells, err := chunk.GIDs()
		if err != nil {
			m.problems.Add(diag.BadCellData, chunk.At, where(), "%v", err)
			continue
		}
		lost := false
		layer.Chunks = append(layer.Chunks, scene.Chunk{Bounds: chunk.Bounds, Cells: cells})
		cell := func(i int) image.Point {
			return chunk.Bounds.Min.Add(image.Pt(i%chunk.Bounds.Dx(), i/chunk.Bounds.Dx()))
		}
		describe := func(i int) string { return fmt.Sprintf("%s, cell %d, %d", where(), cell(i).X, cell(i).Y) }
		spills := !m.scene.Infinite && !chunk.Bounds.In(m.scene.Cells())
		for i := range cells {
			gid := uint32(cells[i])
			if cells[i] = bundle.NoKind; gid&tmx.GIDMask == 0 {
				continue
			}
			if spills && !cell(i).In(m.scene.Cells()) {
				if !lost {
					m.problems.Add(diag.CellsOutsideMap, from.At, describe(i), "the layer has tiles outside the map")
				}
				lost = true
				continue
			}
			if gid != lastGID {
				var known bool
				// Enough unknown tiles show that the layer is wrong.
				if last, known = indexes[gid]; !known && len(indexes) > len(layer.Tiles)+diag.MaxPerList {
					last = bundle.NoKind
				} else if !known {
					last = bundle.NoKind
					if t, placed := m.place(m.ranges, gid, from.At, func() string { return describe(i) }); t != nil {
						last, layer.Tiles = int32(len(layer.Tiles)), append(layer.Tiles, placed)
					}
					indexes[gid] = last
				}
				lastGID = gid
			}
			cells[i] = last
		}
	}
}
