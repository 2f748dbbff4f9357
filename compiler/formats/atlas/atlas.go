// Package atlas reads sprite sheets that a packer has made: images, and a text file
// that describes the frames in them. Each format of that file has its own parser.
package atlas

import (
	"path"
	"slices"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
)

// A Format is a kind of description.
type Format struct {
	// Recognises reports whether a file is meant to be of this format, even if it is damaged.
	Recognises func(*diag.Text) bool

	// Parse depends on nothing but the text, so that its result can be kept.
	Parse func(*diag.Text) *Description
}

// A Description is what one file says.
type Description struct {
	Pages    []sheet.Page
	Related  []Link // other descriptions, whose pages belong to the same sheet
	Problems diag.List

	// AddClips is given the run of the sheet's frames that this file describes.
	// Without it, frames whose names differ only in a last number are clips.
	AddClips func(b *sheet.Builder, first, count int)
}

// A Link names another file.
type Link struct {
	File string
	At   diag.Pos
}

// NewReader returns a reader of descriptions in some formats. It also claims
// the images whose entry gives them one of those descriptions as a layout.
func NewReader(known ...Format) formats.Reader {
	return formats.Each(func(p *formats.Project, name string) *formats.Claim {
		entry := p.SpritesFor(name)
		l := loader{p.Files, known}
		switch {
		case entry == nil:
			return nil
		case entry.Layout != "" && formats.IsImageName(name):
			return l.claimImage(p, name, entry)
		case !l.isDescription(name) && (formats.HasPixels(name) || !p.NamesByExtension(entry.Files, name)):
			return nil // a glob may name a whole folder, with its notes
		}
		all := l.follow(name)
		return p.ClaimSheet(name, slices.Concat(all.related, all.images(p.Files)), all.read)
	})
}

// claimImage cuts an image as the entry's layout says, whichever image that description names.
func (l loader) claimImage(p *formats.Project, name string, entry *config.Sprites) *formats.Claim {
	layout := p.Files.Find(p.Root, entry.Layout)
	claim := p.ClaimSheet(name, []string{layout.Path}, func(b *sheet.Builder) {
		if !layout.Found {
			b.Problems.Add(diag.MissingFile, entry.At, "", "the layout %q is not there", entry.Layout)
			return
		}
		d := *l.load(layout.Path)
		if len(d.Pages) > 1 || d.Related != nil {
			b.Problems.Add(diag.BadSheet, entry.At, "", "the layout %q has several pages, so it cannot describe one image", entry.Layout)
			return
		}
		d.Pages = slices.Clone(d.Pages)
		for i := range d.Pages {
			d.Pages[i].Image.File = source.Relative(path.Dir(layout.Path), name)
		}
		pack{descriptions: []*Description{&d}, pages: d.Pages, problems: d.Problems}.read(b)
	})
	if p.SpritesFor(layout.Path) == entry { // its glob is for the images, and names their whole folder
		claim.Parts = append(claim.Parts, layout.Path)
	}
	return claim
}

// A pack is a description with all those that it leads to. Its own pages come first.
type pack struct {
	descriptions []*Description
	pages        []sheet.Page // of them all
	related      []string     // whether they are there or not
	problems     diag.List
}

func (l loader) follow(name string) (all pack) {
	seen := map[string]bool{name: true}
	followed := map[[2]string]bool{} // by folder and link, since every page lists all the others
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		d, dir := l.load(queue[0]), path.Dir(queue[0])
		all.descriptions = append(all.descriptions, d)
		all.pages = append(all.pages, d.Pages...)
		all.problems.Extend(d.Problems)
		for _, link := range d.Related {
			if followed[[2]string{dir, link.File}] {
				continue
			}
			followed[[2]string{dir, link.File}] = true
			match := l.files.Find(dir, link.File)
			switch {
			case !match.Found:
				all.problems.Add(diag.MissingFile, link.At, "", "the page %q is not there", link.File)
			case match.Recased:
				all.problems.Add(diag.LetterCase, link.At, "", "%q is really named %q", link.File, path.Base(match.Path))
			}
			if seen[match.Path] {
				continue
			}
			seen[match.Path] = true
			all.related = append(all.related, match.Path)
			if match.Found {
				queue = append(queue, match.Path)
			}
		}
	}
	return all
}

func (all pack) images(files *source.Files) (names []string) {
	for _, p := range all.pages {
		name, _ := p.Image.Find(files)
		names = append(names, name)
	}
	return names
}

func (all pack) read(b *sheet.Builder) {
	b.Problems.Extend(all.problems)
	b.AddPages(all.pages, len(all.descriptions) > 1)
	first := 0
	for _, d := range all.descriptions {
		count := 0
		for _, p := range d.Pages {
			count += len(p.Regions)
		}
		switch {
		case b.Failed():
		case d.AddClips != nil:
			d.AddClips(b, first, count)
		default:
			b.AddNumberedClips(sheet.Span(first, count))
		}
		first += count
	}
}
