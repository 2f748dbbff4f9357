package jsonsheet

import (
	"errors"
	"fmt"
	"image"
	"io"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
)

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

	text *diag.Text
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

type jsonRect struct{ X, Y, W, H float32 }

func (r jsonRect) corner() image.Point { return sheet.Round(float64(r.X), float64(r.Y)) }
func (r jsonRect) size() image.Point   { return sheet.Round(float64(r.W), float64(r.H)) }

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

func (d *document) explain(err error) diag.Diagnostic {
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
