package jsonsheet

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"io"
	"math"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/memory"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

const maxFileBytes = 8 << 20

// A document is one JSON file, as TexturePacker, Aseprite and their imitators write it.
type document struct {
	Frames     list[jsonFrame]    `json:"frames"`
	Textures   list[jsonPage]     `json:"textures"` // several pages in one file, as for Phaser
	Animations list[list[string]] `json:"animations"`
	Meta       struct {
		App     string                      `json:"app"`
		Version jsontext.Value              `json:"version"`
		Image   located[string]             `json:"image"`
		Size    jsonRect                    `json:"size"`
		Layers  list[struct{ Name string }] `json:"layers"`
		Related list[string]                `json:"related_multi_packs"` // a file for each page, as for PixiJS
		Tags    list[jsonTag]               `json:"frameTags"`
		Slices  list[jsonSlice]             `json:"slices"`
	} `json:"meta"`

	text     *diag.Text
	problems diag.List
}

type jsonPage struct {
	Image  located[string] `json:"image"`
	Size   jsonRect        `json:"size"`
	Frames list[jsonFrame] `json:"frames"`
}

type jsonFrame struct {
	Filename  string         `json:"filename"`
	Frame     *jsonRect      `json:"frame"` // its size is the one before rotation
	Rotated   bool           `json:"rotated"`
	Trimmed   *bool          `json:"trimmed"`
	Kept      *jsonRect      `json:"spriteSourceSize"`
	Source    *jsonRect      `json:"sourceSize"`
	Pivot     *jsonFraction  `json:"pivot"`
	Anchor    *jsonFraction  `json:"anchor"`
	Duration  float64        `json:"duration"`
	Triangles jsontext.Value `json:"triangles"`
}

// Some packers write 2.0 for 2, or leave a fraction where they have scaled the art.
type jsonRect struct{ X, Y, W, H float32 }

func (r jsonRect) corner() image.Point { return nearest(float64(r.X), float64(r.Y)) }
func (r jsonRect) size() image.Point   { return nearest(float64(r.W), float64(r.H)) }

// nearest rounds. A number that is too large stays too large, so that the sheet's limit refuses it.
func nearest(x, y float64) image.Point {
	whole := func(v float64) int {
		return int(math.Round(max(min(v, 2*sheet.MaxCoordinate), -2*sheet.MaxCoordinate)))
	}
	return image.Pt(whole(x), whole(y))
}

func (r jsonRect) rect() image.Rectangle {
	return image.Rectangle{Max: r.size()}.Add(r.corner())
}

type jsonFraction struct{ X, Y float64 }

type jsonTag struct {
	Name, Direction string
	From, To        int32
	Repeat          jsontext.Value // Aseprite puts the number in quotes
}

type jsonSlice struct {
	Name string
	Keys list[struct {
		Frame  int32
		Bounds jsonRect
		Pivot  *jsonRect
	}]
}

// located is a value with its place in the file, and its key if it has one.
type located[T any] struct {
	value  T
	key    string
	offset int
}

func (l *located[T]) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	l.offset = int(decoder.InputOffset())
	return json.UnmarshalDecode(decoder, &l.value)
}

// A list is an array, or an object whose members keep their order.
type list[T any] []located[T]

var errTooLong = fmt.Errorf("a list has more than the limit of %d items", sheet.MaxFrames)

func (l *list[T]) UnmarshalJSONFrom(decoder *jsontext.Decoder) error {
	kind := decoder.PeekKind()
	if kind != '[' && kind != '{' {
		return json.UnmarshalDecode(decoder, new([]T)) // null, or else an error
	}
	_, err := decoder.ReadToken()
	for *l = (list[T]{}); err == nil && decoder.PeekKind() != ']' && decoder.PeekKind() != '}'; {
		if len(*l) == sheet.MaxFrames {
			return errTooLong
		}
		var item located[T]
		if kind == '{' {
			err = json.UnmarshalDecode(decoder, &item.key)
		}
		if err == nil {
			err = item.UnmarshalJSONFrom(decoder)
		}
		*l = append(*l, item)
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return err
}

// at is the position of the first token from an offset on.
func (d *document) at(offset int) diag.Pos {
	rest := strings.TrimLeft(d.text.Body[min(offset, len(d.text.Body)):], " \t\r\n,:")
	return diag.Pos{Text: d.text, Offset: len(d.text.Body) - len(rest)}
}

type documentKey struct {
	path string
	hash source.Hash
}

func loadDocument(files *source.Files, name string) *document {
	file := files.Read(name)
	if file.Problems != nil {
		return &document{problems: file.Problems}
	}
	return memo.Get(files.Content, documentKey{name, file.Hash}, func() *document {
		values := bytes.Count(file.Data, []byte(","))
		if len(file.Data) <= maxFileBytes && !files.Memory.Reserve(name, "frames", memory.Value*values) {
			return &document{problems: files.Memory.Refusal()}
		}
		return parseDocument(name, file.Data)
	})
}

func parseDocument(name string, data []byte) *document {
	d := &document{text: &diag.Text{Path: name}}
	if len(data) > maxFileBytes {
		d.problems.Add(diag.OverLimit, diag.File(name), "", "the sheet is larger than the limit of %d MiB", maxFileBytes>>20)
		return d
	}
	d.text.Body = source.Text(data)
	// Aseprite repeats a frame's name if the user's pattern for names has no number.
	if err := json.Unmarshal([]byte(d.text.Body), d, jsontext.AllowDuplicateNames(true), json.MatchCaseInsensitiveNames(true)); err != nil {
		return &document{problems: diag.List{d.explain(err)}}
	}
	if d.Frames == nil && d.Textures == nil {
		d.problems.Add(diag.BadSheet, diag.File(name), "", `this is not a sprite sheet: it has neither "frames" nor "textures"`)
	}
	return d
}

func (d *document) explain(err error) diag.Diagnostic {
	if conflict := diag.Conflict(d.text); conflict != nil {
		return conflict[0]
	}
	syntax, isSyntax := errors.AsType[*jsontext.SyntacticError](err)
	meaning, isMeaning := errors.AsType[*json.SemanticError](err)
	switch {
	case errors.Is(err, errTooLong):
		return diag.New(diag.OverLimit, diag.File(d.text.Path), "", "%v", errTooLong)
	case isSyntax && !errors.Is(err, io.ErrUnexpectedEOF):
		return diag.New(diag.BadSheet, diag.Pos{Text: d.text, Offset: int(syntax.ByteOffset)}, "", "this is not valid JSON: %v", syntax.Err)
	case isMeaning && !isSyntax:
		return diag.New(diag.BadSheet, d.at(int(meaning.ByteOffset)), string(meaning.JSONPointer), "a sprite sheet cannot have this value here")
	}
	return diag.New(diag.BadSheet, d.at(len(d.text.Body)), "", "the file is empty or cut short")
}
