package font

import (
	"image"
	"image/draw"
	"maps"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// A cutter fills a Font from its images.
type cutter struct {
	*Font
	area     int // of all that has been cut
	problems diag.List
}

func (c *cutter) cutImage(file *source.File, entry config.Font) {
	at := diag.File(file.Path)
	var img *image.NRGBA
	var d *Description
	if img, c.problems = pixels.Open(file.Data, at); img == nil {
		return
	}
	if d, c.problems = describeImage(at, img, entry); d != nil {
		c.LineHeight, c.Base = d.LineHeight, d.Base
		c.cut(d, slices.Sorted(maps.Keys(d.Glyphs)), img)
	}
}

func (c *cutter) cutBMFont(files *source.Files, file *source.File) {
	d := load(files, file)
	if c.problems.Extend(d.problems); c.problems.HasErrors() {
		return
	}
	c.LineHeight, c.Base, c.Kernings = d.LineHeight, d.Base, d.Kernings
	byPage := map[int][]rune{}
	for _, id := range slices.Sorted(maps.Keys(d.Glyphs)) {
		if place := d.Glyphs[id]; place.Rect.Empty() {
			c.Glyphs[id] = Glyph{Advance: place.Advance}
		} else {
			byPage[place.Page] = append(byPage[place.Page], id)
		}
	}
	for _, number := range slices.Sorted(maps.Keys(byPage)) {
		if page, ok := d.Pages[number]; !ok {
			c.problems.Add(diag.BadFont, d.Glyphs[byPage[number][0]].at, "", "this glyph is on page %d, which the font does not have", number)
		} else if img := c.open(files, page); img != nil && c.fits(d.Description, page, byPage[number], img) {
			c.cut(d.Description, byPage[number], img)
		}
	}
}

// fits reports whether an image is the one that a description was written for. Pages are often cropped
// or padded afterwards, so one of another size still fits if all that it shows lies within the glyphs.
func (c *cutter) fits(d *Description, page Page, ids []rune, img *image.NRGBA) bool {
	if d.PageSize == (image.Point{}) || d.PageSize == img.Rect.Size() {
		return true
	}
	rest := pixels.Crop(img, img.Rect)
	for _, id := range ids {
		draw.Draw(rest, d.Glyphs[id].Rect, image.Transparent, image.Point{}, draw.Src)
	}
	if pixels.Visible(rest, rest.Rect).Empty() {
		return true
	}
	c.problems.Add(diag.BadFont, page.At, "", "the font was made for an image of %d×%d, but %q is %d×%d",
		d.PageSize.X, d.PageSize.Y, page.File, img.Rect.Dx(), img.Rect.Dy())
	return false
}

func (c *cutter) open(files *source.Files, page Page) *image.NRGBA {
	match := files.Find(path.Dir(page.At.Text.Path), page.File)
	if !match.Found {
		d := diag.New(diag.MissingFile, page.At, "", "the image %q is not there", page.File)
		d.Fix = "Add the file, or correct the path, which starts from the font's folder."
		c.problems.Extend(diag.List{d})
		return nil
	}
	if extension := strings.ToLower(path.Ext(page.File)); extension == ".tga" || extension == ".dds" {
		c.problems.Add(diag.BadFont, page.At, "", "this page is %s; export the font with PNG textures", strings.ToUpper(extension[1:]))
		return nil
	}
	file := files.Read(match.Path)
	if c.problems.Extend(file.Problems); file.Problems != nil {
		return nil
	}
	img, problems := pixels.Open(file.Data, diag.File(file.Path))
	c.problems.Extend(problems)
	return img
}

// cut adds the glyphs of one page.
func (c *cutter) cut(d *Description, ids []rune, page *image.NRGBA) {
	grey := d.alphaIsGlyph && isGrey(page)
	for _, id := range ids {
		place := d.Glyphs[id]
		if !place.Rect.In(page.Rect.Inset(-1)) { // a pixel of padding may hang over the edge
			c.problems.Add(diag.BadFont, place.at, "", "this glyph lies outside its page, which is %d×%d", page.Rect.Dx(), page.Rect.Dy())
			return
		}
		if c.area += place.Rect.Dx() * place.Rect.Dy(); c.area > pixels.MaxPixels {
			c.problems.Add(diag.OverLimit, place.at, "", "the font's glyphs have more than the limit of %d pixels", pixels.MaxPixels)
			return
		}
		picture := pixels.Crop(page, place.Rect)
		if coverage := d.coverage(place, grey); coverage != nil {
			whiten(picture, coverage)
		}
		glyph := Glyph{Advance: place.Advance}
		if visible := pixels.Visible(picture, picture.Rect); !visible.Empty() {
			glyph.Bitmap, glyph.Offset = pixels.NewBitmap(pixels.Crop(picture, visible)), place.Offset.Add(visible.Min)
		}
		c.Glyphs[id] = glyph
	}
}
