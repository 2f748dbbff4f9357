package channel

import (
	"strings"
	"testing"

	"tilebake/compiler"
	"tilebake/compiler/diag"
)

func TestMisspeltNamesAreFoundWithNoFalseAlarm(t *testing.T) {
	const game = "asset-bundles/game/"
	const start = "loader = Hs2dLevelLoader()\nlevel = loader.load(\"game\", \"town\")\nm.hero = { sprite: loader.loadSprite(\"game\", \"hero.png\") }\n"
	const ownMethods = "music = { play: PlayMusic }\nhud = {}\nhud.getLayer = function(name)\nend function\nhud[\"findKind\"] = Find\n"
	for code, want := range map[string]string{
		`level.moveBox(m.hero, Min(0, 1), 5, "terain")`:                  `no layer "terain"; did you mean "terrain"?`,
		"level.MOVEBOX(m.hero, 0, 5, [\r\n\"terrain\"\r\n\"Actors\"\n])": `no layer "Actors"; did you mean "actors"?`,
		`renderer?.drawLayers(screen, 0, 0, invalid, "sky")`:             `no layer "sky"`,
		`level.bindEntity("coyn", sub(item) : print 1, 2 : end sub)`:     `no object type "coyn"; did you mean "coin"?`,
		`print level.findObjectByName("dor").x`:                          `no object name "dor"; did you mean "door"?`,
		`level.setTileKind(0, 0, level.findKind("crat"))`:                `no tile name "crat"; did you mean "crate"?`,
		`level.findTileset("tile")`:                                      `no tileset "tile"; did you mean "tiles"?`,
		`m.hero.sprite.play("wlak")`:                                     `no clip "wlak"; did you mean "walk"?`,
		`keys = { play: 13 } : any.play("wlak")`:                         `no clip "wlak"`,
		`loader.loadFont("game", "font.png", 12)`:                        `has no size 12`,

		`level.getMarkers("berry") : level.getObjects("") : level.getLayer("ter" + "rain") : level.getLayer(name)`: "",
		`print "level.getLayer(""a"")" ' level.getLayer("b")` + "\nREM level.getLayer(\"c\")":                      "",

		ownMethods + `music.play("theme") : hud.getLayer("top") : hud.findKind("x") : unknown.play("wlak") : m.play("x")`: "",
		ownMethods + `m.hero.sprite.play("wlak")`:                              `no clip "wlak"`,
		ownMethods + "shown = m.hero.sprite\nshown.play(\"wlak\")":             `no clip "wlak"`,
		ownMethods + `level.getLayer("top")`:                                   `no layer "top"`,
		ownMethods + "m.foe = { sprite: music }\nm.foe.sprite.play(\"theme\")": "",
		ownMethods + "end sub\nsub Other(level)\nlevel.getLayer(\"top\")":      "",

		`s.addClip("wave", [0]) : s.play("wave")`:                                            "",
		`s.addClip("wave", [0]) : s.play("wavy")`:                                            `did you mean "wave"?`,
		`s.addClip(name, [0]) : s.play("jump") : s.play("talk")`:                             "",
		`s.addClip(name, [0]) : s.play("wlak") : s.play("wlak") : s.play("wlak" + x)`:        "",
		`s.addClip(name, [0]) : s.play("wlak")`:                                              `did you mean "walk"?`,
		`s.addClip("walk" + n, [0]) : s.play("walk2")`:                                       "",
		`level.addObject("actors", { type: "bomb" }) : level.getObjectsByType("bomb")`:       "",
		`level.addObject("actors", { type: "bomb" }) : level.findObjectByName("bomb")`:       `no object name "bomb"`,
		`o = { name: "doors" } : level.addObject("actors", o) : l.findObjectByName("doors")`: "",
	} {
		fsys := project(files{
			"tilebake.json": `{"sprites": [{"files": ["**/hero.png"], "frame": [4, 4], "clips": {"walk": {"frames": [0]}}}],
				"fonts": [{"files": ["**/font.png"], "characters": "a", "frame": [4, 4]}]}`,
			game + "town.tmx": `<map orientation="orthogonal" width="1" height="1" tilewidth="4" tileheight="4">
				<tileset firstgid="1" name="tiles" tilewidth="4" tileheight="4" tilecount="1" columns="1"><image source="tiles.png"/>
				<tile id="0"><properties><property name="name" value="crate"/><property name="spawn" value="berry"/></properties></tile></tileset>
				<layer name="terrain" width="1" height="1"><data encoding="csv">1</data></layer>
				<objectgroup name="actors"><object id="1" name="door" type="coin"/></objectgroup></map>`,
			game + "tiles.png": picture(4, 4), game + "hero.png": picture(4, 4), game + "font.png": picture(4, 4), game + "moves.json": `{"talk": [0]}`,
			"source/a.brs": "sub Play()\n" + start + code + "\nend sub\n",
		})
		got := Assemble(fsys, compiler.Compile(compiler.Options{FS: fsys, Path: "game"}), Settings{}).Diagnostics
		if want == "" && len(got) != 0 || want != "" && (len(got) != 1 || got[0].Severity != diag.Warning || !strings.Contains(got[0].Message, want)) {
			t.Errorf("%s:\ngot %v, want %q", code, got, want)
		}
	}
}
