package report

import (
	"cmp"
	"maps"
	"path"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/internal/command/message"
)

// A pageCard is a bitmap that levels draw from. The report holds each once, and
// draws the levels from it as a device would.
type pageCard struct {
	*bundle.Image
	Name   string // says whose pixels it holds
	Files  string // names them all
	Filled int    // pixels
	Levels int
}

func (c pageCard) Base() string { return path.Base(c.Path) }
func (c pageCard) Pixels() int  { return c.Width * c.Height }

func (p *page) addPages(pieces map[string][]*bundle.Piece) {
	var sets [][]*bundle.Image
	users := map[*bundle.Image]int{}
	for _, b := range p.Result.Bundles {
		for _, level := range b.Levels {
			sets = append(sets, level.Images())
			for _, img := range sets[len(sets)-1] {
				users[img]++
			}
		}
		for _, img := range b.Images {
			card, areas := pageCard{Image: img, Levels: users[img]}, map[string]int{}
			for _, piece := range pieces[img.Path] {
				card.Filled += piece.Area
				areas[p.show(piece.File)] += piece.Area
			}
			files := heaviestFirst(slices.Sorted(maps.Keys(areas)), func(file string) int { return areas[file] })
			card.Name = path.Base(cmp.Or(append(files, img.Path)...))
			card.Files = strings.Join(files, " ")
			if len(files) > 1 {
				card.Name += " and " + message.Count(len(files)-1, "other")
			}
			p.Pages = append(p.Pages, card)
		}
	}
	p.Media.admit(sets, levelImageBytes)
	heaviestFirst(p.Pages, func(card pageCard) int { return len(card.Data) })
}
