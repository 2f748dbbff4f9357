package tree_test

import (
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"tilebake/bundle"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
)

func TestABundleAroundTheChannelLeavesOutItsFiles(t *testing.T) {
	fsys := fstest.MapFS{
		"game/tilebake.json": {Data: []byte(`{"bundles": [{"name": "all", "path": "."}, {"name": "mods", "path": "mods"}], "ship": ["demo.keys"]}`)},
		"game/manifest":      {Data: []byte("title=Game\r\nmm_icon_focus_hd=pkg:/images/icon.png\r\n")},
	}
	for _, name := range []string{
		"source/main.brs", "components/Scene.xml", "images/icon.png", "tests/a.keys",
		"demo.keys", "images/sky.png", "source/words.txt", "mods/door.keys",
	} {
		fsys["game/"+name] = &fstest.MapFile{}
	}
	project := tree.Scan(source.New(fsys, nil), "game", nil)
	var assets []string
	for _, b := range project.Bundles {
		for _, asset := range b.Assets {
			assets = append(assets, asset.Key)
		}
	}
	if diff := cmp.Diff([]string{"demo.keys", "images/sky.png", "source/words.txt", "door.keys"}, assets); diff != "" {
		t.Error(diff)
	}
	target := project.Targets([]*bundle.Bundle{{}, {}})
	if value, _, problem := target("game/a.tmx", "game/images/icon.png"); value != "pkg:/images/icon.png" {
		t.Errorf("a property that names the icon is %q: %s", value, problem)
	}
}
