package report

import (
	"encoding/binary"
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
	Number    int // among the media
	Gap       gap
}

// A gap is the bytes of a long sound that the page leaves out. The browser puts zeros there.
type gap struct{ Start, Length int }

// gapFor cuts a sound to about its share of bytes, and keeps its start. An MP4 also keeps
// all that lies around its samples, since no browser plays it without its index.
func gapFor(data []byte, share int) gap {
	start, end := 0, len(data)
	if len(data) > 8 && string(data[4:8]) == "ftyp" {
		for start+8 <= len(data) && string(data[start+4:start+8]) != "mdat" {
			start += max(8, int(binary.BigEndian.Uint32(data[start:])))
		}
		if start+8 <= len(data) && binary.BigEndian.Uint32(data[start:]) >= 8 {
			end = min(end, start+int(binary.BigEndian.Uint32(data[start:])))
		}
	}
	around := len(data) - (end - start)
	start = min(start+max(share-around, shortestStart), end)
	return gap{start, end - start}
}

func (p *page) addSounds() {
	listed := map[string]bool{}
	add := func(asset bundle.Asset) {
		if listed[asset.Source] || !sound.MayHoldSound(asset.Path) {
			return
		}
		if info, err := sound.Probe(asset.Path, asset.Data); err == nil && info.Format != "" {
			converted := !strings.EqualFold(path.Ext(asset.Path), path.Ext(asset.Source))
			listed[asset.Source] = true
			p.Sounds = append(p.Sounds, soundCard{Asset: asset, Format: info.Format, Converted: converted})
		}
	}
	for _, b := range p.Result.Bundles {
		for _, asset := range b.Assets {
			asset.Key = p.inBundle(b, asset.Key)
			add(asset)
		}
	}
	for _, entry := range p.Entries { // the channel's own
		add(bundle.Asset{Key: "pkg:/" + entry.Path, Path: entry.Path, Source: entry.Source, Data: entry.Data})
	}

	// Each gets an even share of the room that the smaller ones have left. Browsers play a sound that is cut short.
	room := soundBytes
	for i, card := range slices.Backward(heaviestFirst(p.Sounds, func(card soundCard) int { return len(card.Data) })) {
		left := gapFor(card.Data, room/(i+1))
		if held := slices.Concat(card.Data[:left.Start], card.Data[left.Start+left.Length:]); len(held) <= room {
			p.Sounds[i].Number = p.Media.add(held)
			p.Sounds[i].Gap = left
			room -= len(held)
		}
	}
}
