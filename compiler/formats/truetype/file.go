package truetype

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strings"

	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// A table is a part of a font file. Its numbers are big-endian. Reading past its end gives zeros.
type table []byte

func (t table) from(offset int) table { return t[min(offset, len(t)):] }

func (t table) first(length int) table { return t[:min(length, len(t))] }

func (t table) u16(offset int) int {
	if offset+2 > len(t) {
		return 0
	}
	return int(binary.BigEndian.Uint16(t[offset:]))
}

func (t table) i16(offset int) int { return int(int16(t.u16(offset))) }

func (t table) u32(offset int) int { return t.u16(offset)<<16 | t.u16(offset+2) }

// follow returns the table that the 16-bit offset at some place leads to.
func (t table) follow(at int) table { return t.from(t.u16(at)) }

// records returns the items, of some size each, of a list that starts with its 16-bit count.
func (t table) records(size int) []table {
	return slices.Collect(slices.Chunk(t.from(2).first(size*t.u16(0)), size))
}

// Where some fields lie in their tables.
const (
	headLongOffsets = 50
	hheaAscent      = 4
	hheaMetrics     = 34
	maxpGlyphs      = 4
	os2Flags        = 62
	os2TypoAscent   = 68 // then the descent and the line gap, as in hhea
	os2WinAscent    = 74
	os2WinDescent   = 76
	glyfLeft        = 2
)

// A file is an OpenType font. Package sfnt finds its glyphs and their outlines.
type file struct {
	*sfnt.Font
	tables map[string]table
	buffer sfnt.Buffer
}

// An outline is a glyph in the font's units, with y pointing down from the baseline.
type outline struct {
	segments []sfnt.Segment
	left     int // is added to each x
	advance  int
}

func parseFile(data table) (*file, error) {
	const headerBytes, entryBytes = 12, 16
	switch signature := string(data.first(4)); signature {
	case "\x00\x01\x00\x00", "true", "OTTO":
	case "wOFF", "wOF2":
		return nil, errors.New("this is a WOFF font for the web; use the TTF or OTF that it was made from")
	case "ttcf":
		return nil, errors.New("this is a collection of fonts; save the one that you want as a TTF or OTF")
	default:
		return nil, errors.New("this is not a TTF or OTF font")
	}
	f := &file{tables: map[string]table{}}
	for i := range data.u16(4) {
		entry := data.from(headerBytes + i*entryBytes)
		offset, length := entry.u32(8), entry.u32(12)
		if len(entry) < entryBytes || offset+length > len(data) {
			return nil, errors.New("the font is cut short or damaged")
		}
		f.tables[string(entry[:4])] = data[offset:][:length]
	}
	if len(f.tables["glyf"]) == 0 && f.tables["CFF "] == nil {
		return nil, errors.New("the font has neither TrueType nor CFF outlines; a font of bitmaps, or a variable OTF, cannot be drawn")
	}
	var err error
	f.Font, err = sfnt.Parse(f.essentials())
	if err != nil {
		return nil, fmt.Errorf("the font is damaged: %s", strings.TrimPrefix(err.Error(), "sfnt: "))
	}
	return f, nil
}

// essentials returns a font file with only the tables that outlines need, each cut to its proper length.
// Package sfnt refuses a font for flaws that other programs overlook, and that free fonts often have:
// tables that are padded or out of order, or a kind of kerning or of glyph names that it does not know.
func (f *file) essentials() []byte {
	t := f.tables
	signature, maxpBytes := "\x00\x01\x00\x00", 32
	if len(t["glyf"]) == 0 {
		signature, maxpBytes = "OTTO", 6
	}
	noNames := append([]byte{0, 3}, make([]byte, 30)...)
	kept := []struct {
		tag     string
		content table
	}{
		{"CFF ", t["CFF "]}, {"cmap", t["cmap"]}, {"glyf", t["glyf"]}, {"head", t["head"].first(54)}, {"hhea", t["hhea"].first(36)},
		{"hmtx", t["hmtx"].first(4 * t["hhea"].u16(hheaMetrics))},
		{"loca", t["loca"].first(f.offsetBytes() * (t["maxp"].u16(maxpGlyphs) + 1))},
		{"maxp", t["maxp"].first(maxpBytes)}, {"post", noNames},
	}
	directory := append([]byte(signature), 0, byte(len(kept)), 0, 0, 0, 0, 0, 0)
	start := len(directory) + 16*len(kept)
	var body []byte
	for _, k := range kept {
		directory = append(append(directory, k.tag...), 0, 0, 0, 0) // the checksum is not read
		directory = binary.BigEndian.AppendUint32(directory, uint32(start+len(body)))
		directory = binary.BigEndian.AppendUint32(directory, uint32(len(k.content)))
		body = append(body, k.content...)
		body = append(body, make([]byte, 4-len(body)%4)...)
	}
	return append(directory, body...)
}

// offsetBytes is the size of an entry of the table that says where each TrueType glyph starts.
func (f *file) offsetBytes() int {
	if f.tables["head"].u16(headLongOffsets) != 0 {
		return 4
	}
	return 2
}

// lineMetrics chooses among the font's three sets of them as FreeType does.
func (f *file) lineMetrics() (ascent, descent, lineGap int) {
	const useTypoMetrics = 1 << 7
	os2, metrics := f.tables["OS/2"], f.tables["hhea"].from(hheaAscent)
	if os2.u16(os2Flags)&useTypoMetrics != 0 || metrics.u32(0) == 0 {
		metrics = os2.from(os2TypoAscent)
	}
	if metrics.u32(0) == 0 {
		return os2.u16(os2WinAscent), os2.u16(os2WinDescent), 0
	}
	descent = metrics.i16(2)
	return metrics.i16(0), max(descent, -descent), metrics.i16(4) // some fonts give the descent the wrong sign
}

// glyphFor returns 0 if the font lacks a character.
func (f *file) glyphFor(c rune) int {
	const symbolArea = 0xF000 // where a font that calls itself a symbol font keeps its 256 characters
	index, _ := f.GlyphIndex(&f.buffer, c)
	if index == 0 && c < 256 && f.isSymbolFont() {
		index, _ = f.GlyphIndex(&f.buffer, symbolArea+c)
	}
	return int(index)
}

func (f *file) isSymbolFont() bool {
	const windows, symbol = 3, 0
	return slices.ContainsFunc(f.tables["cmap"].from(2).records(8), func(r table) bool { return r.u16(0) == windows && r.u16(2) == symbol })
}

func (f *file) outline(index int) (outline, error) {
	// At this size, one 64th of a pixel is one unit of the font, so nothing is rounded.
	segments, err := f.LoadGlyph(&f.buffer, sfnt.GlyphIndex(index), fixed.Int26_6(f.UnitsPerEm()), nil)
	if err != nil {
		return outline{}, errors.New(strings.TrimPrefix(err.Error(), "sfnt: "))
	}
	// The glyphs past the last full record share its advance, and list only their left side bearings.
	hmtx, full := f.tables["hmtx"], f.tables["hhea"].u16(hheaMetrics)
	o := outline{segments: slices.Clone(segments), advance: hmtx.u16(4 * min(index, full-1))}
	bearing := hmtx.i16(4*index + 2)
	if index >= full {
		bearing = hmtx.i16(4*full + 2*(index-full))
	}
	// A TrueType glyph is drawn with its left edge at its bearing, even if its points say otherwise.
	if glyf := f.tables["glyf"]; len(glyf) > 0 {
		start := 2 * f.tables["loca"].u16(2*index)
		if f.offsetBytes() == 4 {
			start = f.tables["loca"].u32(4 * index)
		}
		o.left = bearing - glyf.from(start).i16(glyfLeft)
	}
	return o, nil
}
