package packed

import (
	"image"
	"maps"
	"slices"

	"tilebake/bundle"
)

const (
	viewWidth, viewHeight = 1280, 720 // the view that pools are sized for

	chunkPixels  = 256 // a chunk is the fewest whole cells that span this
	chunkCells   = 64  // the most on a side, since the renderer packs a cell's column and row into one number
	maxPoolBytes = 24 << 20
	busyCells    = 256 // an animated kind in fewer cells than this is cheap to redraw in one frame

	// A Roku drops draws once about 13,000 are queued on one bitmap. This leaves room for the game's own.
	maxQueuedDraws = 8000
)

// Chunks says how the renderer caches a level's tile layers.
type Chunks struct {
	Cells  image.Point     // the size of a chunk
	Extent image.Rectangle // the chunks that can have something in them
	Pool   int             // how many chunk bitmaps the renderer may make
	Limit  int             // and how many at most, once a game has moved layers apart
	Bytes  int             // the pool's texture memory, with that of the two cells that erase them

	busiest   int  // the animated kind that the renderer paints ahead, or bundle.NoKind
	overhangs bool // some kind of the level's draws outside its own cell
	scrolls   bool // the extent is larger than a window of chunks
}

// PlanChunks sizes a level's chunk pool for a 1280×720 view.
func PlanChunks(level *bundle.Level) Chunks {
	if level.Atlas == nil {
		return Chunks{busiest: bundle.NoKind}
	}
	cell, reach := level.Square(), reachOf(level.Atlas, level.Kinds)
	c := Chunks{busiest: busiestKind(level), overhangs: reach != ownCell()}
	c.Cells = image.Pt(min(ceil(chunkPixels, cell.X), chunkCells), min(ceil(chunkPixels, cell.Y), chunkCells))
	for c.Cells.X*c.Cells.Y*deepest(level, c.overhangs) > maxQueuedDraws && c.Cells != image.Pt(1, 1) {
		c.Cells = image.Pt(ceil(c.Cells.X, 2), ceil(c.Cells.Y, 2))
	}
	c.Extent = bundle.Grid{TileWidth: c.Cells.X, TileHeight: c.Cells.Y}.Touched(squaresOf(level, reach))
	if c.Cells == image.Pt(1, 1) {
		return c // a tile this large is as cheap to draw as a chunk
	}
	width, height := c.Cells.X*cell.X, c.Cells.Y*cell.Y
	window := min(ceil(viewWidth, width)+2, c.Extent.Dx()) * min(ceil(viewHeight, height)+2, c.Extent.Dy())
	c.scrolls = window < c.Extent.Dx()*c.Extent.Dy()
	cost := bundle.TextureBytes(width, height)
	c.Limit = maxPoolBytes / cost
	bitmaps := depth(level, c.overhangs)
	if c.busiest != bundle.NoKind {
		bitmaps = max(bitmaps, 2) // one to paint ahead in
	}
	c.Pool = min(window*bitmaps, c.Limit)
	if c.Pool > 0 {
		c.Bytes = c.Pool*cost + 2*bundle.TextureBytes(cell.X, cell.Y)
	}
	return c
}

// busiestKind returns the animated kind that is in the most cells, if those are many.
func busiestKind(level *bundle.Level) int {
	isAnimated := func(kind int) bool { return len(level.Atlas.Kinds[kind].Frames) > 1 }
	if !slices.ContainsFunc(level.Kinds, isAnimated) {
		return bundle.NoKind
	}
	cells := map[int]int{}
	for _, layer := range level.Layers {
		for _, kind := range layer.Cells {
			if kind != bundle.NoKind && isAnimated(int(kind)) {
				cells[int(kind)]++
			}
		}
	}
	busiest, most := bundle.NoKind, busyCells-1
	for _, kind := range slices.Sorted(maps.Keys(cells)) {
		if cells[kind] > most {
			busiest, most = kind, cells[kind]
		}
	}
	return busiest
}

// deepest guesses the most tiles that lie over each other in one cell.
func deepest(level *bundle.Level, overhangs bool) (tiles int) {
	for _, layer := range level.Layers {
		if layer.Type == bundle.TileLayer && layer.OwnGrid == nil {
			tiles++
		}
	}
	if overhangs {
		tiles *= 2
	}
	if level.Orientation != bundle.Orthogonal { // even flat tiles lie two deep
		tiles *= 2
	}
	return tiles
}

// depth guesses how many bitmaps lie over each other in the view. A guess that
// is too low costs draw calls, and never the picture.
func depth(level *bundle.Level, overhangs bool) int {
	motions := map[[2]bundle.Point]bool{}
	spare := 1 // for a foreground that the game draws apart
	for _, layer := range level.Layers {
		switch {
		case layer.Type == bundle.TileLayer && layer.OwnGrid == nil:
			whole := folded(level, layer)
			motions[[2]bundle.Point{{X: layer.Offset.X - float64(whole.X), Y: layer.Offset.Y - float64(whole.Y)}, layer.Parallax}] = true
		case layer.Picture != nil || len(layer.Drawn) > 0:
			spare = 2 // tiles above these cannot be flattened
		}
	}
	if level.Orientation != bundle.Orthogonal {
		spare++
	}
	return min(deepest(level, overhangs), len(motions)+spare)
}

func ceil(a, b int) int { return (a + b - 1) / b }
