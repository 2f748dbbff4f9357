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
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// tileset embeds the map's own tileset, with every tile.
func (j *Job) tileset(from *scene.Tileset) prepared.Tileset {
	whole := from.Whole
	t := prepared.Tileset{
		FirstGID: 1, Name: from.Name, Class: from.Class, Properties: prepared.Properties(from.Properties),
		TileWidth: whole.TileSize.X, TileHeight: whole.TileSize.Y, Margin: whole.Margin, Spacing: whole.Spacing,
		Columns: whole.Columns, TileCount: whole.Count, ObjectAlignment: alignment(from),
		TileOffset: prepared.Point{X: float64(from.Offset.X), Y: float64(from.Offset.Y)},
	}
	if from.RenderAtGridSize {
		t.TileRenderSize = "grid"
	}
	if from.PreserveAspect {
		t.FillMode = "preserve-aspect-fit"
	}
	if whole.Image != nil {
		t.Image = j.image(whole.Image)
		if t.Columns == 0 || t.TileCount == 0 { // as in hst, a missing image matters only if the file does not say how many tiles there are
			j.problems.Extend(whole.Image.Problems)
		}
	}
	if whole.Image == nil || from.Offset != (image.Point{}) || whole.TileSize != j.scene.CellSize() {
		j.problems.Add(diag.Hs2dLoss, from.At, from.String(), "Hs2d's rules ask for one image of tiles that fit the grid; `build` can make one")
	}
	for _, tile := range whole.Tiles {
		j.problems.Extend(tile.Problems)
		kind := bundle.Kind{Class: tile.Class, Properties: tile.Properties, Shapes: tile.Shapes}
		for _, frame := range tile.Frames {
			kind.Frames = append(kind.Frames, bundle.Frame{Kind: frame.Tile.ID, DurationMs: frame.DurationMs})
		}
		entry := prepared.NewTile(tile.ID, &kind)
		if tile.Image != nil && whole.Image == nil {
			entry.Image = j.image(tile.Image)
		}
		if r := tile.Rect; tile.Cropped {
			entry.X, entry.Y, entry.Width, entry.Height = r.Min.X, r.Min.Y, r.Dx(), r.Dy()
		}
		if !entry.IsPlain() {
			t.Tiles = append(t.Tiles, entry)
		}
	}
	return t
}

func alignment(t *scene.Tileset) string { return strings.TrimPrefix(t.ObjectAlignment, "unspecified") }

// image refers to an image where it lies. One that is embedded is written out.
func (j *Job) image(img *scene.Image) *prepared.Image {
	file := img.Path
	if img.Embedded != nil {
		file = j.beside("image-"+strconv.Itoa(len(j.output))+"."+cmp.Or(img.Format, "png"), "an image is embedded")
		j.output = append(j.output, bundle.File{Path: file, Data: img.Embedded})
	}
	if img.Format == pixels.Aseprite {
		j.problems.Add(diag.Hs2dLoss, img.NamedAt, "", "a Roku cannot load an Aseprite file; `build` can make a PNG of it")
	}
	if img.Transparent.A != 0 {
		j.problems.Add(diag.Hs2dLoss, img.NamedAt, "", "Hs2d's rules have no transparent colour; `build` can make it alpha")
	}
	return &prepared.Image{
		Path: source.Relative(j.dir, file), ImageWidth: img.Size.X, ImageHeight: img.Size.Y,
		TransparentColor: prepared.FormatColor(img.Transparent, color.NRGBA{}),
	}
}
