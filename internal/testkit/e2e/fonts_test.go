//go:build unix

package e2e

import (
	"image/color"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"tilebake/schemas/schematest"
)

const fontFile = "asset-bundles/world/fonts/a.fnt"

func gameWithFont() tree {
	return game().plus(tree{
		"tilebake.json": `{"fonts": [{"files": ["**/fonts"]}], "silence": [{"code": "manifest-for-store"}]}`,
		fontFile: `common lineHeight=16
page id=0 file="a.png"
char id=65 x=0 y=0 width=16 height=16 xoffset=0 yoffset=0 xadvance=17`,
		"asset-bundles/world/fonts/a.png":       stripes(color.White),
		"asset-bundles/world/fonts/licence.txt": "Free to use.",
		"asset-bundles/world/two.tmx":           strings.Replace(level("tiles.tsx", "1"), "<tileset", `<properties><property name="face" type="file" value="fonts/a.fnt"/></properties><tileset`, 1),
	})
}

func TestAFontIsKnownEverywhere(t *testing.T) {
	sh := newShell(t, gameWithFont())
	sh.ok("check", "--strict")
	sh.contains(sh.ok("build"), "2 levels and 1 font")
	sh.ok("report", "-o", "build/report.html")
	sh.contains(sh.read("build/report.html"), "<b>fonts/a.fnt</b>", "1 glyph")
	index := sh.read("build/asset-bundles/world.json")
	must(t, schematest.Validator(t, "index.schema.json")([]byte(index)))
	sh.contains(index, `"key": "fonts/a.fnt"`, `"lineHeight": 16`, `"key": "fonts/licence.txt"`)
	sh.contains(sh.read("build/asset-bundles/world/two.json"), `"fonts/a.fnt"`)
	sh.same(tree{"licence.txt": "Free to use."}, sh.tree("build/asset-bundles/world/fonts"))
	sh.contains(sh.ok("files"), `named under "fonts"`, "used by "+fontFile)

	sh.write(tree{"source/hud.brs": "sub Hud(loader)\nloader.loadFont(\"world\", \"fonts/b.fnt\")\nend sub\n"})
	sh.contains(sh.exec(1, binary, "check", "--strict").stdout, "hud.brs:2", `did you mean "fonts/a.fnt"`)

	sh.write(tree{"asset-bundles/world/fonts/a.png": "not an image"})
	for _, path := range []string{fontFile, "asset-bundles/world/fonts/a.png"} {
		sh.contains(sh.exec(1, binary, "check", path).stdout, "bad-image")
	}
}

func TestATTFIsKnownEverywhere(t *testing.T) {
	const ttf = "asset-bundles/world/fonts/b.ttf"
	sh := newShell(t, gameWithFont().plus(tree{ttf: string(goregular.TTF), "source/words.brs": "' Ж\n"}))
	sh.contains(sh.ok("files"), "in a bundle, and nothing is compiled from it") // it lies beside the BMFont that was made from it
	sh.write(tree{"tilebake.json": `{"fonts": [{"files": ["**/*.ttf"]}]}`})
	sh.fails(1, `its entry needs "sizes"`, "build")
	sh.write(tree{"tilebake.json": `{"fonts": [{"files": ["**/*.woff"]}]}`, "asset-bundles/world/c.woff": "wOFF"})
	sh.fails(1, "cannot read this .woff file", "build")

	sh.write(tree{"tilebake.json": `{"fonts": [{"files": ["**/fonts"]}, {"files": ["**/fonts"], "sizes": [12, 20], "characters": "ab", "charactersFrom": ["**/words.brs"]}]}`})
	watch := sh.start("build", "--watch")
	watch.await("3 fonts")
	sh.write(tree{"source/words.brs": "' Жλ\n"})
	watch.await("Built")
	watch.interrupt(0)
	sh.ok("build", "-o", "fresh")
	sh.same(sh.tree("fresh"), sh.tree("build"))
	index := sh.read("build/asset-bundles/world.json")
	must(t, schematest.Validator(t, "index.schema.json")([]byte(index)))
	sh.contains(index, `"size": 12`, `"size": 20`)
	sh.ok("report", "-o", "build/report.html")
	sh.contains(sh.read("build/report.html"), "size 20 · 5 glyphs")
}

func TestAFontIsHeldToTheConfig(t *testing.T) {
	sh := newShell(t, gameWithFont())
	for setting, want := range map[string]string{`"runtime": "hs2d"`: `"fonts" needs tilebake's own runtime`, `"budgets": {"textureBytes": 1000}`: "the font needs"} {
		sh.write(tree{"tilebake.json": `{"fonts": [{"files": ["**/*.fnt"]}], ` + setting + "}"})
		sh.fails(1, want, "build")
	}
}

func TestWatchFollowsAFontsPages(t *testing.T) {
	sh := newShell(t, gameWithFont())
	watch := sh.start("build", "--watch")
	watch.await("Built")
	sh.write(tree{"asset-bundles/world/fonts/a.png": stripes(color.Black)})
	watch.await("Built")
	watch.interrupt(0)
	sh.ok("build", "-o", "fresh")
	sh.same(sh.tree("fresh"), sh.tree("build"))
}
