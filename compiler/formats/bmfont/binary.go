package bmfont

import (
	"encoding/binary"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"
)

const binaryMark = "BMF"

// A field is a little-endian number in a record of the binary form.
type field struct {
	name   string
	bytes  int
	signed bool
}

// A block of the binary form holds records, each of which has the fields of one tag.
type block struct {
	tag     string
	repeats bool
	fields  []field
}

const pagesBlock = 3

var blocks = map[byte]block{
	1: {"info", false, []field{{"size", 2, true}, {"flags", 1, false}, {"charset", 1, false}}},
	2: {"common", false, []field{
		{"lineHeight", 2, false}, {"base", 2, false}, {"scaleW", 2, false}, {"scaleH", 2, false},
		{"pages", 2, false}, {"flags", 1, false}, {"alphaChnl", 1, false},
	}},
	4: {"char", true, []field{
		{"id", 4, true}, {"x", 2, false}, {"y", 2, false}, {"width", 2, false}, {"height", 2, false},
		{"xoffset", 2, true}, {"yoffset", 2, true}, {"xadvance", 2, true}, {"page", 1, false}, {"chnl", 1, false},
	}},
	5: {"kerning", true, []field{{"first", 4, true}, {"second", 4, true}, {"amount", 2, true}}},
}

// BMFont counts the bits of a byte from its highest, and other programs from its lowest. So each mask has both.
const (
	unicodeFlag = 0b0100_0010
	packedFlag  = 0b1000_0001
)

// charsetNames has the names that the text form gives to Windows' numbers.
var charsetNames = map[int]string{
	0: "ANSI", 77: "MAC", 161: "GREEK", 162: "TURKISH", 163: "VIETNAMESE", 177: "HEBREW",
	178: "ARABIC", 186: "BALTIC", 204: "RUSSIAN", 222: "THAI", 238: "EASTEUROPE", 255: "OEM",
}

var errCutShort = errors.New("it is cut short")

// binaryTags calls visit with each record.
func binaryTags(data []byte, visit func(tag)) error {
	const version, headerBytes = 3, 5
	data = data[len(binaryMark):]
	if len(data) > 0 && data[0] != version {
		return fmt.Errorf("it is of version %d, and tilebake reads version %d", data[0], version)
	}
	for data = data[min(1, len(data)):]; len(data) > 0; {
		if len(data) < headerBytes || int(binary.LittleEndian.Uint32(data[1:])) > len(data)-headerBytes {
			return errCutShort
		}
		kind, content := data[0], data[headerBytes:][:binary.LittleEndian.Uint32(data[1:])]
		data = data[headerBytes+len(content):]
		var err error
		if b, known := blocks[kind]; known {
			err = b.visitRecords(content, visit)
		} else if kind == pagesBlock {
			for name := range strings.SplitSeq(strings.TrimRight(string(content), "\x00"), "\x00") {
				visit(tag{name: "page"}.with("file", name))
			}
		} else {
			err = fmt.Errorf("it has a block of the unknown type %d", kind)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

func (b block) visitRecords(content []byte, visit func(tag)) error {
	size := 0
	for _, f := range b.fields {
		size += f.bytes
	}
	if !b.repeats && len(content) > size { // the fields that follow are not needed
		content = content[:size]
	}
	if len(content)%size != 0 {
		return errCutShort
	}
	for record := range slices.Chunk(content, size) {
		visit(b.read(record))
	}
	return nil
}

func (b block) read(record []byte) tag {
	t := tag{name: b.tag}
	for _, f := range b.fields {
		var padded [8]byte
		copy(padded[:], record[:f.bytes])
		record = record[f.bytes:]
		number := int(binary.LittleEndian.Uint64(padded[:]))
		if bits := 8 * f.bytes; f.signed && number >= 1<<(bits-1) {
			number -= 1 << bits
		}
		switch f.name {
		case "flags":
			t = t.with("unicode", flag(number&unicodeFlag != 0)).with("packed", flag(number&packedFlag != 0))
		case "charset":
			t = t.with(f.name, charsetNames[number])
		default:
			t = t.with(f.name, strconv.Itoa(number))
		}
	}
	return t
}
