package lower

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/zeebo/xxh3"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/lower/extract"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/base/memo"
)

const none = bundle.NoKind

var (
	here = diag.File("map.tmx")
	ours = config.Default().Target()
)

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if diff := cmp.Diff(want, got); diff != "" {
		t.Errorf("%s: %s", what, diff)
	}
}

// newTile has a colour of its own at every pixel.
func newTile(id, width, height int, alpha uint8) *scene.Tile {
	img := pixels.New(image.Pt(width, height))
	for i := range width * height {
		img.SetNRGBA(i%width, i/width, color.NRGBA{uint8(i), uint8(id), 200, alpha})
	}
	var file bytes.Buffer
	_ = png.Encode(&file, img)
	return &scene.Tile{ID: id, Rect: img.Rect, Tileset: &scene.Tileset{ObjectAlignment: "unspecified"}, Image: &scene.Image{
		Header: pixels.Header{Size: img.Rect.Size(), Format: "png"}, Data: file.Bytes(), Hash: xxh3.Hash128(file.Bytes()), At: here,
	}}
}

func newLayer(layerType bundle.LayerType, name string, inside ...*scene.Layer) *scene.Layer {
	return &scene.Layer{At: here, Layers: inside, Layer: bundle.Layer{Type: layerType, Name: name, Visible: true, Opacity: 1, Tint: bundle.White, Parallax: pt(1, 1)}}
}

// row places tiles side by side, from a cell.
func row(from image.Point, tiles ...scene.Placed) *scene.Layer {
	layer := newLayer(bundle.TileLayer, "tiles")
	layer.Tiles, layer.Chunks = tiles, []scene.Chunk{{Bounds: image.Rect(0, 0, len(tiles), 1).Add(from)}}
	for i := range tiles {
		layer.Chunks[0].Cells = append(layer.Chunks[0].Cells, int32(i))
	}
	return layer
}

func things(tile *scene.Tile, objects ...bundle.Object) *scene.Layer {
	layer := newLayer(bundle.ObjectLayer, "things")
	for _, o := range objects {
		o.Shape, o.Kind, o.Visible, o.Opacity = bundle.ShapeTile, none, true, 1
		layer.Objects, layer.Origins = append(layer.Objects, o), append(layer.Origins, scene.Origin{Placed: scene.Placed{Tile: tile}, At: here})
	}
	return layer
}

func newScene(layers ...*scene.Layer) *scene.Scene {
	return &scene.Scene{At: here, Grid: bundle.Grid{Width: 3, Height: 2, TileWidth: 4, TileHeight: 4}, Layers: layers}
}

func draft(s *scene.Scene, target bundle.Target) *Draft {
	return NewDraft(s, bundle.Level{}, target, config.Default().Atlas, nil)
}

func lowered(t *testing.T, s *scene.Scene, target bundle.Target) *Level {
	t.Helper()
	levels, problems := Levels([]*Draft{draft(s, target)}, &extract.Batch{Content: new(memo.Table)})
	if problems != nil {
		t.Fatal(problems)
	}
	return levels[0]
}

func TestGroupsAreComposedIntoTheirLayers(t *testing.T) {
	inner := newLayer(bundle.ObjectLayer, "inner")
	outer := newLayer(bundle.GroupLayer, "outer", inner)
	outer.Visible, outer.Opacity, outer.Offset, outer.Parallax, outer.Tint = false, 0.5, pt(1, 2), pt(0.5, 2), color.NRGBA{255, 128, 0, 255}
	inner.Opacity, inner.Offset, inner.Parallax, inner.Tint = 0.5, pt(10, 20), pt(0.5, 1), color.NRGBA{128, 128, 255, 255}
	equal(t, "layers", draft(newScene(outer), ours).level.Layers, []*bundle.Layer{{
		Type: bundle.ObjectLayer, Name: "inner", Groups: []*bundle.Group{{Name: "outer"}},
		Opacity: 0.25, Offset: pt(11, 22), Parallax: pt(0.25, 2), Tint: color.NRGBA{128, 64, 0, 255},
	}})
}

func TestLayersGetNamesOfTheirOwnUnlessVerbatim(t *testing.T) {
	s := newScene(newLayer(bundle.ObjectLayer, "a"), newLayer(bundle.ObjectLayer, "a"), newLayer(bundle.ObjectLayer, "a#2"))
	for target, want := range map[bundle.Target]string{ours: "a#3", {Verbatim: true}: "a"} {
		d := draft(s, target)
		equal(t, "name", d.level.Layers[1].Name, want)
		equal(t, "code", d.Problems[0].Code, diag.DuplicateLayer)
	}
}

func TestAnInfiniteMapIsCroppedToItsTilesAndTheirOverhang(t *testing.T) {
	s := newScene(row(image.Pt(-5, 7), scene.Placed{Tile: newTile(8, 4, 4, 255)}, scene.Placed{Tile: newTile(9, 4, 8, 255)}))
	s.Infinite = true
	level := draft(s, ours).WithTileIDs()
	equal(t, "origin", level.Origin, image.Pt(-20, 24))
	equal(t, "cells", level.Layers[0].Cells, []int32{none, none, 8, 9})
}

func TestTileObjectsMoveToTheirCornerAndTheSceneStaysAsItWas(t *testing.T) {
	layer := things(newTile(1, 4, 8, 255), bundle.Object{X: 10, Y: 30, Width: 8, Height: 16}, bundle.Object{X: 0, Y: 20, Width: 4, Height: 8})
	layer.Offset, layer.TopDown = pt(100, 0), true
	before := slices.Clone(layer.Objects)
	for target, want := range map[bundle.Target]point{ours: pt(110, 14), {}: pt(110, 14), {Verbatim: true}: pt(110, 30)} {
		o := draft(newScene(layer), target).level.Layers[0].Objects[0]
		equal(t, "corner", pt(o.X, o.Y), want)
	}
	d := draft(newScene(layer), ours)
	equal(t, "box", d.sprites[0].box, image.Rect(110, 14, 118, 30))
	equal(t, "draw order", d.level.Layers[0].Drawn, []int{1, 0})
	equal(t, "the scene's objects", layer.Objects, before)
}

func TestATallTileIsSlicedAndAFlipIsAKindOfItsOwn(t *testing.T) {
	tall := newTile(1, 4, 8, 255)
	kinds := lowered(t, newScene(row(image.Point{}, scene.Placed{Tile: tall}, scene.Placed{Tile: tall, Flip: pixels.Vertical})), ours).Kinds
	equal(t, "kinds", len(kinds), 4)
	plain, flipped := kinds[0], kinds[2]
	equal(t, "the slice's cell", plain.Overhang[0].Cell, image.Pt(0, -1))
	equal(t, "first pixels", []uint8{plain.Bitmap.Pix[0], plain.Overhang[0].Kind.Bitmap.Pix[0], flipped.Bitmap.Pix[0]}, []uint8{16, 0, 12})
}

func TestOpacityIsBakedOnlyWhereTheTargetWouldDrawItWrongly(t *testing.T) {
	for _, c := range []struct {
		target bundle.Target
		alpha  uint8
		want   []uint8
	}{{ours, 255, []uint8{255}}, {ours, 100, []uint8{100, 50}}, {bundle.Target{}, 255, []uint8{128}}} {
		layer := row(image.Point{}, scene.Placed{Tile: newTile(1, 4, 4, c.alpha)})
		layer.Opacity = 0.5
		var alphas []uint8
		for _, kind := range lowered(t, newScene(layer), c.target).Kinds {
			alphas = append(alphas, kind.Bitmap.Pix[3])
		}
		equal(t, "alphas", alphas, c.want)
	}
}

func TestFramesThatLeadBackToTheirTileAreKindsOnce(t *testing.T) {
	a, b := newTile(1, 4, 4, 255), newTile(2, 4, 4, 255)
	a.Frames, b.Frames = []scene.Frame{{Tile: b, DurationMs: 5}, {Tile: a, DurationMs: 7}}, []scene.Frame{{Tile: a, DurationMs: 9}}
	kinds := lowered(t, newScene(row(image.Point{}, scene.Placed{Tile: a})), ours).Kinds
	if len(kinds) != 2 || !slices.Equal(kinds[0].Frames, []Frame{{kinds[1], 5}, {kinds[0], 7}}) {
		t.Errorf("%d kinds, the first with frames %v", len(kinds), kinds[0].Frames)
	}
}

func TestAMissingImageIsAnErrorOnlyWhereItIsDrawn(t *testing.T) {
	tile := newTile(1, 4, 4, 255)
	tile.Image = &scene.Image{Problems: diag.List{diag.New(diag.MissingFile, here, "", "gone")}}
	for _, visible := range []bool{true, false} {
		layer := row(image.Point{}, scene.Placed{Tile: tile})
		layer.Visible = visible
		equal(t, "failed", draft(newScene(layer), ours).NoArt.HasErrors(), visible)
	}
}
