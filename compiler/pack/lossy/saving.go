package lossy

import (
	"image"

	"tilebake/compiler/diag"
	"tilebake/compiler/encode"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/base/parallel"
)

// Saving estimates the bytes that loss would save on some PNG files, from a
// sample of those that have no palette. It takes a few hundredths of a second.
func Saving(files [][]byte) (saved int) {
	const samples = 8
	var candidates, sampled [][]byte
	total := 0
	for _, file := range files {
		if header, err := pixels.ReadHeader(file); err == nil && !header.Indexed && encode.IsStillPNG(file) {
			candidates, total = append(candidates, file), total+len(file)
		}
	}
	// A file is sampled in proportion to its bytes, so each sample stands for the same share.
	before := 0
	for _, file := range candidates {
		for before += len(file); (2*len(sampled)+1)*total < 2*samples*before; {
			sampled = append(sampled, file)
		}
	}
	shares := make([]int, len(sampled))
	parallel.For(len(sampled), func(i int) { shares[i] = savingOn(sampled[i], i, total/samples) })
	for _, share := range shares {
		saved += share
	}
	return saved
}

// savingOn tries the nth of some sets of tiles from all over a file, and scales the saving to a number of bytes.
func savingOn(file []byte, nth, bytes int) int {
	const side, most = 32, 32
	img, problems := pixels.Open(file, diag.File(""))
	if problems != nil {
		return 0
	}
	var tiles []*pixels.Bitmap
	columns, rows := (img.Rect.Dx()+side-1)/side, (img.Rect.Dy()+side-1)/side
	step := (columns*rows-1)/most | 1
	for i := nth % step; i < columns*rows; i += step {
		if tile := pixels.NewBitmap(pixels.Crop(img, image.Rect(0, 0, side, side).Add(image.Pt(i%columns, i/columns).Mul(side)))); !tile.Blank {
			tiles = append(tiles, tile)
		}
	}
	size := func(tiles []*pixels.Bitmap) int {
		page := pixels.New(image.Pt(side, side*max(len(tiles), 1)))
		for i, tile := range tiles {
			pixels.Paste(page, image.Pt(0, i*side), tile.NRGBA)
		}
		return len(encode.Tight.PNG(page))
	}
	before, after := size(tiles), 0
	pages, exact := Pages(tiles)
	for _, page := range pages {
		after += size(page.Bitmaps)
	}
	if len(tiles) > 0 {
		after += before * len(exact) / len(tiles)
	}
	return bytes * max(before-after, 0) / before
}
