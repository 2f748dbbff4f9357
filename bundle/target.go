package bundle

// A Target says what the program that reads a level can do. The compiler makes
// up for the rest where it can. The zero value is Hosanna's Hs2d.
type Target struct {
	Packed      bool // reads packed levels, of any number of pages; otherwise prepared JSON
	Tints       bool // applies a layer's tint and opacity
	Repeats     bool // repeats an image layer
	TileObjects bool // draws them

	// Verbatim is for prep-level, which changes as little as it can: layers keep their names,
	// tints and images, and tile objects their anchors.
	Verbatim bool
}
