package bundle

// A Provenance says which of the user's files some pixels came from. It is for reports, and is never stored.
type Provenance struct {
	File    string // an image, or the sheet, font or document that holds them; in the compiler's file system
	Tileset string // its name, if they are a tile's
}

// A Piece is a region of a page that came from one of the user's files.
type Piece struct {
	Provenance
	Area   int      // in pixels
	Levels []*Level // that need it; none if it is a sheet's or a font's
}

// EachRegion visits all that the level draws from, perhaps more than once.
func (l *Level) EachRegion(visit func(Region, Provenance)) {
	for _, kind := range l.Kinds {
		visit(l.Atlas.Kinds[kind].Region, l.Atlas.Kinds[kind].Provenance)
	}
	l.EachPicture(func(picture *Picture, from Provenance) {
		for _, part := range picture.Parts {
			visit(part.Region, from)
		}
	})
}

// EachPicture visits the pictures of the level's image layers, and each frame of its tile objects.
func (l *Level) EachPicture(visit func(*Picture, Provenance)) {
	for _, layer := range l.Layers {
		if layer.Picture != nil {
			visit(layer.Picture, layer.Provenance)
		}
		for _, i := range layer.Drawn {
			for _, frame := range layer.Objects[i].Sprite.Frames {
				visit(frame.Picture, frame.Provenance)
			}
		}
	}
}

// Pieces lists what is on each page, by the page's path. Pixels that several files have count for the first.
func Pieces(bundles []*Bundle) map[string][]*Piece {
	pages, known := map[string][]*Piece{}, map[Region]*Piece{}
	piece := func(region Region, from Provenance) *Piece {
		region.Flip = 0
		if known[region] == nil {
			known[region] = &Piece{Provenance: from, Area: region.From.Dx() * region.From.Dy()}
			pages[region.Image.Path] = append(pages[region.Image.Path], known[region])
		}
		return known[region]
	}
	for _, b := range bundles {
		for _, level := range b.Levels {
			level.EachRegion(func(region Region, from Provenance) {
				if p := piece(region, from); len(p.Levels) == 0 || p.Levels[len(p.Levels)-1] != level {
					p.Levels = append(p.Levels, level)
				}
			})
		}
		for _, art := range b.Art() {
			for _, region := range art.Regions {
				piece(region, Provenance{File: art.Source})
			}
		}
	}
	return pages
}
