package ldtktest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"image"
	"image/color"
	"math"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"github.com/disintegration/imaging"

	_ "tilebake/compiler/formats/aseprite" // some of LDtk's samples have such tilesets
)

type projectJSON struct {
	Defs struct {
		Layers []struct {
			UID                              int
			TilePivotX, TilePivotY           float64
			ParallaxFactorX, ParallaxFactorY float64
			ParallaxScaling                  bool
		}
		Tilesets []struct {
			UID, TileGridSize int
			RelPath           string
		}
	}
	Levels []*Saved
	Worlds []struct {
		Identifier string
		Levels     []*Saved
	}
}

// A Saved is a level of a project on the disk.
type Saved struct {
	ID      string // what follows the project's path in the level's ID
	dir     string
	project *projectJSON

	Identifier, ExternalRelPath, BgRelPath string
	PxWid, PxHei                           int
	Colour                                 string                                          `json:"__bgColor"`
	Background                             *struct{ TopLeftPx, Scale, CropRect []float64 } `json:"__bgPos"`
	LayerInstances                         []layerJSON
}

type layerJSON struct {
	LayerDefUID               int
	Visible                   bool
	Grid                      float64 `json:"__gridSize"`
	Opacity                   float64 `json:"__opacity"`
	OffsetX                   float64 `json:"__pxTotalOffsetX"`
	OffsetY                   float64 `json:"__pxTotalOffsetY"`
	Tileset                   int     `json:"__tilesetDefUid"`
	AutoLayerTiles, GridTiles []tileJSON
}

type tileJSON struct {
	Px, Src [2]float64
	F       int
	A       *float64
}

func read(t testing.TB, path string, into any) {
	t.Helper()
	data, err := os.ReadFile(path)
	if err == nil {
		err = json.Unmarshal(data, into)
	}
	if err != nil {
		t.Fatal(err)
	}
}

// Open returns a project's levels.
func Open(t testing.TB, path string) []*Saved {
	t.Helper()
	project := new(projectJSON)
	read(t, path, project)
	levels := project.Levels
	for _, world := range project.Worlds {
		for _, level := range world.Levels {
			if len(project.Worlds) > 1 {
				level.ID = world.Identifier + "/"
			}
			levels = append(levels, level)
		}
	}
	for _, level := range levels {
		level.ID += level.Identifier
		level.dir, level.project = filepath.Dir(path), project
		if level.ExternalRelPath != "" {
			read(t, filepath.Join(level.dir, level.ExternalRelPath), level)
		}
	}
	return levels
}

// Bounds covers the level's pixels.
func (l *Saved) Bounds() image.Rectangle { return image.Rect(0, 0, l.PxWid, l.PxHei) }

// OpenImage fails the test if it cannot.
func OpenImage(t testing.TB, path string) *image.NRGBA {
	t.Helper()
	img, err := imaging.Open(path)
	if err != nil {
		t.Fatal(err)
	}
	return imaging.Clone(img)
}

// A canvas is opaque, and rounds nothing until it is done.
type canvas struct {
	area   image.Rectangle
	pixels [][3]float64
}

// paint blends what sample gives for the centre of each pixel of a box.
func (c *canvas) paint(x0, y0, x1, y1, opacity float64, sample func(x, y float64) color.NRGBA) {
	first := func(edge float64) int { return int(math.Ceil(edge - 0.5)) }
	box := image.Rectangle{Min: image.Pt(first(x0), first(y0)), Max: image.Pt(first(x1), first(y1))}.Intersect(c.area)
	for y := box.Min.Y; y < box.Max.Y; y++ {
		for x := box.Min.X; x < box.Max.X; x++ {
			over, under := sample(float64(x)+0.5, float64(y)+0.5), &c.pixels[(y-c.area.Min.Y)*c.area.Dx()+x-c.area.Min.X]
			alpha := opacity * float64(over.A) / 255
			for i, value := range []uint8{over.R, over.G, over.B} {
				under[i] += alpha * (float64(value) - under[i])
			}
		}
	}
}

// Render draws a view of the level, without entities or the colours of IntGrids. Parallax goes by the view's centre.
func (l *Saved) Render(t testing.TB, view image.Rectangle) *image.NRGBA {
	t.Helper()
	var r, g, b float64
	for i, into := range []*float64{&r, &g, &b} {
		var value int
		if _, err := fmt.Sscanf(l.Colour[1+2*i:], "%02x", &value); err != nil {
			t.Fatal(err)
		}
		*into = float64(value)
	}
	c := &canvas{view, slices.Repeat([][3]float64{{r, g, b}}, view.Dx()*view.Dy())}
	if bg := l.Background; bg != nil {
		img, x, y := OpenImage(t, filepath.Join(l.dir, l.BgRelPath)), bg.TopLeftPx[0], bg.TopLeftPx[1]
		c.paint(x, y, x+bg.CropRect[2]*bg.Scale[0], y+bg.CropRect[3]*bg.Scale[1], 1, func(px, py float64) color.NRGBA {
			return img.NRGBAAt(int(bg.CropRect[0]+(px-x)/bg.Scale[0]+1e-7), int(bg.CropRect[1]+(py-y)/bg.Scale[1]+1e-7))
		})
	}
	for _, layer := range slices.Backward(l.LayerInstances) {
		if layer.Visible && len(layer.AutoLayerTiles)+len(layer.GridTiles) > 0 {
			l.paintLayer(t, c, layer)
		}
	}
	picture := image.NewNRGBA(image.Rectangle{Max: view.Size()})
	for i, pixel := range c.pixels {
		copy(picture.Pix[4*i:], []uint8{uint8(pixel[0] + 0.5), uint8(pixel[1] + 0.5), uint8(pixel[2] + 0.5), 255})
	}
	return picture
}

func (l *Saved) paintLayer(t testing.TB, c *canvas, layer layerJSON) {
	def := l.project.Defs.Layers[0]
	for _, other := range l.project.Defs.Layers {
		if other.UID == layer.LayerDefUID {
			def = other
		}
	}
	var img *image.NRGBA
	var side float64
	for _, tileset := range l.project.Defs.Tilesets {
		if tileset.UID == layer.Tileset {
			img, side = OpenImage(t, filepath.Join(l.dir, tileset.RelPath)), float64(tileset.TileGridSize)
		}
	}
	width, height := float64(l.PxWid), float64(l.PxHei)
	centre := c.area.Min.Add(c.area.Max)
	scale, rootX, rootY := 1-def.ParallaxFactorX, float64(centre.X)/2*def.ParallaxFactorX, float64(centre.Y)/2*def.ParallaxFactorY
	if !def.ParallaxScaling {
		scale, rootX, rootY = 1, rootX-width/2*def.ParallaxFactorX, rootY-height/2*def.ParallaxFactorY
	}
	rootX, rootY = math.Floor(rootX+0.5), math.Floor(rootY+0.5)

	inCell, inTile := [2]float64{def.TilePivotX, def.TilePivotY}, [2]float64{}
	if len(layer.GridTiles) > 0 {
		inCell, inTile = [2]float64{def.TilePivotX, def.TilePivotX}, inCell
		slices.SortStableFunc(layer.GridTiles, func(a, b tileJSON) int { return cmp.Or(cmp.Compare(a.Px[1], b.Px[1]), cmp.Compare(a.Px[0], b.Px[0])) })
	}
	for _, tile := range slices.Concat(layer.AutoLayerTiles, layer.GridTiles) {
		var start, end [2]float64 // the edges at which the tile's own first and last pixels lie
		for axis, offset := range []float64{layer.OffsetX, layer.OffsetY} {
			flipped := float64(tile.F >> axis & 1)
			anchor, direction := tile.Px[axis]+offset+(inCell[axis]+flipped)*layer.Grid, 1-2*flipped
			start[axis] = anchor - direction*inTile[axis]*side
			end[axis] = start[axis] + direction*side
		}
		opacity := layer.Opacity * *cmp.Or(tile.A, new(1.0))
		x0, y0 := max(min(start[0], end[0]), 0), max(min(start[1], end[1]), 0)
		x1, y1 := min(max(start[0], end[0]), width), min(max(start[1], end[1]), height)
		c.paint(rootX+scale*x0, rootY+scale*y0, rootX+scale*x1, rootY+scale*y1, opacity, func(x, y float64) color.NRGBA {
			along := func(axis int, at float64) int {
				return int(tile.Src[axis] + (at+1e-7-start[axis])/(end[axis]-start[axis])*side)
			}
			return img.NRGBAAt(along(0, (x-rootX)/scale), along(1, (y-rootY)/scale))
		})
	}
}
