package prepared

import (
	"strconv"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/bundle"
)

// A hole is an empty array in the encoder's output, and what belongs in it.
type hole struct {
	end        int
	cells      Cells
	properties Properties
}

// Encode returns the document, with a final newline. Cells and properties are
// most of it, so they bypass the encoder, which would check them byte by byte.
func (m *Map) Encode(pretty bool) ([]byte, error) {
	var holes []hole
	size := 0
	leave := func(encoder *jsontext.Encoder, h hole) error {
		err := encoder.WriteValue(jsontext.Value("[]"))
		h.end, size = int(encoder.OutputOffset()), size+3*len(h.cells)+80*len(h.properties)
		holes = append(holes, h)
		return err
	}
	frame, err := json.Marshal(m, jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true), json.WithMarshalers(json.JoinMarshalers(
		json.MarshalToFunc(func(encoder *jsontext.Encoder, c *Cells) error { return leave(encoder, hole{cells: *c}) }),
		json.MarshalToFunc(func(encoder *jsontext.Encoder, p *Properties) error { return leave(encoder, hole{properties: *p}) }),
	)))
	if err != nil {
		return nil, err
	}
	out, start := make(jsontext.Value, 0, len(frame)+size), 0
	for _, h := range holes {
		if out, start = append(out, frame[start:h.end-2]...), h.end; h.cells != nil {
			out = appendCells(out, h.cells)
		} else {
			out = appendTyped(out, h.properties, true)
		}
	}
	if out = append(out, frame[start:]...); pretty {
		err = out.Indent(jsontext.WithIndent("  "))
	}
	return append(out, '\n'), err
}

func appendCells(out []byte, cells Cells) []byte {
	out = append(out, '[')
	for _, kind := range cells {
		if kind == bundle.NoKind {
			out = append(out, '0', ',')
		} else {
			out = append(strconv.AppendUint(out, uint64(kind)+1, 10), ',')
		}
	}
	out[len(out)-1] = ']' // a level has at least one cell
	return out
}
