package config

import (
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/diag"
)

// A Font says that some files are fonts. With Sizes they are TTF or OTF files. Otherwise they
// are images if there are Characters, and BMFont descriptions if there are none.
type Font struct {
	Files         []string `json:"files"`
	Characters    string   `json:"characters"` // an image's glyphs in order, or those to draw from a TTF or OTF
	Frame         []int    `json:"frame"`      // a grid's cell; an image without one is a strip
	Margin        int      `json:"margin"`
	Spacing       int      `json:"spacing"`
	LetterSpacing *int     `json:"letterSpacing"`
	LineHeight    int      `json:"lineHeight"` // 0 keeps the font's own

	Sizes          []int    `json:"sizes"` // in pixels to the em
	CharactersFrom []string `json:"charactersFrom"`
	Smooth         *bool    `json:"smooth"` // nil means true

	At diag.Pos `json:"-"`
}

// The limits on "sizes".
const (
	maxFontSize  = 1024
	maxFontSizes = 32
)

func (p *parser) font(key string, font Font) {
	has := func(name string) bool { return p.has(key + "." + name) }
	p.files(key, font.Files)
	p.pair(key+".frame", font.Frame, "[width, height]", 1, bundle.MaxImageSide)
	if has("frame") || has("characters") {
		p.required(key+".characters", font.Characters)
	}
	for name, pixels := range map[string]int{"margin": font.Margin, "spacing": font.Spacing} {
		p.between(key+"."+name, pixels, 0, bundle.MaxImageSide)
		if has(name) && !has("frame") {
			p.bad(key+"."+name, `is for a grid, and needs "frame"; "letterSpacing" is the gap in drawn text`)
		}
	}
	if font.LetterSpacing != nil {
		p.between(key+".letterSpacing", *font.LetterSpacing, -bundle.MaxImageSide, bundle.MaxImageSide)
	}
	p.between(key+".lineHeight", font.LineHeight, 1, bundle.MaxImageSide)
	p.globs(key+".charactersFrom", font.CharactersFrom)
	for _, name := range []string{"charactersFrom", "smooth"} {
		if has(name) && !has("sizes") {
			p.bad(key+"."+name, `is for a TTF or OTF, and needs "sizes"`)
		}
	}
	if has("sizes") {
		p.fontSizes(key+".sizes", font)
	}
}

func (p *parser) fontSizes(key string, font Font) {
	if len(font.Sizes) == 0 || len(font.Sizes) > maxFontSizes {
		p.bad(key, "must list from 1 to %d sizes", maxFontSizes)
		return
	}
	if font.Frame != nil {
		p.bad(key, `is for a TTF or OTF, and "frame" is for an image; give each its own entry`)
	}
	for i, size := range font.Sizes {
		p.between(element(key, i), size, 1, maxFontSize)
		if slices.Index(font.Sizes, size) < i {
			p.bad(element(key, i), "is listed twice")
		}
	}
}
