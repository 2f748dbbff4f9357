package report

import (
	"path"
	"slices"
	"strings"

	"tilebake/bundle"
)

// A share is some of the bytes of a file that ships, and what they are owed to.
type share struct {
	bundle.Provenance        // with no File, if they are owed to none of the user's
	Entry             string // the file that ships
	Part              string // what that is counted under
	Levels            []*bundle.Level
	Bytes             float64
}

// divide shares out the bytes of a file that holds several things, in proportion to their areas.
func (whole share) divide(pieces []*bundle.Piece) (shares []share) {
	total := 0
	for _, piece := range pieces {
		total += piece.Area
	}
	if total == 0 {
		return []share{whole}
	}
	for _, piece := range pieces {
		part := whole
		part.Provenance = piece.Provenance
		part.Levels = piece.Levels
		part.Bytes = whole.Bytes * float64(piece.Area) / float64(total)
		shares = append(shares, part)
	}
	return shares
}

// zipShares add up to the zip, less its last record.
func (p *page) zipShares(pages map[string][]*bundle.Piece) (shares []share) {
	// Levels are deflated together, so each one's part is told from the size of its scene.
	maps, prepared := map[*bundle.Level]*bundle.Piece{}, map[string][]*bundle.Piece{}
	for _, card := range p.Levels {
		maps[card.Level] = &bundle.Piece{Provenance: bundle.Provenance{File: card.Source}, Area: len(card.Scene), Levels: []*bundle.Level{card.Level}}
		prepared[card.Path+".json"] = []*bundle.Piece{maps[card.Level]}
	}
	packed := map[string][]*bundle.Piece{}
	for _, b := range p.Result.Bundles {
		baked := path.Join(b.Dir, bundle.BakedDir)
		for _, level := range b.Levels {
			packed[baked] = append(packed[baked], maps[level])
		}
	}
	for _, entry := range p.Entries {
		whole := share{Provenance: bundle.Provenance{File: entry.Source}, Entry: entry.Path, Part: entry.Part, Bytes: float64(entry.Bytes)}
		pieces := pages[entry.Path]
		if base := path.Base(entry.Path); strings.HasPrefix(base, "levels-") || strings.HasPrefix(base, "cells-") {
			pieces = packed[path.Dir(entry.Path)]
		}
		if pieces == nil {
			pieces = prepared[entry.Path]
		}
		shares = append(shares, whole.divide(pieces)...)
	}
	return shares
}

// hostedShares add up to all the hosted files. A file that is no page is shared evenly by the downloads that have it.
func (p *page) hostedShares(pages map[string][]*bundle.Piece) (shares []share) {
	counted := map[string]bool{}
	for _, b := range p.Hosted {
		pieces := map[string][]*bundle.Piece{}
		for i, download := range b.Hosting.Downloads {
			piece := &bundle.Piece{Provenance: bundle.Provenance{File: download.Source}, Area: 1}
			if i < len(b.Levels) {
				piece.Levels = b.Levels[i : i+1]
			}
			for _, file := range download.Files {
				pieces[file.Name] = append(pieces[file.Name], piece)
			}
		}
		for _, img := range slices.Concat(b.Images, b.ArtPages()) {
			pieces[bundle.HostedName(img.Data, img.Path)] = pages[img.Path]
		}
		for _, file := range b.Hosting.Files {
			if !counted[file.Name] {
				counted[file.Name] = true
				shares = append(shares, share{Entry: file.Name, Part: b.Name + " indexes", Bytes: float64(len(file.Data))}.divide(pieces[file.Name])...)
			}
		}
	}
	return shares
}
