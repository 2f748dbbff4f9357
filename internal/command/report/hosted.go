package report

import (
	"slices"

	"tilebake/bundle"
)

type hostedBundle struct {
	Name, URL    string
	Files, Bytes int
}

// HostedBytes is what the servers hold.
func (p *page) HostedBytes() int { return bundle.HostedBytes(p.HostedFiles) }

func (p *page) addHosted() {
	first := 0
	for _, b := range p.Result.Bundles {
		if b.Hosting != nil {
			p.Hosted = append(p.Hosted, hostedBundle{b.Name, b.URL, len(b.Hosting.Files), bundle.HostedBytes(b.Hosting.Files)})
			for i := range b.Levels {
				p.Levels[first+i].Download = b.Hosting.Downloads[i].Bytes()
			}
		}
		first += len(b.Levels)
	}
	p.Downloads = slices.DeleteFunc(slices.Clone(p.Levels), func(card levelCard) bool { return card.Download == 0 })
	heaviestFirst(p.Downloads, func(card levelCard) int { return card.Download })
}

// hostedShares add up to HostedBytes. A file that is no page is shared evenly by the downloads that have it.
func (p *page) hostedShares(pages map[string][]*bundle.Piece) (shares []share) {
	counted := map[string]bool{}
	for _, b := range p.Result.Bundles {
		if b.Hosting == nil {
			continue
		}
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
