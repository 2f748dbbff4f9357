package report

import (
	"fmt"
	"image"
	"slices"

	"tilebake/bundle"
	"tilebake/internal/command/message"
)

// An artCard is a sprite sheet or a font.
type artCard struct {
	*bundle.Art
	Name    string
	Holds   string // its frames and clips, or its glyphs, in words
	Texture int
	Bytes   int    // of its pages
	Model   string // a sheet or a font, packed; empty if its pages were left out
}

// A sheet is as sheets.js reads it.
type sheet struct {
	Frames []blit // from the pivot
	Clips  []bundle.Clip
}

// A font is as fonts.js reads it.
type font struct {
	LineHeight int
	Glyphs     map[rune]glyph
}

type glyph struct {
	Blits    []blit
	Advance  int
	Kernings map[rune]int
}

func (p *page) addArt() {
	var sets [][]*bundle.Image
	for _, b := range p.Result.Bundles {
		for _, art := range b.Art() {
			sets = append(sets, art.Pages)
		}
	}
	p.Media.admit(sets, artImageBytes)
	for _, b := range p.Result.Bundles {
		card := func(art *bundle.Art, texture int, holds string, model any) artCard {
			c := artCard{Art: art, Name: p.inBundle(b, art.Key), Holds: holds, Texture: texture}
			for _, page := range art.Pages {
				c.Bytes += len(page.Data)
			}
			if !p.Media.Lacks(art.Pages) {
				c.Model = pack(model)
			}
			return c
		}
		for _, s := range b.Sheets {
			holds := message.Count(len(s.Frames), "frame") + " · " + message.Count(len(s.ClipNames()), "clip")
			p.Sheets = append(p.Sheets, card(&s.Art, s.TextureBytes(), holds, p.Media.sheet(s)))
		}
		for _, f := range b.Fonts {
			holds := message.Count(drawnGlyphs(f), "glyph")
			if f.Size > 0 {
				holds = fmt.Sprintf("size %d · %s", f.Size, holds)
			}
			p.Fonts = append(p.Fonts, card(&f.Art, f.PageBytes(), holds, p.Media.font(f)))
		}
	}
	for _, cards := range [][]artCard{p.Sheets, p.Fonts} {
		heaviestFirst(cards, func(card artCard) int { return card.Bytes })
	}
}

// drawnGlyphs leaves out the spaces and the stand-in, which tilebake adds to any font that lacks them.
func drawnGlyphs(f *bundle.Font) (count int) {
	for _, glyph := range f.Glyphs {
		if glyph.Code >= 0 && glyph.Picture >= 0 {
			count++
		}
	}
	return count
}

func (m *media) sheet(s *bundle.Sheet) sheet {
	model := sheet{Clips: slices.Concat(s.Clips[1:], s.Clips[:1])} // the clip of every frame goes last, after the named ones
	for _, frame := range s.Frames {
		region, pivot := s.Regions[frame.Picture], image.Point{}
		if frame.Mirrored {
			region.Flip = bundle.Mirror
		}
		if frame.Pivot != nil {
			pivot = *frame.Pivot
		}
		model.Frames = append(model.Frames, m.placed(region, frame.Offset.Sub(pivot)))
	}
	return model
}

func (m *media) font(f *bundle.Font) font {
	model := font{f.LineHeight, map[rune]glyph{}}
	for _, from := range f.Glyphs {
		g := glyph{Advance: from.Advance, Kernings: map[rune]int{}}
		if from.Picture >= 0 {
			g.Blits = []blit{m.placed(f.Regions[from.Picture], from.Offset)}
		}
		for _, kerning := range from.Kernings {
			g.Kernings[kerning.Next] = kerning.Amount
		}
		model.Glyphs[from.Code] = g
	}
	return model
}
