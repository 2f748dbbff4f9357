package tree_test

import (
	"io/fs"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/memo"
)

const (
	emptyMap = `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8"/>`
	jsonMap  = `{"height":1,"layers":[],"orientation":"orthogonal","tileheight":8,"tilewidth":8,"type":"map","width":1}`
)

type sorted struct {
	Levels, Assets []string
	Codes          []diag.Code
}

func scan(files map[string]string, links map[string]string, outputs ...string) (got sorted) {
	disk := fstest.MapFS{}
	for name, content := range files {
		disk["game/"+name] = &fstest.MapFile{Data: []byte(content)}
	}
	for name, target := range links {
		disk["game/"+name] = &fstest.MapFile{Data: []byte(target), Mode: fs.ModeSymlink}
	}
	t := tree.Scan(source.New(disk, new(memo.Table)), "game", outputs)
	for _, bundle := range t.Bundles {
		for _, level := range bundle.Levels {
			got.Levels = append(got.Levels, bundle.Name+":"+level.Key)
		}
		for _, asset := range bundle.Assets {
			got.Assets = append(got.Assets, asset.Key)
		}
	}
	for _, problem := range t.Problems {
		got.Codes = append(got.Codes, problem.Code)
	}
	return got
}

func TestEachFileIsOneOfFourThings(t *testing.T) {
	got := scan(map[string]string{
		"a.tmx": `<map orientation="orthogonal" width="1" height="1" tilewidth="8" tileheight="8">
			<imagelayer><image source="Art\Sky.PNG"/></imagelayer><imagelayer><image source="art/hero.png"/></imagelayer></map>`,
		"b.TMJ": jsonMap, "c.json": jsonMap, "cut.json": `{ "compressionlevel":-1, "height":1`,
		"art/sky.png": "", "art/hero.png": "", "art/sheet.png": "", "art/loose.png": "", "art/hero.aseprite": "",
		"unused.tsx":     `<tileset name="t" tilewidth="8" tileheight="8"><image source="art/sheet.png"/></tileset>`,
		"set.json":       `{"name":"t","tilewidth":8,"tileheight":8,"image":"art/sheet.png","tiledversion":"1.11"}`,
		"items.json":     `{"type":"map","layers":["a treasure map of the game's own"]}`,
		"rules.txt":      "# automapping\n[a*]\nrules/edges.tmx\n",
		"help/rules.txt": "Do not fall.", "rules/edges.tmx": emptyMap,
		"game.world": "{}", "game.tiled-session": "{}", "game.tiled-project": "{}",
		".env": "", "node_modules/x/y.tmx": "", "rokudeploy.json": "{}", "game.zip": "", "a.tmx~": "",
		"build/old.json": jsonMap, "other/.tilebake-output": "0 old.json\n", "other/old.json": jsonMap,
		"report.html": "being written", "credits.html": "<p>",
		"drafts/wip.tmx": "", "tilebake.json": `{"exclude":["drafts"],"ship":["art/hero.png"]}`,
	}, nil, "game/report.html")
	want := sorted{
		Levels: []string{"game:a", "game:b", "game:c", "game:cut"},
		Assets: []string{"art/hero.png", "art/loose.png", "credits.html", "help/rules.txt", "items.json"},
	}
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
}

func TestLayouts(t *testing.T) {
	for name, c := range map[string]struct {
		files, links map[string]string
		want         sorted
	}{
		"a bundle per folder": {
			files: map[string]string{"asset-bundles/x/a.tmx": emptyMap, "asset-bundles/y/b.tmx": emptyMap, "c.tmx": emptyMap},
			want:  sorted{Levels: []string{"x:a", "y:b"}},
		},
		"a channel with no bundles": {files: map[string]string{"manifest": "", "source/main.brs": ""}},
		"a channel in rootDir": {
			files: map[string]string{"bsconfig.json": `{"rootDir":"src"}`, "src/manifest": "", "src/asset-bundles/x/a.tmx": emptyMap},
			want:  sorted{Levels: []string{"x:a"}},
		},
		"a bundle inside another": {
			files: map[string]string{
				"tilebake.json": `{"bundles":[{"name":"all","path":"."},{"name":"dlc","path":"more"}]}`, "a.tmx": emptyMap, "more/b.tmx": emptyMap,
			},
			want: sorted{Levels: []string{"all:a", "dlc:b"}},
		},
		"a folder that the config's bundles leave out": {
			files: map[string]string{
				"tilebake.json": `{"bundles":[{"name":"x","path":"asset-bundles/x"}]}`, "asset-bundles/x/a.tmx": emptyMap, "asset-bundles/y/b.tmx": emptyMap,
			},
			want: sorted{Levels: []string{"x:a"}, Codes: []diag.Code{diag.OutsideBundle}},
		},
		"links, two of them loops": {
			files: map[string]string{"maps/a.tmx": emptyMap, ".shared/jump.wav": ""},
			links: map[string]string{"maps/up": "..", "maps/self": ".", "sounds": ".shared"},
			want:  sorted{Levels: []string{"game:maps/a"}, Assets: []string{"sounds/jump.wav"}},
		},
		"decomposed accents": {files: map[string]string{"cafe\u0301.tmx": emptyMap}, want: sorted{Levels: []string{"game:caf\u00e9"}}},
		"a file where a folder goes": {
			files: map[string]string{"a.tmx": emptyMap, "x y": "", "x_y/z": ""},
			want:  sorted{Levels: []string{"game:a"}, Assets: []string{"x y", "x_y/z"}, Codes: []diag.Code{diag.NameClash}},
		},
	} {
		if diff := cmp.Diff(c.want, scan(c.files, c.links)); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestSafePath(t *testing.T) {
	for name, want := range map[string]string{
		"levels/Level-1": "levels/Level-1", `a b/c:d\e`: "a_b/c_d_e", "森/é": "u68ee/u00e9", "../../x": ".._/.._/x", "/x": "_/x",
	} {
		if got := tree.SafePath(name); got != want {
			t.Errorf("SafePath(%q) = %q, want %q", name, got, want)
		}
	}
}
