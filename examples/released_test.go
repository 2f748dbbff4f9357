package examples_test

import (
	"archive/zip"
	"os"
	"testing"
)

// The zip holds both samples exactly as they were released. Never update it.
func TestTheReleasedSamplesStillPlay(t *testing.T) {
	released, err := zip.OpenReader("testdata/released-a4ae31f.zip")
	must(t, err)
	defer released.Close()
	root := t.TempDir()
	must(t, os.CopyFS(root, released))
	must(t, os.WriteFile(root+"/right.keys", []byte("0 down right"), 0o666))
	for template, lines := range map[string][2]string{
		"platformer": {"Playing levels/level-1", "Berries: 1 /"},
		"top-down":   {"Playing levels/village", "Playing levels/wood"},
	} {
		dir := root + "/" + template
		tilebake(t, "check", "--strict", dir)
		printed(t, run(t, dir, "--keys", root+"/right.keys", "--frames", "180"), lines[:]...)
	}
}

// What the first release's sample asked of tilebake, in the config and on the device.
// Games that began as a copy of it ask the same.
func TestAGameInTheFirstReleasesStyleStillPlays(t *testing.T) {
	dir := sample(t, "platformer")
	for _, name := range []string{"source/hero.brs", "source/things.brs", "source/roku.brs", "game.tiled-project"} {
		must(t, os.Remove(dir+"/"+name))
	}
	must(t, os.WriteFile(dir+"/source/main.brs", []byte(read(t, "testdata/released.brs")), 0o666))
	must(t, os.WriteFile(dir+"/tilebake.json", []byte(`{
			"version": 1,
			"bundles": [{ "name": "game", "path": "asset-bundles/game" }],
			"contracts": [{
				"levels": ["asset-bundles/game/levels/**"],
				"layers": { "terrain": "tilelayer", "actors": "objectgroup" },
				"mapProperties": { "title": "string" },
				"objects": [{ "type": "hero", "max": 1 }, { "type": "exit" }],
				"objectProperties": { "exit": { "next": "level" }, "snail": { "range": "int" } }
			}]
		}`), 0o666))
	tilebake(t, "check", dir)
	printed(t, run(t, dir),
		"sound true", "Morning Meadow: 21 berries", "hero at 240, 528", "lands at 534 true", "plank at 390", "camera 0 2656", "drew true true",
		"Lantern Lake: 22 berries", "hero at 192, 528", "drew true true",
	)
}
