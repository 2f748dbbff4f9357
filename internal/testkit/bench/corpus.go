//go:build unix && bench

package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

func inCorpus(names ...string) string {
	corpus := os.Getenv(oracle.CorpusVariable)
	if corpus == "" {
		check(errors.New(oracle.CorpusVariable + " is not set; without it, use -only commands,size and name generated games in -games"))
	}
	return must(filepath.Abs(filepath.Join(corpus, filepath.Join(names...))))
}

func fromCorpus(name string) func(dir string) {
	return func(dir string) { copyTree(dir, inCorpus(name)) }
}

// mapsFromCorpus leaves out a game's sprites and sounds.
func mapsFromCorpus(name string) func(dir string) {
	return func(dir string) {
		from := inCorpus(name)
		documents, images, err := oracle.Sources(filesIn(from, ".tmx")...)
		check(err)
		copyFiles(dir, from, slices.Concat(documents, images))
	}
}

func copyFiles(to, from string, paths []string) {
	for _, path := range paths {
		check(mapgen.Write(to, map[string]string{must(filepath.Rel(from, path)): string(must(os.ReadFile(path)))}))
	}
}

func tenTuxemons(dir string) {
	fromCorpus(oracle.Tuxemon)(dir)
	multiplyMaps(dir, 10)
}

// multiplyMaps repaints each copy of a map, so that none can be skipped as a twin.
func multiplyMaps(dir string, times int) {
	for _, path := range mapsIn(dir) {
		text := string(must(os.ReadFile(path)))
		for n := 1; n < times; n++ {
			name := fmt.Sprintf("%s-%d.tmx", strings.TrimSuffix(filepath.Base(path), ".tmx"), n)
			check(mapgen.Write(filepath.Dir(path), map[string]string{name: repaint(text, n)}))
		}
	}
}

// manyManaWorlds has about the cells and the art of the whole game, of which the corpus has three large maps.
func manyManaWorlds(dir string) {
	for n := range 6 {
		world := filepath.Join(dir, fmt.Sprint("world-", n))
		mapsFromCorpus(oracle.ManaWorld)(world)
		multiplyMaps(world, 4)
		for _, path := range filesIn(world, ".png") {
			check(os.WriteFile(path, []byte(recoloured(path, n)), 0o644))
		}
	}
}

// recoloured returns an image with red, green and blue in the nth of their six orders.
func recoloured(path string, n int) string {
	img, _ := pixels.Open(must(os.ReadFile(path)), diag.File(path))
	for pixel := range slices.Chunk(img.Pix, 4) {
		pixel[0], pixel[1], pixel[2] = pixel[n%3], pixel[(n+1+n/3)%3], pixel[(n+2-n/3)%3]
	}
	return mapgen.PNG(img)
}
