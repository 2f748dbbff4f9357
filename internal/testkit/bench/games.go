//go:build unix && bench

package main

import (
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"tilebake/compiler/config"
	"tilebake/internal/testkit/oracle"
)

// A game is an input, in a git repository of its own with every file staged.
type game struct {
	name              string
	dir               string
	input             string // the PATH that commands get: the folder, or its one map
	maps              []string
	documents, images []string // the maps and all that they refer to
}

type recipe struct {
	name   string
	create func(dir string)
	single string // the map, if it is built by itself
}

func recipes() []recipe {
	return []recipe{
		{"tiny-map", plan{levels: 1, side: 16, layers: 2, sheets: 1, objects: 3, encoding: "csv"}.write, ""},
		{"medium-map", plan{levels: 1, side: 316, layers: 3, sheets: 4, encoding: "zlib"}.write, ""},
		{"large-map", plan{levels: 1, side: 1000, layers: 3, sheets: 4, encoding: "zlib"}.write, ""},
		{"tuxemon", fromCorpus(oracle.Tuxemon), ""},
		{"tuxemon-x10", tenTuxemons, ""},
		{"hawkthorne", mapsFromCorpus(oracle.Hawkthorne), ""},
		{"whole-game", wholeHawkthorne, ""},
		{"fossgis", fromCorpus(oracle.FOSSGIS), "fossgis-2022/base_alt.json"},
		{"manaworld", fromCorpus(oracle.ManaWorld), "maps/099-7.tmx"},
		{"manaworld-x24", manyManaWorlds, ""},
		{"many-levels-xml", plan{levels: 1500, side: 16, layers: 3, sheets: 8, objects: 4, encoding: "csv"}.write, ""},
		{"many-levels-json", plan{levels: 1500, side: 16, layers: 3, sheets: 8, objects: 4, encoding: "csv", json: true}.write, ""},
		{"huge-levels-xml", plan{levels: 4, side: 700, layers: 4, sheets: 6, encoding: "csv"}.write, ""},
		{"huge-levels-json", plan{levels: 4, side: 700, layers: 4, sheets: 6, encoding: "csv", json: true}.write, ""},
		{"many-objects", plan{levels: 8, side: 100, layers: 2, sheets: 3, objects: 5000, encoding: "zlib"}.write, ""},
		{"collection", plan{levels: 20, side: 60, layers: 3, sheets: 1, pictures: 2000, objects: 100, encoding: "zlib"}.write, ""},
		{"many-tilesets", plan{levels: 40, side: 80, layers: 3, sheets: 45, objects: 10, encoding: "zlib"}.write, ""},
	}
}

// gameNames leaves out the games that exist only for a section of their own.
func gameNames() (names []string) {
	for _, r := range recipes() {
		if !slices.Contains([]string{"medium-map", "tuxemon-x10", "manaworld-x24", "whole-game"}, r.name) {
			names = append(names, r.name)
		}
	}
	return names
}

func (b *bench) game(name string) *game {
	if g := b.games[name]; g != nil {
		return g
	}
	r := recipes()[slices.IndexFunc(recipes(), func(r recipe) bool { return r.name == name })]
	return b.newGame(r)
}

func (b *bench) newGame(r recipe) *game {
	g := &game{name: r.name, dir: b.once(filepath.Join("games", r.name), func(dir string) {
		r.create(dir)
		execute(dir, "git", "init")
		execute(dir, "git", "add", "--all")
	})}
	g.input = filepath.Join(g.dir, r.single)
	g.maps = mapsIn(g.input)
	var err error
	g.documents, g.images, err = oracle.Sources(g.maps...)
	check(err)
	b.games[r.name] = g
	return g
}

// once returns a folder that create has filled, in this run or a kept one.
func (b *bench) once(name string, create func(dir string)) string {
	dir := b.path(name)
	if !exists(dir) {
		check(os.RemoveAll(dir + ".part"))
		create(dir + ".part")
		check(os.Rename(dir+".part", dir))
	}
	return dir
}

func exists(path string) bool {
	_, err := os.Stat(path)
	return err == nil
}

func mapsIn(root string) []string {
	return slices.DeleteFunc(filesIn(root, ".tmx", ".tmj", ".json"), func(path string) bool { return filepath.Base(path) == config.FileName })
}

func filesIn(root string, extensions ...string) (paths []string) {
	check(filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && slices.Contains(extensions, filepath.Ext(path)) {
			paths = append(paths, path)
		}
		return err
	}))
	return paths
}

func copyTree(to, from string) { check(os.CopyFS(to, os.DirFS(from))) }
