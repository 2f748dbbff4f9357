package simtests

import (
	"fmt"
	"image"
	"path/filepath"
	"strings"
	"testing"

	"tilebake/bundle"
)

// flipsGame has a level "all" that places each of 48 tiles all eight ways up,
// and a level "one" that places one tile. Tiles from 24 are tall.
func flipsGame(t *testing.T, width, height int, config string) string {
	dir := filepath.Join(t.TempDir(), "flips")
	writeFiles(t, dir, bundle.File{Path: "tilebake.json", Data: []byte(config)})
	tilesets := string(tileset(t, dir, "tiles", 1, width, height)) + string(tileset(t, dir, "tall", 1+sheetTiles, width, 2*height))
	for name, gid := range map[string]func(x, y int) uint32{
		"all": func(x, y int) uint32 { return uint32(1+x) | uint32(y)<<29 },
		"one": func(x, y int) uint32 { return uint32(max(0, 1-x-y)) },
	} {
		var cells []string
		for i := range 2 * sheetTiles * 8 {
			cells = append(cells, fmt.Sprint(gid(i%(2*sheetTiles), i/(2*sheetTiles))))
		}
		writeFiles(t, dir, bundle.File{Path: name + ".tmx", Data: fmt.Appendf(nil, `<map orientation="orthogonal" width="48" height="8" tilewidth="%d" tileheight="%d" backgroundcolor="#204060">
			%s<layer name="terrain" width="48" height="8"><data encoding="csv">%s</data></layer></map>`, width, height, tilesets, strings.Join(cells, ","))})
	}
	return dir
}

// The second frame is of the small level, once the game has copied the other's cells into it.
func TestEveryFlipLooksAsInTiledInAnyLevel(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		width, height int
		config        string
	}{{16, 16, `{"atlas": {"maxSize": 512}}`}, {15, 15, `{"atlas": {"extrude": 1, "powerOfTwo": true}}`}, {12, 20, `{}`}} {
		result := compile(t, flipsGame(t, c.width, c.height, c.config))
		app := start(t, shipped(result), `sub Main()
			screen = CreateObject("roScreen", true, 800, 160) : loader = Hs2dLevelLoader()
			all = loader.load("flips", "all")
			Hs2dLevelRenderer(all, 800, 160).draw(screen, 0, 0) : screen.SwapBuffers() : print "@frame own"
			all.unload() : one = loader.load("flips", "one") : renderer = Hs2dLevelRenderer(one, 800, 160)
			for i = 0 to 383
				if not one.setTileKind(i mod 48, i \ 48, all.getTileKindAt(i mod 48, i \ 48)) then throw one.error
			end for
			renderer.draw(screen, 0, 0) : screen.SwapBuffers() : print "@frame borrowed"
			end sub`)
		for _, frame := range []string{"own", "borrowed"} {
			if err := compareFrame(levelOf(t, result.Bundles[0], "all"), app.Frame(frame), image.Point{}, 0); err != nil {
				t.Errorf("%v, with its %s tiles: %v", c, frame, err)
			}
		}
		output(t, app)
	}
}

func TestAKindKnowsTheTileThatWasPlaced(t *testing.T) {
	t.Parallel()
	check(t, shipped(compile(t, flipsGame(t, 1, 1, `{}`))), `
		level = Hs2dLevelLoader().loadData("flips", "all") : wrong = []
		for i = 0 to 383 ' tiles of one pixel look the same any way up, and many look alike
			x = i mod 48 : y = i \ 48 : kind = level.getTileKindAt(x, y) : source = level.getTileSource(kind)
			want = { "tileset": ["tiles", "tall"][x \ 24], "id": x mod 24, "flipH": y >= 4, "flipV": (y and 2) > 0, "flipD": (y and 1) > 0 }
			if FormatJson(source) <> FormatJson(want) or (level.findKindInTileset(source.tileset, source.id) = kind) <> (y = 0) then wrong.Push(i)
		end for`,
		`wrong`, `[]`,
		`[level.getTileSource(-1), level.getTileSource(-2), level.getTileSource(99999), level.findKindInTileset("tiles", 24), level.findKindInTileset("tiles", -1)]`, `[null,null,null,-2,-2]`)
}

func TestALevelHoldsOnlyItsOwnPages(t *testing.T) {
	t.Parallel()
	check(t, spied(shipped(compile(t, flipsGame(t, 64, 64, `{}`)))), `
		loader = Hs2dLevelLoader() : one = loader.load("flips", "one") : own = SpyHeld([one])
		renderer = Hs2dLevelRenderer(one, 96, 96) : renderer.setCaching(false)
		kind = loader.loadData("flips", "all").getTileKindAt(20, 4)
		Spy().bitmapsLeft = 0 : refused = [one.setTileKind(1, 0, kind), one.error.Instr("texture memory") > 0, renderer.drawSprite(SpyScreen(), kind, 0, 0), one.getTileKindAt(1, 0)]
		Spy().bitmapsLeft = 1 : halfWay = one.setTileKind(1, 0, kind)
		Spy().bitmapsLeft = 2 : drawn = renderer.drawSprite(SpyScreen(), kind, 0, 0) : borrowed = SpyHeld([one])
		Spy().bitmapsLeft = 3 : all = loader.load("flips", "all")
		one.unload()`,
		`[own, refused, halfWay, drawn, borrowed]`, `[1,[false,true,false,-1],false,true,4]`,
		`[all, loader.error.Instr("texture memory") > 0, SpyHeld([one, renderer])]`, `[null,true,0]`)
}
