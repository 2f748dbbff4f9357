package simtests

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"testing"

	"tilebake/bundle"
	"tilebake/bundle/packed"
)

func TestBrokenFilesGiveAReason(t *testing.T) {
	t.Parallel()
	dir := myGame(t)
	files := shipped(compile(t, dir))

	// Another build of the game, with one more cell.
	source := filepath.Join(dir, "levels/level-1.tmx")
	tmx, err := os.ReadFile(source)
	must(t, err)
	must(t, os.WriteFile(source, bytes.Replace(tmx, []byte("13,0,"), []byte("13,14,"), 1), 0o644))
	newer := shipped(compile(t, dir))
	stale := func(suffix string) func([]byte) []byte {
		var data []byte
		change(newer, suffix, func(found []byte) []byte { data = found; return found })
		return func([]byte) []byte { return data }
	}
	cut := func(data []byte) []byte { return data[:len(data)/3] }

	const baked = "pkg:/asset-bundles/my-game/_baked/"
	const otherBuild = " is stale: it comes from another build than source/tilebake/tables.brs"
	version := fmt.Sprint("version: ", packed.Version)
	for _, c := range []struct {
		files []bundle.File
		want  string
	}{
		{change(files, "levels-1.txt", drop), baked + "levels-1.txt is missing or cannot be read"},
		{change(files, "levels-1.txt", cut), baked + "levels-1.txt is cut short"},
		{change(files, "levels-1.txt", stale("levels-1.txt")), baked + "levels-1.txt" + otherBuild},
		{change(files, "cells-1.bin", cut), baked + "cells-1.bin is cut short"},
		{change(files, "cells-1.bin", stale("cells-1.bin")), baked + "cells-1.bin" + otherBuild},
		{change(files, "page-0.png", drop), baked + "page-0.png is missing or cannot be read"},
		{change(files, "page-0.png", cut), baked + "page-0.png is cut short or stale: build the channel again"},
		{change(files, "page-0.png", func(data []byte) []byte { return append([]byte{0}, data...) }), baked + "page-0.png is cut short or stale: build the channel again"},
		{rewrite(files, "page-0.png", "PNG", "GNP"), baked + "page-0.png could not be loaded: texture memory may be full"},
		{rewrite(files, "tables.brs", version, "version: 99"), fmt.Sprintf(
			"source/tilebake/tables.brs has format version 99, but this runtime reads version %d: build the channel again", packed.Version)},
	} {
		check(t, c.files, loadLevel1, `[level, loader.error, Hs2dShared().bitmaps.Count()]`, fmt.Sprintf(`[null,%q,0]`, c.want))
	}
}

func TestLevelsSharePages(t *testing.T) {
	t.Parallel()
	check(t, spied(shipped(compile(t, myGame(t)))), loadLevel1+`
		first = Spy().bitmaps ' the page, a strip of flipped tiles, and its mirror
		again = Hs2dLevelLoader().load("my-game", "levels/level-1") : made = Spy().bitmaps - first
		level.unload() : level.unload() : shared = SpyHeld([again])
		renderer = Hs2dLevelRenderer(again) : renderer.release() : released = SpyHeld([again, renderer])
		again.unload()`,
		`[first, made, shared, released, SpyHeld([level, again, renderer])]`, `[3,2,3,3,0]`,
		`[Hs2dLevelRenderer(level), level.error.Instr("unloaded") > 0, CountDraws(renderer, 500), level.isSolidTile(0, 4)]`, `[null,true,0,true]`)
}
