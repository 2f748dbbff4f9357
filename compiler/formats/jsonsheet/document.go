package jsonsheet

import (
	"fmt"
	"image"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// A document is one JSON file, as TexturePacker, Aseprite and their imitators write it.
type document struct {
	Frames     list[jsonFrame]    `json:"frames"`
	Textures   list[jsonPage]     `json:"textures"` // several pages in one file, as for Phaser
	Animations list[list[string]] `json:"animations"`
	Meta       struct {
		App     string                      `json:"app"`
		Version jsontext.Value              `json:"version"`
		Image   source.Located[string]      `json:"image"`
		Size    jsonRect                    `json:"size"`
		Layers  list[struct{ Name string }] `json:"layers"`
		Related list[string]                `json:"related_multi_packs"` // a file for each page, as for PixiJS
		Tags    list[jsonTag]               `json:"frameTags"`
		Slices  list[jsonSlice]             `json:"slices"`
	} `json:"meta"`

	text *diag.Text
}

type jsonPage struct {
	Image  source.Located[string] `json:"image"`
	Size   jsonRect               `json:"size"`
	Frames list[jsonFrame]        `json:"frames"`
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

// An item of a list has a key if the list is an object.
type item[T any] struct {
	source.Located[T]
	key string
}

// A list is an array, or an object whose members keep their order.
type list[T any] []item[T]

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
		var next item[T]
		if kind == '{' {
			err = json.UnmarshalDecode(decoder, &next.key)
		}
		if err == nil {
			err = next.UnmarshalJSONFrom(decoder)
		}
		*l = append(*l, next)
	}
	if err == nil {
		_, err = decoder.ReadToken()
	}
	return err
}

func (d *document) at(offset int) diag.Pos { return source.JSONPos(d.text, offset) }
