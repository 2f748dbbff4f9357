package simtests

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tilebake/brs"
)

const printMembers = `sub Main()
	loader = Hs2dLevelLoader()
	level = loader.load("game", "levels/village")
	font = loader.loadFont("game", "art/font.png")
	objects = {
		loader: loader, level: level, layer: level.layers[0], renderer: Hs2dLevelRenderer(level, 64, 64)
		world: loader.loadWorld("game", "outdoors"), download: loader.prefetch("game", [])
		sprite: loader.loadSprite("game", "art/hero.aseprite"), font: font, text: font.prepare("a"), sound: loader.loadSound("game", "sounds/talk.wav")
	}
	for each name in objects
		for each key in objects[name]
			suffix = ""
			if Right(type(objects[name][key]), 8) = "Function" then suffix = "()"
			if Left(key, 1) <> "_" then print LCase("Hs2d" + name + "." + key + suffix)
		end for
	end for
end sub`

func TestTheDeclarationsListJustWhatTheRuntimesObjectsHave(t *testing.T) {
	t.Parallel()
	sample, err := filepath.Abs("../examples/top-down")
	must(t, err)
	var declared []string
	for _, object := range brs.API() {
		for _, field := range object.Fields {
			declared = append(declared, strings.ToLower(object.Name+"."+field.Name))
		}
		for _, method := range object.Methods {
			declared = append(declared, strings.ToLower(object.Name+"."+method.Name+"()"))
		}
	}
	onDevice := output(t, start(t, shipped(compile(t, sample)), printMembers))
	slices.Sort(declared)
	slices.Sort(onDevice)
	if diff := cmp.Diff(declared, onDevice); diff != "" {
		t.Errorf("-declared +on the device:\n%s", diff)
	}
}
