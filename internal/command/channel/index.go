package channel

import (
	"path"
	"strings"

	"tilebake/compiler/diag"
)

// An index finds entries as the device does, ignoring case.
type index map[string]*Entry

func (i index) find(name string) *Entry { return i[strings.ToLower(name)] }

func (p *Package) checkNames() index {
	byPath := make(index, len(p.Entries))
	for i := range p.Entries {
		entry := &p.Entries[i]
		if other := byPath.find(entry.Path); other != nil {
			p.clash(entry, other)
		}
		byPath[strings.ToLower(entry.Path)] = entry
		if strings.ContainsFunc(entry.Path, func(r rune) bool { return r <= ' ' || strings.ContainsRune(`<>:"\|?*`, r) }) {
			p.Diagnostics.Add(diag.ChannelFileName, p.place(entry), "", "a Roku may be unable to open %q", "pkg:/"+entry.Path)
		}
	}
	for i := range p.Entries {
		for dir := path.Dir(p.Entries[i].Path); dir != "."; dir = path.Dir(dir) {
			if file := byPath.find(dir); file != nil {
				p.clash(file, &p.Entries[i])
			}
		}
	}
	return byPath
}

func (p *Package) clash(x, y *Entry) {
	if x.Source == "" {
		x, y = y, x
	}
	p.Diagnostics.Add(diag.ChannelFileClash, p.place(x), "", "pkg:/%s clashes with pkg:/%s", x.Path, y.Path)
}

// resolve finds the entry that a pkg:/ address means. A Roku looks for
// pkg:/locale/images/ in the folder of the viewer's language.
func (i index) resolve(address string) *Entry {
	name := path.Clean("/" + strings.TrimPrefix(strings.ToLower(address), "pkg:"))[1:]
	if rest, ok := strings.CutPrefix(name, "locale/images/"); ok && i[name] == nil {
		for _, language := range []string{"default", "en_us"} {
			if entry := i["locale/"+language+"/images/"+rest]; entry != nil {
				return entry
			}
		}
	}
	return i[name]
}
