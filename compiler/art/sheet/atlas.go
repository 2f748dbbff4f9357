package sheet

import (
	"cmp"
	"image"
	"slices"
	"strconv"

	"tilebake/compiler/art/page"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// An atlasPage is an image in which a packer has laid frames out.
type atlasPage struct {
	image   page.Ref
	regions []region
	shared  bool // other sheets have this page too, so its pictures are kept for them
}

// A region is a frame on a page.
type region struct {
	name    string
	at      diag.Pos
	rect    image.Rectangle // on the page
	upright pixels.Flip     // undoes the packer's rotation
	size    image.Point     // before the packer trimmed it
	offset  image.Point     // of what the packer kept
	pivot   *image.Point
	ms      int
}

func (r region) where() string { return "frame " + strconv.Quote(r.name) }

// addAtlas adds a frame for each region.
func (r *reader) addAtlas(pages []atlasPage) {
	type start struct {
		atlasPage
		file  string
		frame int
	}
	var starts []start
	for _, p := range pages {
		if !r.within("frames", len(r.Frames)+len(p.regions), MaxFrames) {
			return
		}
		file, _ := p.image.Find(r.files)
		starts = append(starts, start{p, file, len(r.Frames)})
		for _, region := range p.regions {
			number := r.addFrame(region.name, region.size, region.ms)
			r.Frames[number].Pivot = region.pivot
		}
	}
	// Sheets that list the same pages in other orders then have the same pictures, and so share their bitmaps.
	slices.SortStableFunc(starts, func(a, b start) int { return cmp.Compare(a.file, b.file) })
	for _, s := range starts {
		cut := r.cutOnce(s.atlasPage, s.file)
		r.Problems.Extend(cut.problems)
		if !r.spend(image.Pt(cut.pixels, 1)) {
			return
		}
		for i, picture := range cut.pictures {
			r.setPicture(s.frame+i, picture)
		}
	}
}

// spend counts pixels that are decoded or looked through.
func (r *reader) spend(size image.Point) bool {
	r.scanned += size.X * size.Y
	return r.within("pixels in the images and the frames", r.scanned, MaxFramePixels)
}

// A cutPage is the pictures of a page's regions.
type cutPage struct {
	pictures []trimmed
	pixels   int // of the image and the regions
	kept     int // of the pictures, less repeats
	problems diag.List
}

type cutKey struct {
	at    diag.Pos // in a description, which is parsed once for as long as it stays the same
	file  string
	image source.Hash
}

func (r *reader) cutOnce(p atlasPage, file string) cutPage {
	if !p.shared {
		return p.cut(r.files)
	}
	return memo.Get(r.files.Content, cutKey{p.image.At, file, r.files.Read(file).Hash}, func() cutPage {
		cut := p.cut(r.files)
		r.files.Memory.Reserve(file, "frames", memory.Pixel*cut.kept)
		return cut
	})
}

// cut stops early where the sheet is sure to be over one of its limits.
func (p atlasPage) cut(files *source.Files) (cut cutPage) {
	img, problems := p.image.Open(files)
	cut.problems = problems
	if img == nil {
		return cut
	}
	cut.pixels = len(img.Pix) / 4
	distinct := map[source.Hash]*pixels.Bitmap{}
	for _, region := range p.regions {
		if !region.rect.In(img.Rect) {
			cut.problems.Add(diag.BadSheet, region.at, region.where(), "it reaches to %d, %d, and the image is %d×%d", region.rect.Max.X, region.rect.Max.Y, img.Rect.Dx(), img.Rect.Dy())
			continue
		}
		cut.pixels += region.rect.Dx() * region.rect.Dy()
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

func (r region) trim(img *image.NRGBA) trimmed {
	if r.upright == 0 || r.rect.Empty() {
		return trim(img, r.rect, r.offset)
	}
	turned := r.upright.Apply(pixels.Crop(img, r.rect))
	return trim(turned, turned.Rect, r.offset)
}
