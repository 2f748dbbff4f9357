//go:build unix && bench

package main

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"

	"tilebake/internal/testkit/ldtktest"
	"tilebake/internal/testkit/mapgen"
)

func (b *bench) ldtk() {
	printTable("LDtk projects", "Input", "Program", "Time", "CPU", "Peak memory", "Time ÷ the floor's")
	measure := func(name string, copies int) sample {
		dir := b.once(fmt.Sprint("ldtk-", name, "-", copies), func(dir string) { copyLevels(dir, name, copies) })
		g := &game{dir: dir, input: dir, images: filesIn(dir, ".ldtk", ".png")}
		floor, build := b.floor(g), b.tilebake(g, "build")
		input := fmt.Sprintf("%s ×%d", name, copies)
		printSample(input, "`encoding/json` and `image/png`", floor, 1)
		printSample(input, "`build`", build, build.over(floor))
		b.atMost("`build` of "+input+": time against decoding", asRatio, build.over(floor), 2, 0)
		return build
	}
	measure("WorldMap_Free_layout", 1)
	small, large := measure("WorldMap_GridVania_layout", 1), measure("WorldMap_GridVania_layout", 10)
	b.atMost("Ten times an LDtk project's levels: time", asRatio, large.over(small), 12, 0)
}

// copyLevels writes one of LDtk's samples with several copies of each level, and the images that it names.
func copyLevels(dir, name string, copies int) {
	from := inCorpus("deepnight+ldtk", "app", "extraFiles", "samples")
	var project map[string]any
	check(json.Unmarshal(must(os.ReadFile(filepath.Join(from, name+".ldtk"))), &project))
	var levels []ldtktest.Node
	for i := range copies {
		for _, level := range project["levels"].([]any) {
			own := ldtktest.Node(level.(map[string]any))
			levels = append(levels, own.With(ldtktest.Node{"identifier": fmt.Sprint(own["identifier"], "_", i)}))
		}
	}
	project["levels"] = levels
	files := map[string]string{"game.ldtk": string(must(json.Marshal(project)))}
	for _, tileset := range project["defs"].(map[string]any)["tilesets"].([]any) {
		if path, ok := tileset.(map[string]any)["relPath"].(string); ok {
			files[path] = string(must(os.ReadFile(filepath.Join(from, path))))
		}
	}
	check(mapgen.Write(dir, files))
}
