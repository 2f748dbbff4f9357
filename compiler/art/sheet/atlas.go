package sheet

import (
	"cmp"
	"image"
	"path"
	"slices"
	"strconv"

	"github.com/disintegration/imaging"

	"tilebake/compiler/art/page"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// A Page is an image in which a packer has laid frames out.
type Page struct {
	Image   page.Ref
	Regions []Region

	Premultiplied bool // its colours have been multiplied by their alpha
}

// A Region is a frame on a page.
type Region struct {
	Name    string
	At      diag.Pos
	Rect    image.Rectangle // on the page
	Upright pixels.Flip     // undoes the packer's rotation
	Size    image.Point     // before the packer trimmed it
	Offset  image.Point     // of what the packer kept
	Pivot   *image.Point
	Ms      int
}

// Where names the frame in a diagnostic.
func (r Region) Where() string { return "frame " + strconv.Quote(r.Name) }

// AddPages adds a frame for each region. If other sheets share the pages, their pictures are kept for those.
func (b *Builder) AddPages(pages []Page, shared bool) {
	type start struct {
		Page
		file  string
		frame int
	}
	var starts []start
	for _, p := range pages {
		if !b.Within("frames", len(b.Frames)+len(p.Regions), MaxFrames) {
			return
		}
		file, _ := p.Image.Find(b.Files)
		starts = append(starts, start{p, file, len(b.Frames)})
		for _, region := range p.Regions {
			number := b.AddFrame(region.Name, region.Size, region.Ms)
			b.Frames[number].Pivot = region.Pivot
		}
	}
	// Sheets that list the same pages in other orders then have the same pictures, and so share their bitmaps.
	slices.SortStableFunc(starts, func(a, b start) int { return cmp.Compare(a.file, b.file) })
	for _, s := range starts {
		cut := b.cutOnce(s.Page, s.file, shared)
		b.Problems.Extend(cut.problems)
		if !b.Spend(image.Pt(cut.pixels, 1)) {
			return
		}
		for i, picture := range cut.pictures {
			b.setPicture(s.frame+i, picture)
		}
	}
}

// A cutPage is the pictures of a page's regions.
type cutPage struct {
	pictures []Trimmed
	pixels   int // of the image and the regions
	kept     int // of the pictures, less repeats
	problems diag.List
}

type cutKey struct {
	at    diag.Pos // in a description, which is parsed once for as long as it stays the same
	file  string
	image source.Hash
}

func (b *Builder) cutOnce(p Page, file string, shared bool) cutPage {
	if !shared {
		return p.cut(b.Files, file)
	}
	return memo.Get(b.Files.Content, cutKey{p.Image.At, file, b.Files.Read(file).Hash}, func() cutPage {
		cut := p.cut(b.Files, file)
		b.Files.Memory.Reserve(file, "frames", memory.Pixel*cut.kept)
		return cut
	})
}

// cut stops early where the sheet is sure to be over one of its limits.
func (p Page) cut(files *source.Files, file string) (cut cutPage) {
	img, problems := p.Image.Open(files)
	cut.problems = problems
	if img == nil {
		return cut
	}
	if p.Premultiplied {
		img = imaging.Clone(&image.RGBA{Pix: img.Pix, Stride: img.Stride, Rect: img.Rect})
	}
	cut.pixels = len(img.Pix) / 4
	distinct := map[source.Hash]*pixels.Bitmap{}
	for _, region := range p.Regions {
		if !region.Rect.In(img.Rect) {
			cut.problems.Add(diag.BadSheet, region.At, region.Where(), "it reaches to %d, %d, and %s is %d×%d", region.Rect.Max.X, region.Rect.Max.Y, path.Base(file), img.Rect.Dx(), img.Rect.Dy())
			break
		}
		cut.pixels += region.Rect.Dx() * region.Rect.Dy()
		if cut.pixels > MaxFramePixels || cut.kept > 2*MaxStoredPixels { // half of them may be mirror images
			break
		}
		picture := region.trim(img)
		if picture.bitmap != nil && distinct[picture.bitmap.Hash] == nil {
			distinct[picture.bitmap.Hash] = picture.bitmap
			cut.kept += picture.size.X * picture.size.Y
		} else if picture.bitmap != nil {
			picture.bitmap = distinct[picture.bitmap.Hash]
			picture.mirroredHash = picture.bitmap.MirroredHash
		}
		cut.pictures = append(cut.pictures, picture)
	}
	return cut
}

func (r Region) trim(img *image.NRGBA) Trimmed {
	if r.Upright == 0 || r.Rect.Empty() {
		return trim(img, r.Rect, r.Offset)
	}
	turned := r.Upright.Apply(pixels.Crop(img, r.Rect))
	return trim(turned, turned.Rect, r.Offset)
}
