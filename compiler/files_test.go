package compiler_test

import (
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/text/encoding/unicode"

	"tilebake/compiler/diag"
)

func assetsAndLevels(b *build) (names []string) {
	for _, l := range b.Bundles[0].Levels {
		names = append(names, l.ID)
	}
	for _, asset := range b.Bundles[0].Assets {
		if !strings.HasSuffix(asset.Key, ".png") {
			names = append(names, asset.Key)
		}
	}
	return names
}

func TestAGamesOwnListsStayAssets(t *testing.T) {
	t.Parallel()
	l := compileMap(t, batMap(), files{
		"a.json":           `[{"name": "Bat", "color": "black", "properties": [{"name": "hp", "type": "int", "value": 3}]}]`,
		"b.json":           `[{"id": 1, "name": "Bat", "type": "class", "members": ["Ann"]}]`,
		"objecttypes.json": `[{"name": "Bat", "hp": 3}]`,
		"rules.txt":        "The scores are in\na.json\n",
	})
	equal(t, "what ships", assetsAndLevels(l.build), []string{"map", "a.json", "b.json", "objecttypes.json", "rules.txt"})
	equal(t, "properties", len(l.object(0).Properties), 0)
}

func TestRuleMapsAreNoLevels(t *testing.T) {
	t.Parallel()
	project := func(rules string) string { return `{"automappingRulesFile": "` + rules + `"}` }
	inUTF16, _ := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().String("[m*]\r\nauto\\edge.tmx\r\n")
	for name, more := range map[string]files{
		"named by the project":  {"p.tiled-project": project("auto/edge.tmx")},
		"in the project's list": {"p.tiled-project": project("auto/all.TXT"), "auto/all.TXT": "all.TXT\nmore.txt", "auto/more.txt": "edge.tmx\nold.xml", "auto/old.xml": tmx(1, 1, "")},
		"beside an empty list":  {"p.tiled-project": project("none.txt"), "none.txt": "# later", "rules.txt": "auto/edge.tmx"},
		"in UTF-16":             {"rules.txt": inUTF16},
		"in an excluded list":   merge(files{"rules.txt": "auto/edge.tmx"}, withConfig(`{"exclude": ["*.txt"]}`)),
	} {
		l := compileMap(t, tmx(1, 1, ""), more, files{"auto/edge.tmx": simple("1", `<tileset firstgid="1" source=":/automap-tiles.tsx"/>`)})
		equal(t, name, assetsAndLevels(l.build), []string{"map"})
	}
}

func TestTiledsOwnTilesetIsNotMissing(t *testing.T) {
	t.Parallel()
	for _, reference := range []string{
		`<tileset firstgid="9" source=":/automap-tiles.tsx"/>`,
		`<tileset firstgid="9" source="qrc:/automap-tiles.tsx"/>`,
		`<tileset firstgid="9" name="AutoMap Rules" tilewidth="32" tileheight="32" tilecount="5" columns="5"><image source="qrc:/automap-tiles.svg" width="160" height="32"/></tileset>`,
	} {
		compileMap(t, simple("1", sheet(), reference)).says()
	}
	b := attempt(t, folder(t, withArt(files{"map.tmx": simple("9", `<tileset firstgid="9" source=":/automap-tiles.tsx"/>`)})))
	b.says(diag.MissingFile)
	equal(t, listing(b.Diagnostics), strings.Contains(listing(b.Diagnostics), "rule map"), true)
}

func TestNamesThatARokuRefuses(t *testing.T) {
	t.Parallel()
	b := compile(t, folder(t, files{"my levels/été 1?.tmx": tmx(1, 1, ""), "sounds/big boom*.bin": "boom"}))
	equal(t, "the level's ID", b.levels()[0].ID, "my levels/été 1?")
	asset := b.Bundles[0].Assets[0]
	equal(t, "the asset", []string{asset.Key, b.files()[asset.Path]}, []string{"sounds/big boom*.bin", "boom"})
	for name := range b.files() {
		if strings.ContainsAny(name, ` <>:"\|?*`) {
			t.Errorf("a Roku refuses the name %q", name)
		}
	}
	for _, clash := range []files{
		{"a b.bin": "", "a?b.bin": ""}, {"Map.tmx": tmx(1, 1, "")}, {"map.tmj": tmj(`"type": "map"`, "")}, {"map.json": "[]"},
	} {
		attempt(t, folder(t, merge(files{"map.tmx": tmx(1, 1, "")}, clash))).says(diag.NameClash)
	}
}

func TestWhatEachFileIs(t *testing.T) {
	t.Parallel()
	dir := folder(t, merge(
		files{"manifest": "title=Game\n", "art/sheet.png": artPNG(16, 8, 1), "tilebake.json": `{"exclude": ["**/drafts/**"], "ship": ["**/wall.png"]}`},
		under("asset-bundles/one", files{
			"levels/a.tmx":  tmx(1, 1, "", replace(sheet(), "sheet.png", "../../../art/sheet.png"), terrain("1"), imageLayer("sky", "", "../wall.png"), imageLayer("sea", "", "../sea.png")),
			"levels/b.json": tmj(`"type": "map"`, ""), "wall.png": artPNG(3, 3, 1), "sea.png": artPNG(3, 3, 2),
			"loose.png": artPNG(3, 3, 3), "data.json": `{"layers": 3}`, "jump.bin": "boing",
			"hero.aseprite": "", "hero.xcf": "", "hero.psd": "", "all.world": "{}", "one.tiled-session": "{}",
			"rules.txt": "# comment\nauto/walls.tmx\n", "auto/walls.tmx": tmx(1, 1, ""),
			".secret": "", "node_modules/x/y.js": "", "bsconfig.json": "{}", "old.zip": "", "drafts/broken.tmx": "<",
		}),
		under("asset-bundles/two", files{"c.tmx": tmx(1, 1, "")}),
	))
	b := compile(t, dir)
	var got []string
	for _, compiled := range b.Bundles {
		for _, l := range compiled.Levels {
			got = append(got, compiled.Name+" level "+l.ID)
		}
		for _, asset := range compiled.Assets {
			got = append(got, compiled.Name+" asset "+asset.Key)
		}
	}
	equal(t, "contents", got, []string{
		"one level levels/a", "one level levels/b", "one asset data.json", "one asset jump.bin", "one asset loose.png", "one asset wall.png", "two level c",
	})

	write(t, filepath.Join(dir, "build"), b.files())
	sameFiles(t, "with its output in the project", compile(t, dir).files(), b.files())

	alone := compile(t, filepath.Join(dir, "asset-bundles/one/levels/a.tmx")).Bundles[0]
	equal(t, "a map by itself", []any{alone.Name, len(alone.Levels), len(alone.Assets)}, []any{"levels", 1, 0})
}
