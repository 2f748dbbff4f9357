// Package sparrow parses the XML sheets of Sparrow and Starling, which Adobe Animate and Kenney's packs use too.
package sparrow

import (
	"encoding/xml"
	"errors"
	"fmt"
	"image"
	"io"
	"strconv"
	"strings"

	"tilebake/compiler/art/page"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/atlas"
	"tilebake/compiler/support/pixels"
)

// Format is for package atlas.
var Format = atlas.Format{
	Recognises: func(text *diag.Text) bool { return strings.Contains(text.Body, "<TextureAtlas") },
	Parse:      parse,
}

type textureAtlas struct {
	ImagePath string  `xml:"imagePath,attr"`
	Width     float64 `xml:"width,attr"`
	Height    float64 `xml:"height,attr"`
}

type subTexture struct {
	Name    string   `xml:"name,attr"`
	X       float64  `xml:"x,attr"`
	Y       float64  `xml:"y,attr"`
	Width   *float64 `xml:"width,attr"` // on the page, so after rotation
	Height  *float64 `xml:"height,attr"`
	Rotated bool     `xml:"rotated,attr"` // a quarter turn clockwise
	FlipX   bool     `xml:"flipX,attr"`
	FlipY   bool     `xml:"flipY,attr"`

	// The frame before it was trimmed, measured from the corner of what was kept.
	FrameX      float64 `xml:"frameX,attr"`
	FrameY      float64 `xml:"frameY,attr"`
	FrameWidth  float64 `xml:"frameWidth,attr"`
	FrameHeight float64 `xml:"frameHeight,attr"`

	PivotX *float64 `xml:"pivotX,attr"`
	PivotY *float64 `xml:"pivotY,attr"`
}

type parser struct {
	atlas.Description
	frames int
	pivots map[string]*image.Point // by the frame's name without its number
}

func parse(text *diag.Text) *atlas.Description {
	decoder := xml.NewDecoder(strings.NewReader(text.Body))
	decoder.Strict = false // Animate writes & as it is
	// The text has been decoded already, whatever its first line says.
	decoder.CharsetReader = func(_ string, input io.Reader) (io.Reader, error) { return input, nil }
	p := parser{pivots: map[string]*image.Point{}}
	for p.frames <= sheet.MaxFrames && len(p.Pages) <= sheet.MaxFrames {
		at := diag.Pos{Text: text, Offset: int(decoder.InputOffset())}
		token, err := decoder.Token()
		if element, ok := token.(xml.StartElement); ok {
			err = p.element(element, at)
		}
		switch {
		case errors.Is(err, io.EOF) && p.frames == 0 && strings.Contains(text.Body, " x="):
			return atlas.Unknown(text) // TexturePacker's own XML has the same root
		case errors.Is(err, io.EOF):
			return &p.Description
		case err != nil:
			return atlas.Refuse(diag.BadSheet, at, "cannot read the sheet: %v", err)
		}
	}
	return atlas.Refuse(diag.OverLimit, diag.File(text.Path), "frames: more than the limit of %d", sheet.MaxFrames)
}

func (p *parser) element(element xml.StartElement, at diag.Pos) error {
	switch element.Name.Local {
	case "TextureAtlas":
		var given textureAtlas
		err := decodeAttributes(element, &given)
		p.Pages = append(p.Pages, sheet.Page{Image: page.Ref{File: given.ImagePath, Size: sheet.Round(given.Width, given.Height), At: at}})
		return err
	case "SubTexture":
		var given subTexture
		if err := decodeAttributes(element, &given); err != nil {
			return err
		}
		if p.Pages == nil || given.Width == nil || given.Height == nil || *given.Width < 0 || *given.Height < 0 {
			return errors.New("a SubTexture needs a width and a height, and a TextureAtlas around it")
		}
		last := &p.Pages[len(p.Pages)-1]
		last.Regions = append(last.Regions, p.region(given, at))
		p.frames++
	}
	return nil
}

// decodeAttributes leaves an element's children for the caller.
func decodeAttributes(element xml.StartElement, into any) error {
	err := xml.NewTokenDecoder(&tokens{element, element.End()}).Decode(into)
	if wrong, ok := errors.AsType[*strconv.NumError](err); ok {
		return fmt.Errorf("a %s cannot have the value %q", element.Name.Local, wrong.Num)
	}
	return err
}

type tokens []xml.Token

func (t *tokens) Token() (xml.Token, error) {
	if len(*t) == 0 {
		return nil, io.EOF
	}
	first := (*t)[0]
	*t = (*t)[1:]
	return first, nil
}

func (p *parser) region(given subTexture, at diag.Pos) sheet.Region {
	size := sheet.Round(*given.Width, *given.Height)
	made := sheet.Region{Name: given.Name, At: at, Rect: image.Rectangle{Max: size}.Add(sheet.Round(given.X, given.Y))}
	if given.Rotated {
		made.Upright = pixels.Diagonal | pixels.Vertical
		size = image.Pt(size.Y, size.X)
	}
	made.Size = size
	if given.FrameWidth > 0 && given.FrameHeight > 0 {
		made.Size = sheet.Round(given.FrameWidth, given.FrameHeight)
		made.Offset = sheet.Round(-given.FrameX, -given.FrameY)
	}
	// HaxeFlixel's sheets may show one picture both ways round.
	if given.FlipX {
		made.Upright ^= pixels.Horizontal
		made.Offset.X = made.Size.X - size.X - made.Offset.X
	}
	if given.FlipY {
		made.Upright ^= pixels.Vertical
		made.Offset.Y = made.Size.Y - size.Y - made.Offset.Y
	}
	// Animate gives the pivot of an animation with its first frame only.
	animation := strings.TrimRight(given.Name, "0123456789")
	if given.PivotX != nil && given.PivotY != nil {
		p.pivots[animation] = new(sheet.Round(*given.PivotX, *given.PivotY))
	}
	made.Pivot = p.pivots[animation]
	return made
}
