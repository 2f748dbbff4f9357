package report

import (
	"path"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/rules"
	"tilebake/internal/base/parallel"
)

type levelCard struct {
	*bundle.Level
	Index    int
	Name     string // its id, less the folders that all of the bundle's levels share
	Objects  int
	Texture  int
	Costs    []rules.Cost
	Download int // with an empty cache; 0 unless it is hosted
	Scene    string

	names []string // and classes of its objects, each once
}

// addLevels returns how to draw the kinds of each atlas, which the scenes refer to.
func (p *page) addLevels() (kinds [][][]blit) {
	atlases := map[*bundle.Atlas]int{}
	for _, b := range p.Result.Bundles {
		for _, atlas := range b.Atlases {
			atlases[atlas] = len(kinds)
			kinds = append(kinds, p.Media.kinds(atlas))
		}
		shared := sharedFolders(b.Levels)
		for i, level := range b.Levels {
			card := levelCard{Level: level, Index: len(p.Levels), Name: p.inBundle(b, level.ID[len(shared):])}
			if b.Hosting != nil {
				card.Download = b.Hosting.Downloads[i].Bytes()
				p.Downloads = append(p.Downloads, card)
			}
			p.Levels = append(p.Levels, card)
		}
	}
	parallel.For(len(p.Levels), func(i int) {
		card := &p.Levels[i]
		card.Costs, card.Texture = rules.TextureCosts(card.Level, p.Result.Config.Target())
		s := p.scene(card.Level)
		s.Atlas = atlases[card.Atlas]
		card.Scene = pack(s)
		for _, layer := range s.Layers {
			for _, o := range layer.Objects {
				card.Objects++
				card.names = append(card.names, o.Name, o.Type)
			}
		}
		slices.Sort(card.names)
		card.names = slices.Compact(card.names)
	})
	p.ByTexture = heaviestFirst(slices.Clone(p.Levels), func(card levelCard) int { return card.Texture })
	heaviestFirst(p.Downloads, func(card levelCard) int { return card.Download })
	return kinds
}

// sharedFolders is the start of every level's id, as far as a slash.
func sharedFolders(levels []*bundle.Level) (shared string) {
	for i, level := range levels {
		if i == 0 {
			shared, _ = path.Split(level.ID)
		}
		for !strings.HasPrefix(level.ID, shared) {
			shared, _ = path.Split(shared[:len(shared)-1])
		}
	}
	return shared
}
