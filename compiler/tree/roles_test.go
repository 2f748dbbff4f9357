package tree_test

import (
	"fmt"
	"io/fs"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"
	"github.com/zeebo/xxh3"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/memo"
)

type files = map[string]string

func TestNoFileIsDroppedOrShippedUnnoticed(t *testing.T) {
	const lookalike = `{"name":"font","image":"font.png","tilewidth":8,"tileheight":8,"columns":16,"tilecount":96}`
	written := func(name, content string) string { return fmt.Sprintf("%016x %s\n", xxh3.HashString(content), name) }
	for name, c := range map[string]struct {
		files, links files
		assets       []string
		codes        []diag.Code
	}{
		"assets beside a build": {
			files:  files{"sfx/jump.wav": "", "sfx/.tilebake-output": "0 source/tilebake/level.brs\n", "sfx/source/tilebake/level.brs": "", "sfx/source/mine.txt": ""},
			assets: []string{"sfx/jump.wav", "sfx/source/mine.txt"},
		},
		"a channel that is built into": {files: files{"app/.tilebake-output": "", "app/manifest": "", "app/source/main.brs": ""}},
		"our zip, and a file that replaced our report": {
			files:  files{".tilebake-written": written("game.bin", "zip") + written("page.html", "report"), "game.bin": "zip", "page.html": "mine"},
			assets: []string{"page.html"},
		},
		"a page that began as a report": {files: files{"a.html": `<meta name="generator" content="tilebake report">`}, assets: []string{"a.html"}},
		"maps in a folder named build":  {files: files{"build/houses/a.tmx": emptyMap}, codes: []diag.Code{diag.OutsideBundle}},
		"two links to a folder":         {files: files{".sfx/a.wav": ""}, links: files{"one": ".sfx", "two": ".sfx"}, assets: []string{"one/a.wav", "two/a.wav"}},
		"links to each other": {
			files: files{"x/1": "", "y/2": ""}, links: files{"x/y": "../y", "y/x": "../x"}, assets: []string{"x/1", "x/y/2", "y/2", "y/x/1"},
		},
		"data that resembles Tiled's": {
			files:  files{"font.json": lookalike, "font.png": "", "quest.json": `{"type":"template","object":{"name":"sword"}}`},
			assets: []string{"font.json", "font.png", "quest.json"},
		},
		"the same data, used by a map": {files: files{
			"font.json": lookalike, "font.png": "", "m.tmx": strings.Replace(emptyMap, "/>", `><tileset firstgid="1" source="font.json"/></map>`, 1),
		}},
		"a key": {files: files{"notes.txt": "-----BEGIN EC PRIVATE KEY-----\nfake\n"}, codes: []diag.Code{diag.SecretLeftOut}},

		"taken back": {
			files: files{
				"tilebake.json":          `{"exclude": ["**/costumes/**", "!**/costumes/*/base.png", "**/troy"]}`,
				"costumes/abed/base.png": "", "costumes/abed/bat.png": "", "costumes/troy/base.png": "", "costumes/base.png": "",
			},
			assets: []string{"costumes/abed/base.png"},
		},
		"taken back too early": {files: files{"tilebake.json": `{"exclude": ["!a/b", "a"]}`, "a/b": ""}, codes: []diag.Code{diag.UnmatchedExclude}},
		"excluded twice":       {files: files{"tilebake.json": `{"exclude": ["a", "a/b/*.txt", "**/node_modules"]}`, "a/b/c.txt": "", "node_modules/x": ""}},
		"exclude starts too deep": {
			files: files{"tilebake.json": `{"exclude": ["drafts"]}`, "a/drafts/b": ""}, assets: []string{"a/drafts/b"}, codes: []diag.Code{diag.UnmatchedExclude},
		},
		"ship names a zip": {files: files{"tilebake.json": `{"ship": ["a.zip"]}`, "a.zip": ""}, codes: []diag.Code{diag.UnmatchedShip}},
		"globs for the channel's files": {files: files{
			"tilebake.json": `{"bundles": [{"name": "game", "path": "maps"}], "ship": ["images/*.psd"], "exclude": ["source/*.spec.brs"]}`,
			"maps/b.txt":    "", "manifest": "", "images/a.psd": "", "source/a.spec.brs": "",
		}, assets: []string{"b.txt"}},
		"a name too long to write": {files: files{strings.Repeat("森", 52): ""}, assets: []string{strings.Repeat("森", 52)}, codes: []diag.Code{diag.OverLimit}},
	} {
		c.files["a.tmx"] = emptyMap
		got := scan(c.files, c.links)
		if diff := cmp.Diff(sorted{Assets: c.assets, Codes: c.codes}, sorted{Assets: got.Assets, Codes: got.Codes}); diff != "" {
			t.Errorf("%s: %s", name, diff)
		}
	}
}

func TestLinksCannotMultiplyWithoutEnd(t *testing.T) {
	content, links := files{"a.tmx": emptyMap, ".40/x": ""}, files{"in": ".0"}
	for i := range 40 {
		links[fmt.Sprintf(".%d/a", i)], links[fmt.Sprintf(".%d/b", i)] = fmt.Sprint("../.", i+1), fmt.Sprint("../.", i+1)
	}
	if got := scan(content, links).Codes; len(got) == 0 || got[0] != diag.OverLimit {
		t.Error(got)
	}
}

// unopened fails the test if a large file is opened.
type unopened struct {
	fstest.MapFS
	t *testing.T
}

func (u unopened) Open(name string) (fs.File, error) {
	if strings.Contains(name, "large") {
		u.t.Error(name, "was opened")
	}
	return u.MapFS.Open(name)
}

func TestTooManyBytesAreRefusedUnread(t *testing.T) {
	large := &fstest.MapFile{Data: make([]byte, tree.MaxChannelBytes/100)}
	for _, extension := range []string{".mp4", ".json", ".png"} {
		disk := fstest.MapFS{"game/a.tmx": {Data: []byte(emptyMap)}}
		for i := range 101 {
			disk[fmt.Sprint("game/large", i, extension)] = large
		}
		got := tree.Scan(source.New(unopened{disk, t}, new(memo.Table)), "game", nil)
		if len(got.Problems) != 1 || got.Problems[0].Code != diag.ChannelTooLarge || got.Bundles != nil {
			t.Error(extension, got.Problems)
		}
	}
}

func TestAnExcludedFolderIsNoBundle(t *testing.T) {
	disk := fstest.MapFS{
		"game/tilebake.json":             {Data: []byte(`{"exclude": ["asset-bundles/old*", "!**/keep.txt"]}`)},
		"game/asset-bundles/old-1/a.txt": {}, "game/asset-bundles/old-2/keep.txt": {},
	}
	if got := tree.Scan(source.New(disk, new(memo.Table)), "game", nil); len(got.Bundles) != 1 || got.Bundles[0].Name != "old-2" {
		t.Error(got.Bundles, got.Problems)
	}
}
