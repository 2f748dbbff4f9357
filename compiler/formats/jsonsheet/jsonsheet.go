// Package jsonsheet reads the JSON sheets of TexturePacker, Aseprite and the packers that write their formats.
package jsonsheet

import (
	"cmp"
	"errors"
	"image"
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"tilebake/bundle"
	"tilebake/compiler/art/page"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/atlas"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// aFrame matches what every frame of these formats has, and those of most other JSON formats do not.
var aFrame = regexp.MustCompile(`(?i)"frame"\s*:\s*\{`)

// Format is for package atlas.
var Format = atlas.Format{
	Recognises: func(text *diag.Text) bool {
		return formats.HasExtension(text.Path, ".json") || strings.HasPrefix(text.Body, "{") && aFrame.MatchString(text.Body)
	},
	Parse: parse,
}

func parse(text *diag.Text) *atlas.Description {
	d := &document{text: text}
	// Aseprite repeats a frame's name if the user's pattern for names has no number.
	err := json.Unmarshal([]byte(text.Body), d, jsontext.AllowDuplicateNames(true), json.MatchCaseInsensitiveNames(true))
	_, isDamaged := errors.AsType[*jsontext.SyntacticError](err)
	isEmpty := d.Frames != nil && len(d.Frames) == 0 && err == nil
	switch {
	case errors.Is(err, errTooLong):
		return atlas.Refuse(diag.OverLimit, diag.File(text.Path), "%v", errTooLong)
	case !isDamaged && !isEmpty && !aFrame.MatchString(text.Body), err == nil && d.Frames == nil && d.Textures == nil:
		return atlas.Unknown(text)
	case err != nil:
		return &atlas.Description{Problems: source.ExplainJSON(err, text, diag.BadSheet, diag.BadSheet, "a sprite sheet cannot have this value here")}
	}
	made := &atlas.Description{AddClips: d.addClips}
	var pages []jsonPage
	for _, texture := range d.Textures {
		pages = append(pages, texture.Value)
	}
	if d.Frames != nil {
		pages = append(pages, jsonPage{Image: d.Meta.Image, Size: d.Meta.Size, Frames: d.Frames})
	}
	for _, given := range pages {
		p := sheet.Page{Image: page.Ref{File: given.Image.Value, Size: given.Size.size(), At: d.at(given.Image.Offset)}}
		for _, frame := range given.Frames {
			region, problem := d.region(frame)
			if problem != "" {
				return &atlas.Description{Problems: diag.List{diag.New(diag.BadSheet, region.At, region.Where(), "%s", problem)}}
			}
			p.Regions = append(p.Regions, region)
		}
		made.Pages = append(made.Pages, p)
	}
	for _, link := range d.Meta.Related {
		made.Related = append(made.Related, atlas.Link{File: link.Value, At: d.at(link.Offset)})
	}
	return made
}

func (d *document) region(item item[jsonFrame]) (made sheet.Region, problem string) {
	given := item.Value
	made = sheet.Region{Name: cmp.Or(item.key, given.Filename), At: d.at(item.Offset), Ms: int(min(given.Duration, config.MaxFrameMs))}
	switch {
	case given.Frame == nil || given.Frame.W < 0 || given.Frame.H < 0:
		return made, `it has no "frame" that gives its place and size`
	case given.Triangles != nil:
		return made, "it is trimmed to a polygon, so others may lie in its rectangle: export with the trim mode Trim"
	}
	made.Rect = given.Frame.rect()
	if given.Kept != nil { // Aseprite's "inner padding" lies within the frame's rectangle
		if extra := made.Rect.Size().Sub(given.Kept.size()); extra.X > 0 && extra.X == extra.Y && extra.X%2 == 0 {
			made.Rect = made.Rect.Inset(extra.X / 2)
		}
	}
	made.Size = made.Rect.Size()
	if given.Rotated {
		made.Rect.Max = made.Rect.Min.Add(image.Pt(made.Size.Y, made.Size.X))
		made.Upright = pixels.Diagonal | pixels.Vertical // it is stored a quarter turn clockwise
	}
	if given.Trimmed == nil || *given.Trimmed {
		if given.Source != nil {
			made.Size = given.Source.size()
		}
		// Where nothing was trimmed away, this is a cell's place on the canvas: Aseprite's --split-grid.
		if given.Kept != nil && (given.Source == nil || given.Kept.size() != given.Source.size()) {
			made.Offset = given.Kept.corner()
		}
	}
	if pivot := cmp.Or(given.Anchor, given.Pivot); pivot != nil {
		made.Pivot = new(sheet.Round(pivot.X*float64(made.Size.X), pivot.Y*float64(made.Size.Y)))
	}
	return made, ""
}

func (d *document) addClips(b *sheet.Builder, first, count int) {
	d.addExport(b, first, count)
	for _, animation := range d.Animations {
		clip := bundle.Clip{Name: animation.key, Loop: true}
		for _, name := range animation.Value {
			if number, ok := b.FrameNamed(name.Value); ok {
				clip.Steps = append(clip.Steps, b.Step(number))
			} else {
				b.Problems.Add(diag.BadClip, d.at(name.Offset), "animation "+strconv.Quote(clip.Name), "no frame is named %q", name.Value)
			}
		}
		b.AddClip(clip, d.at(animation.Offset))
	}
}
