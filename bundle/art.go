package bundle

// Art is something with pixels of its own that a game loads by its key: a sprite sheet or a font.
type Art struct {
	Key     string   // its source's path in the bundle, as typed
	Source  string   // where that was read, in the compiler's file system
	Pages   []*Image // other art shares them only if it has just the same pictures
	Regions []Region // one for each of its pictures
}

// PageBytes is the texture memory of its pages.
func (a *Art) PageBytes() int { return totalTextureBytes(a.Pages) }

// Art lists the bundle's sheets and fonts.
func (b *Bundle) Art() (all []*Art) {
	for _, sheet := range b.Sheets {
		all = append(all, &sheet.Art)
	}
	for _, font := range b.Fonts {
		all = append(all, &font.Art)
	}
	return all
}

// ArtPages lists their pages, each once.
func (b *Bundle) ArtPages() (pages []*Image) {
	listed := map[string]bool{}
	for _, art := range b.Art() {
		for _, page := range art.Pages {
			if !listed[page.Path] {
				listed[page.Path] = true
				pages = append(pages, page)
			}
		}
	}
	return pages
}
