package tmx

import (
	"bytes"
	"encoding/base64"
	"encoding/binary"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"slices"
	"strings"
	"sync"

	"github.com/klauspost/compress/gzip"
	"github.com/klauspost/compress/zlib"
	"github.com/klauspost/compress/zstd"

	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
)

// chunks reads a tile layer's data. A finite layer is one chunk.
func (r *reader) chunks(layer *element) []Chunk {
	data := layer.child("data")
	if data == nil {
		if !r.isXML {
			r.report(diag.BadCellData, layer, "the tile layer has no data")
		}
		return nil
	}
	var chunks []Chunk
	corner := r.position(layer, scene.MaxCoordinate)
	add := func(e, cells *element, corner image.Point) {
		size := image.Pt(r.count(e, "width"), r.count(e, "height"))
		before := r.cells
		r.cells = min(before+size.X*size.Y, scene.MaxCells+1)
		if r.cells > scene.MaxCells {
			if before <= scene.MaxCells {
				r.report(diag.OverLimit, layer, "the map's layers have more than the limit of %d cells", scene.MaxCells)
			}
			return
		}
		chunks = append(chunks, Chunk{
			Bounds: image.Rectangle{Min: corner, Max: corner.Add(size)}, At: r.at(cells),
			encoding: data.get("encoding"), compression: data.get("compression"), text: cells.text, listed: cells.cells,
		})
	}
	for chunk := range data.children("chunk") {
		add(chunk, chunk, corner.Add(r.position(chunk, scene.MaxCoordinate)))
	}
	if data.first == nil && (!r.infinite || data.cells != nil || strings.TrimSpace(data.text) != "") {
		add(layer, data, corner)
	}
	return chunks
}

// GIDs decodes the cells. They are signed, so that the caller can put its own numbers in their place.
func (c *Chunk) GIDs() (gids []int32, err error) {
	count := c.Bounds.Dx() * c.Bounds.Dy()
	switch c.encoding {
	case "":
		gids = slices.Clone(c.listed)
	case "csv":
		gids, err = decodeCSV(c.text, count)
	case "base64":
		gids, err = decodeBinary(c.text, c.compression, count)
	default:
		err = fmt.Errorf("the encoding %.40q is not csv or base64", c.encoding)
	}
	switch {
	case err != nil:
		return nil, err
	case len(gids) > count:
		return nil, fmt.Errorf("the data has more than the %d cells that its width and height call for", count)
	case len(gids) < count:
		return nil, fmt.Errorf("the data has %d cells, but its width and height call for %d", len(gids), count)
	}
	return gids, nil
}

// fourEmpty is passed in one step, since most cells of most layers are empty.
const fourEmpty = "0,0,0,0,"

// decodeCSV stops once it has more cells than count. It is written for speed, since most of a map's bytes are cells.
func decodeCSV(text string, count int) ([]int32, error) {
	gids := make([]int32, 0, min(count, len(text)/2)+1)
	for i := 0; i < len(text) && len(gids) <= count; i++ {
		if strings.HasPrefix(text[i:], fourEmpty) {
			gids = append(gids, 0, 0, 0, 0)
			i += len(fourEmpty) - 1
			continue
		}
		if c := text[i]; c == ',' || c <= ' ' {
			continue
		}
		start, gid := i, uint64(0)
		for ; i < len(text) && text[i]-'0' <= 9 && gid <= math.MaxUint32; i++ {
			gid = gid*10 + uint64(text[i]-'0')
		}
		if gid > math.MaxUint32 || i < len(text) && text[i] != ',' && text[i] > ' ' {
			field, _, _ := strings.Cut(text[start:], ",")
			return nil, fmt.Errorf("cell number %d is %.20q, not a tile number", len(gids)+1, strings.TrimSpace(field))
		}
		gids = append(gids, int32(gid))
	}
	return gids, nil
}

func decodeBase64(text string) ([]byte, error) {
	return base64.StdEncoding.DecodeString(strings.Join(strings.Fields(text), ""))
}

// decodeBinary never inflates more than one cell past count.
func decodeBinary(text, compression string, count int) ([]int32, error) {
	packed, err := decodeBase64(text)
	if err != nil {
		return nil, fmt.Errorf("the data is not valid base64: %w", err)
	}
	inflater := inflaters.Get().(*inflater)
	defer inflaters.Put(inflater)
	stream, err := inflater.open(compression, bytes.NewReader(packed))
	gids := make([]int32, 0, count+1)
	for held := 0; err == nil && len(gids) <= count; {
		var n int
		n, err = stream.Read(inflater.block[held:])
		block := inflater.block[:held+n]
		for ; len(block) >= 4 && len(gids) <= count; block = block[4:] {
			gids = append(gids, int32(binary.LittleEndian.Uint32(block)))
		}
		held = copy(inflater.block[:], block)
		if held > 0 && errors.Is(err, io.EOF) && len(gids) <= count {
			return nil, errors.New("the data ends in the middle of a cell")
		}
	}
	if err != nil && !errors.Is(err, io.EOF) {
		return nil, fmt.Errorf("the data cannot be decompressed: %w", err)
	}
	return gids, nil
}

// An inflater is reused, since making a decompressor costs more than reading a small layer.
type inflater struct {
	zlib  io.ReadCloser
	gzip  gzip.Reader
	zstd  *zstd.Decoder
	block [8 << 10]byte
}

var inflaters = sync.Pool{New: func() any { return new(inflater) }}

func (f *inflater) open(compression string, packed io.Reader) (stream io.Reader, err error) {
	switch compression {
	case "":
		return packed, nil
	case "gzip":
		return &f.gzip, f.gzip.Reset(packed)
	case "zlib":
		if f.zlib != nil {
			return f.zlib, f.zlib.(zlib.Resetter).Reset(packed, nil)
		}
		f.zlib, err = zlib.NewReader(packed)
		return f.zlib, err
	case "zstd":
		if f.zstd != nil {
			return f.zstd, f.zstd.Reset(packed)
		}
		f.zstd, err = zstd.NewReader(packed, zstd.WithDecoderConcurrency(1), zstd.WithDecoderMaxWindow(4*scene.MaxCells))
		return f.zstd, err
	}
	return nil, fmt.Errorf("the compression %.40q is not gzip, zlib or zstd", compression)
}
