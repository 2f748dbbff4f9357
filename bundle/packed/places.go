package packed

import (
	"image"

	"tilebake/bundle"
)

// A kind's place is its page, its flip and its cell, in one number.
const (
	placeFlipShift = 11 // bundle.MaxPageTiles fits below it
	placePageShift = placeFlipShift + 3
	placeCellMask  = 1<<placeFlipShift - 1
)

// pitch is the size of a cell with its extruded edge.
func pitch(atlas *bundle.Atlas) image.Point {
	return image.Rectangle{Max: atlas.CellSize}.Inset(-atlas.Extrude).Size()
}

// placesOf gives each page's columns, and says where the kinds' pixels lie. A cell is counted from the
// kind's own number, so that kinds that lie in order have equal places, which deflate well.
func placesOf(atlas *bundle.Atlas) (columns, places []int) {
	pitch := pitch(atlas)
	numbers := make(map[*bundle.Image]int, len(atlas.Pages))
	for i, page := range atlas.Pages {
		numbers[page] = i
		columns = append(columns, (page.Width+atlas.Extrude)/pitch.X)
	}
	places = make([]int, len(atlas.Kinds))
	for i := range atlas.Kinds {
		region := atlas.Kinds[i].Region
		page := numbers[region.Image]
		cell := region.From.Min.Y/pitch.Y*columns[page] + region.From.Min.X/pitch.X
		places[i] = page<<placePageShift | int(region.Flip)<<placeFlipShift | (cell-i)&placeCellMask
	}
	return columns, places
}

// FlipBytes is the texture memory of the strips in which the device makes a level's flipped tiles.
func FlipBytes(level *bundle.Level) (total int) {
	if level.Atlas == nil {
		return 0
	}
	var turned, mirrored int
	for _, kind := range level.Kinds {
		if flip := level.Atlas.Kinds[kind].Flip; flip >= bundle.Mirror {
			mirrored++
		} else if flip != 0 {
			turned++
		}
	}
	pitch := pitch(level.Atlas)
	room := bundle.MaxImageSide / pitch.Y
	strip := func(tiles int) int { return bundle.TextureBytes(pitch.X, tiles*pitch.Y) }
	for _, tiles := range []int{turned, mirrored, mirrored} { // the strip that a mirror is copied from is kept too
		total += tiles/room*strip(room) + strip(tiles%room)
	}
	return total
}
