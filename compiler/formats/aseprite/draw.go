package aseprite

import (
	"bytes"
	"cmp"
	"encoding/binary"
	"errors"
	"image"
	"image/color"
	"io"
	"math/bits"
	"slices"

	"github.com/klauspost/compress/zlib"
)

// Draw returns a frame, cut down to the part of the canvas that its cels cover.
func (f *File) Draw(frame int) (*image.NRGBA, error) {
	return f.drawGroup(&f.Frames[frame], nil, f.Frames[frame].cels, f.bounds(frame))
}

func (f *File) bounds(frame int) (covered image.Rectangle) {
	for _, c := range f.Frames[frame].cels {
		covered = covered.Union(c.bounds().Intersect(image.Rectangle{Max: f.Size}))
	}
	return covered
}

// An item is one thing to blend: a cel, or a group with all the cels in it.
type item struct {
	layer *layer
	z     int
	cels  []*cel
}

// drawGroup draws the cels that lie in a group, or with none the whole frame.
func (f *File) drawGroup(frame *Frame, group *layer, cels []*cel, bounds image.Rectangle) (*image.NRGBA, error) {
	canvas := image.NewNRGBA(bounds)
	for _, it := range f.plan(group, cels) {
		var img *image.NRGBA
		var err error
		opacity := it.layer.opacity
		if c := it.cels[0]; c.layer == it.layer {
			img, err = f.celImage(frame, c, bounds)
			opacity = times(c.opacity, opacity)
		} else {
			img, err = f.drawGroup(frame, it.layer, it.cels, bounds)
		}
		if err != nil {
			return nil, err
		}
		blend(canvas, img, it.layer.blend, opacity)
	}
	return canvas, nil
}

// plan orders what a group holds, from the back.
func (f *File) plan(group *layer, cels []*cel) (items []*item) {
	byLayer := map[*layer]*item{}
	for _, c := range cels {
		l, z := c.layer, c.z
		for f.flags&groupsAreComposed != 0 && l.parent != group {
			l, z = l.parent, 0
		}
		if byLayer[l] == nil {
			byLayer[l] = &item{layer: l, z: z}
			items = append(items, byLayer[l])
		}
		byLayer[l].cels = append(byLayer[l].cels, c)
	}
	rank := func(it *item) int {
		if it.layer.background { // no z-index takes a cel behind it
			return -1 << 20
		}
		return it.layer.order + it.z
	}
	slices.SortStableFunc(items, func(a, b *item) int { return cmp.Or(rank(a)-rank(b), a.z-b.z) })
	return items
}

// celImage covers at least the part of a cel that lies within bounds.
func (f *File) celImage(frame *Frame, c *cel, bounds image.Rectangle) (*image.NRGBA, error) {
	data, err := c.inflate()
	switch {
	case err != nil:
		return nil, err
	case c.tileset != nil:
		return f.tilemapImage(frame, c, data, bounds)
	case f.pixelBytes == 4:
		return &image.NRGBA{Pix: data, Stride: 4 * c.size.X, Rect: c.bounds()}, nil
	}
	img := image.NewNRGBA(c.bounds())
	for i := range c.size.X * c.size.Y {
		pixel := f.pixel(frame, c.layer, data, i)
		*(*[4]byte)(img.Pix[4*i:]) = [4]byte{pixel.R, pixel.G, pixel.B, pixel.A}
	}
	return img, nil
}

func (f *File) pixel(frame *Frame, l *layer, data []byte, i int) color.NRGBA {
	switch p := data[i*f.pixelBytes:]; {
	case f.pixelBytes == 4:
		return color.NRGBA{p[0], p[1], p[2], p[3]}
	case f.pixelBytes == 2:
		return color.NRGBA{p[0], p[0], p[0], p[1]}
	case p[0] == f.transparent && !l.background:
		return color.NRGBA{}
	default:
		return frame.palette[p[0]]
	}
}

func (f *File) tilemapImage(frame *Frame, c *cel, cells []byte, bounds image.Rectangle) (*image.NRGBA, error) {
	tiles, err := c.tileset.pixels()
	if err != nil {
		return nil, err
	}
	img := image.NewNRGBA(c.bounds().Intersect(bounds))
	size, unit, masks := c.tileset.size, len(cells)/(c.size.X*c.size.Y), c.masks
	for y := img.Rect.Min.Y; y < img.Rect.Max.Y; y++ {
		for x := img.Rect.Min.X; x < img.Rect.Max.X; x++ {
			at := image.Pt(x, y).Sub(c.at)
			var padded [4]byte
			copy(padded[:unit], cells[unit*(at.Y/size.Y*c.size.X+at.X/size.X):])
			cell := binary.LittleEndian.Uint32(padded[:])
			tile := int((cell & masks.index) >> bits.TrailingZeros32(masks.index))
			u, v := at.X%size.X, at.Y%size.Y
			if cell&masks.flipX != 0 {
				u = size.X - 1 - u
			}
			if cell&masks.flipY != 0 {
				v = size.Y - 1 - v
			}
			if cell&masks.diagonal != 0 {
				u, v = v, u
			}
			if tile < c.tileset.count && (tile != 0 || !c.tileset.zeroIsAir) && u < size.X && v < size.Y {
				img.SetNRGBA(x, y, f.pixel(frame, c.layer, tiles, (tile*size.Y+v)*size.X+u))
			}
		}
	}
	return img, nil
}

// Pixels or cells as the file stores them.
type stored struct {
	data   []byte
	length int // once inflated
	raw    bool
	offset int
}

// inflate returns bytes that must not be changed, as they may be the file's.
func (s stored) inflate() ([]byte, error) {
	const bestRatio = 1032 // of deflate
	damaged := &Error{Offset: s.offset, Reason: "the pixels are cut short or damaged"}
	switch {
	case s.raw && len(s.data) >= s.length:
		return s.data[:s.length], nil
	case s.raw || s.length/bestRatio > len(s.data):
		return nil, damaged
	}
	reader, err := zlib.NewReader(bytes.NewReader(s.data))
	if err != nil {
		return nil, damaged
	}
	data := make([]byte, s.length)
	if _, err := io.ReadFull(reader, data); err != nil {
		return nil, damaged
	}
	// The checksum is met only on reading past the end.
	if _, err := reader.Read(make([]byte, 1)); errors.Is(err, zlib.ErrChecksum) {
		return nil, damaged
	}
	return data, nil
}
