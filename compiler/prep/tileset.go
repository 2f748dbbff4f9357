package prep

import (
	"cmp"
	"image"
	"image/color"
	"strconv"
	"strings"

	"tilebake/bundle"
	"tilebake/bundle/prepared"
	"tilebake/compiler/diag"
	"tilebake/compiler/link"
	"tilebake/compiler/source"
)

// tileset embeds the map's own tileset, with every tile.
func (j *Job) tileset(from *link.Tileset) prepared.Tileset {
	t := prepared.Tileset{
		FirstGID: 1, Name: from.Name, Class: from.Class, Properties: prepared.Properties(from.Properties),
		TileWidth: from.TileWidth, TileHeight: from.TileHeight, Margin: from.Margin, Spacing: from.Spacing,
		Columns: from.Columns, TileCount: from.TileCount, ObjectAlignment: alignment(from),
		TileOffset: prepared.Point{X: float64(from.Offset.X), Y: float64(from.Offset.Y)},
	}
	if from.RenderAtGridSize {
		t.TileRenderSize = "grid"
	}
	if from.PreserveAspect {
		t.FillMode = "preserve-aspect-fit"
	}
	sheet := from.Sheet()
	if sheet != nil {
		t.Image, t.Columns, t.TileCount = j.image(sheet.Image), cmp.Or(sheet.Columns, t.Columns), cmp.Or(sheet.Count, t.TileCount)
		if t.Columns == 0 || t.TileCount == 0 { // like hst, we need no image unless the file leaves its grid unsaid
			j.problems.Extend(sheet.Problems)
		}
	}
	if sheet == nil || from.Offset != (image.Point{}) || from.TileWidth != j.draft.TileWidth || from.TileHeight != j.draft.TileHeight {
		j.problems.Add(diag.Hs2dLoss, from.At, from.String(), "Hs2d's rules ask for one image of tiles that fit the grid; `build` can make one")
	}
	for _, definition := range from.Tiles {
		kind := bundle.Kind{Class: definition.Class}
		tile := from.Tile(definition.ID)
		if tile != nil {
			j.problems.Extend(tile.Problems)
			kind.Properties, kind.Shapes = tile.Properties, tile.Shapes
			for _, frame := range tile.Frames {
				kind.Frames = append(kind.Frames, bundle.Frame{Kind: frame.TileID, DurationMs: frame.DurationMs})
			}
		} else { // it has no pixels, but may still declare "solid"
			kind.Properties = j.draft.Resolve(definition.Custom, "tile", from.String)
		}
		entry := prepared.NewTile(definition.ID, &kind)
		if tile != nil && sheet == nil {
			entry.Image = j.image(tile.Image)
			if r := definition.Rect; !r.Empty() {
				entry.X, entry.Y, entry.Width, entry.Height = r.Min.X, r.Min.Y, r.Dx(), r.Dy()
			}
		}
		if !entry.IsPlain() {
			t.Tiles = append(t.Tiles, entry)
		}
	}
	return t
}

func alignment(t *link.Tileset) string { return strings.TrimPrefix(t.ObjectAlignment, "unspecified") }

// image refers to an image where it lies. One that is embedded is written out.
func (j *Job) image(img *link.Image) *prepared.Image {
	file := img.Path
	if img.Embedded != nil {
		file = j.beside("image-"+strconv.Itoa(len(j.output))+"."+cmp.Or(img.Format, "png"), "an image is embedded")
		j.output = append(j.output, bundle.File{Path: file, Data: img.Embedded})
	}
	if img.Transparent.A != 0 {
		j.problems.Add(diag.Hs2dLoss, img.Source.At, "", "Hs2d's rules have no transparent colour; `build` can make it alpha")
	}
	return &prepared.Image{
		Path: source.Relative(j.dir, file), ImageWidth: img.Size.X, ImageHeight: img.Size.Y,
		TransparentColor: prepared.FormatColor(img.Transparent, color.NRGBA{}),
	}
}
