package deployconfig

import (
	"errors"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// A Rule is one entry of "files": a bare glob, or globs and where their files go.
type Rule struct {
	Src  []string // a leading "!" takes away files that earlier globs chose
	Dest *string
	Bare bool // it was only a string, so files keep their place under rootDir
}

// UnmarshalJSON accepts each form that roku-deploy does.
func (r *Rule) UnmarshalJSON(data []byte) error {
	var entry struct {
		Src  jsontext.Value `json:"src"`
		Dest *string        `json:"dest"`
	}
	*r = Rule{}
	switch jsontext.Value(data).Kind() {
	case 'n', 'f':
		return nil
	case '"':
		r.Bare = true
		entry.Src = data
	default:
		if err := json.Unmarshal(data, &entry); err != nil || entry.Src == nil {
			return errWrongKind
		}
	}
	r.Dest = entry.Dest
	if entry.Src.Kind() == '"' {
		entry.Src = jsontext.Value("[" + string(entry.Src) + "]")
	}
	if json.Unmarshal(entry.Src, &r.Src) != nil {
		return errWrongKind
	}
	return nil
}

var errWrongKind = errors.New("wrong kind of value")

// Text is a string, which people write as a number when it is all digits.
type Text string

// UnmarshalJSON accepts a string or a number.
func (t *Text) UnmarshalJSON(data []byte) error {
	if jsontext.Value(data).Kind() == '0' {
		*t = Text(data)
		return nil
	}
	return json.Unmarshal(data, (*string)(t))
}
