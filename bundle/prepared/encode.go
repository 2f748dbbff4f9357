package prepared

import (
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/bundle"
)

// A hole is an empty array that the JSON encoder wrote in place of a long one, and the function that writes the real array.
type hole struct {
	end  int
	fill func(out []byte) []byte
}

// Encode returns the document, with a final newline. Cells, objects and properties are
// most of it, so they bypass the encoder, which would check them byte by byte.
func (m *Map) Encode(pretty bool) ([]byte, error) {
	var holes []hole
	size := 0
	leave := func(encoder *jsontext.Encoder, bytes int, fill func([]byte) []byte) error {
		err := encoder.WriteValue(jsontext.Value("[]"))
		holes = append(holes, hole{int(encoder.OutputOffset()), fill})
		size += bytes
		return err
	}
	frame, err := json.Marshal(m, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true), json.WithMarshalers(json.JoinMarshalers(
		json.MarshalToFunc(func(e *jsontext.Encoder, c *Cells) error { return leave(e, c.size(), c.appendTo) }),
		json.MarshalToFunc(func(e *jsontext.Encoder, o *Objects) error { return leave(e, 320*len(o.list), o.appendTo) }),
		json.MarshalToFunc(func(e *jsontext.Encoder, p *Properties) error { return leave(e, 70*len(*p), p.appendTo) }),
	)))
	if err != nil {
		return nil, err
	}
	out := make(jsontext.Value, 0, len(frame)+size+1)
	start := 0
	for _, h := range holes {
		out = h.fill(append(out, frame[start:h.end-len("[]")]...))
		start = h.end
	}
	out = append(out, frame[start:]...)
	if pretty {
		err = out.Indent(jsontext.WithIndent("  "))
	}
	return append(out, '\n'), err
}

// size is how many bytes the cells take as JSON.
func (c Cells) size() int {
	size := 1 + 2*len(c)
	for _, kind := range c {
		for limit := int32(9); kind >= limit; limit = 10*limit + 9 {
			size++
		}
	}
	return size
}

func (c Cells) appendTo(out []byte) []byte {
	out = append(out, '[')
	for _, kind := range c {
		if kind == bundle.NoKind {
			out = append(out, '0', ',')
		} else {
			out = append(strconv.AppendUint(out, uint64(kind)+1, 10), ',')
		}
	}
	out[len(out)-1] = ']' // a level has at least one cell
	return out
}
