package report

import (
	"encoding/base64"
	"slices"

	"tilebake/bundle"
)

// The most that the page holds of each, so that it can be mailed whatever the project's size.
const (
	levelImageBytes = 12 << 20
	artImageBytes   = 3 << 20
	soundBytes      = 2 << 20
)

// media is the page's images and sounds, each once. Number 0 stands for one that was left out.
type media struct {
	Files   []string // in base64; browsers tell their types by their content
	numbers map[string]int
}

func (m *media) add(data []byte) int {
	m.Files = append(m.Files, base64.StdEncoding.EncodeToString(data))
	return len(m.Files) - 1
}

// Number is that of a page.
func (m *media) Number(page *bundle.Image) int { return m.numbers[page.Path] }

// admit adds as many whole sets of pages as there is room for, the smallest first.
func (m *media) admit(sets [][]*bundle.Image, room int) {
	missing := func(set []*bundle.Image) (bytes int) {
		for _, page := range set {
			if m.Number(page) == 0 {
				bytes += len(page.Data)
			}
		}
		return bytes
	}
	slices.SortStableFunc(sets, func(a, b []*bundle.Image) int { return missing(a) - missing(b) })
	for _, set := range sets {
		if bytes := missing(set); bytes <= room {
			room -= bytes
			for _, page := range set {
				if m.Number(page) == 0 {
					m.numbers[page.Path] = m.add(page.Data)
				}
			}
		}
	}
}

// Lacks reports whether any of some pages was left out.
func (m *media) Lacks(pages []*bundle.Image) bool {
	return slices.ContainsFunc(pages, func(page *bundle.Image) bool { return m.Number(page) == 0 })
}
