package bmfont

import (
	"image"
	"image/draw"
	"maps"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/art/font"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// cut returns the font, or nil if one of the problems is an error.
func (d *description) cut(files *source.Files, entry config.Font) (*font.Font, diag.List) {
	if d.problems.HasErrors() {
		return nil, d.problems
	}
	problems := slices.Clone(d.problems)
	made := font.New(d.lineHeight, d.base)
	made.Kernings = d.kernings
	byPage := map[int][]rune{}
	for _, id := range slices.Sorted(maps.Keys(d.glyphs)) {
		if place := d.glyphs[id]; place.rect.Empty() {
			made.Glyphs[id] = font.Glyph{Advance: place.advance}
		} else {
			byPage[place.page] = append(byPage[place.page], id)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(byPage)) {
		img, pageProblems := d.open(files, number, byPage[number])
		problems.Extend(pageProblems)
		if img != nil {
			problems.Extend(d.cutPage(made, img, byPage[number]))
		}
	}
	if problems.HasErrors() {
		return nil, problems
	}
	return made.Finish(entry, 0), problems
}

// open decodes the page that some glyphs lie on.
func (d *description) open(files *source.Files, number int, ids []rune) (*image.NRGBA, diag.List) {
	ref, listed := d.pages[number]
	if !listed {
		return nil, diag.List{diag.New(diag.BadFont, d.glyphs[ids[0]].at, "", "this glyph is on page %d, which the font does not have", number)}
	}
	if name, problems := ref.Find(files); !problems.HasErrors() && formats.HasExtension(name, ".tga", ".dds") {
		return nil, diag.List{diag.New(diag.BadFont, ref.At, "", "this page is %s; export the font with PNG textures", strings.ToUpper(path.Ext(name)[1:]))}
	}
	ref.StillFits = func(img *image.NRGBA) bool { return d.explains(img, ids) }
	return ref.Open(files)
}

// explains reports whether all that an image shows lies within some glyphs. People often crop
// or pad a page, so an image of another size than the stated one is still right if this holds.
func (d *description) explains(img *image.NRGBA, ids []rune) bool {
	rest := pixels.Crop(img, img.Rect)
	for _, id := range ids {
		draw.Draw(rest, d.glyphs[id].rect, image.Transparent, image.Point{}, draw.Src)
	}
	return pixels.Visible(rest, rest.Rect).Empty()
}

// cutPage adds the glyphs of one page to the font.
func (d *description) cutPage(made *font.Font, img *image.NRGBA, ids []rune) diag.List {
	grey := d.alphaIsGlyph && isGrey(img)
	for _, id := range ids {
		place := d.glyphs[id]
		if !place.rect.In(img.Rect.Inset(-1)) { // a pixel of padding may hang over the edge
			return diag.List{diag.New(diag.BadFont, place.at, "", "this glyph lies outside its page, which is %d×%d", img.Rect.Dx(), img.Rect.Dy())}
		}
		picture := pixels.Crop(img, place.rect)
		if coverage := d.coverage(place, grey); coverage != nil {
			whiten(picture, coverage)
		}
		if problems := made.Add(id, picture, place.offset, place.advance, place.at); problems != nil {
			return problems
		}
	}
	return nil
}
