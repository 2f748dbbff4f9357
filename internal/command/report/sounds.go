package report

import (
	"path"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/assets/sound"
)

// shortestStart is the fewest bytes of a sound that are worth hearing.
const shortestStart = 32 << 10

type soundCard struct {
	bundle.Asset
	Format    string
	Converted bool
	Number    int  // among the media
	Cut       bool // the page holds only its start
}

func (p *page) addSounds() {
	listed := map[string]bool{}
	add := func(asset bundle.Asset) {
		if listed[asset.Source] || !sound.MayHoldSound(asset.Path) {
			return
		}
		if info, err := sound.Probe(asset.Path, asset.Data); err == nil && info.Format != "" {
			converted := !strings.EqualFold(path.Ext(asset.Path), path.Ext(asset.Source))
			listed[asset.Source], p.Sounds = true, append(p.Sounds, soundCard{Asset: asset, Format: info.Format, Converted: converted})
		}
	}
	for _, b := range p.Result.Bundles {
		for _, asset := range b.Assets {
			asset.Key = p.inBundle(b, asset.Key)
			add(asset)
		}
	}
	for _, entry := range p.Package.Entries { // the channel's own
		add(bundle.Asset{Key: "pkg:/" + entry.Path, Path: entry.Path, Source: entry.Source, Data: entry.Data})
	}

	// Each gets an even share of the room that the smaller ones have left. Browsers play a sound that is cut short.
	room := soundBytes
	for i, card := range slices.Backward(heaviestFirst(p.Sounds, func(card soundCard) int { return len(card.Data) })) {
		if held := min(len(card.Data), max(room/(i+1), shortestStart)); held <= room {
			p.Sounds[i].Number, p.Sounds[i].Cut, room = p.Media.add(card.Data[:held]), held < len(card.Data), room-held
		}
	}
}
