//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"image/color"
	"testing"

	"golang.org/x/image/font/gofont/goregular"
)

const artFolder = "asset-bundles/world/art/"

// artOfEachKind has no channel, so its app is the viewer.
func artOfEachKind() tree {
	return tree{
		"tilebake.json": `{"sprites": [{"files": ["**/*.{xml,atlas}"]}, {"folders": ["**/hero"]}], "fonts": [{"files": ["**/*.ttf"], "sizes": [12], "characters": "ab"}]}`,

		artFolder + "hero/run/0.png": stripes(color.White),
		artFolder + "hero/run/1.png": stripes(color.Black),
		artFolder + "bat.xml":        `<TextureAtlas imagePath="bat.png"><SubTexture name="fly0" width="8" height="8"/></TextureAtlas>`,
		artFolder + "bat.png":        stripes(color.White),
		artFolder + "rat.atlas":      "rat.png\ncreep\nbounds:0,0,8,8\nindex:0\n",
		artFolder + "rat.png":        stripes(color.Black),
		artFolder + "words.ttf":      string(goregular.TTF),
	}
}

func TestEachKindOfSheetIsKnownEverywhere(t *testing.T) {
	sh := newShell(t, artOfEachKind())
	sh.contains(sh.ok("files"), artFolder+`hero/  (named under "sprites"`, "used by "+artFolder+"hero)", "used by "+artFolder+"bat.xml", "used by "+artFolder+"rat.atlas")
	sh.ok("report", "-o", "build/report.html")
	sh.contains(sh.read("build/report.html"), "<b>art/hero</b>", "<b>art/bat.xml</b>", "<b>art/rat.atlas</b>", "2 frames · 1 clip")

	for part, want := range map[string]string{
		".":                     "[{art/bat.xml} {art/hero} {art/rat.atlas} {art/words.ttf}]",
		artFolder + "hero":      "[{art/hero}]",
		artFolder + "hero/run":  "[{art/hero}]",
		artFolder + "rat.atlas": "[{art/rat.atlas}]",
		artFolder + "words.ttf": "[{art/words.ttf}]",
	} {
		play := sh.start("play", "--no-open", "--port", "0", "--engine", npmPackage(t, "brs-engine"), part)
		_, zip := sh.get(play.address()+"channel.zip", "")
		var entries []struct{ Key string }
		must(t, json.Unmarshal([]byte(sh.unzip(zip)["viewer.json"]), &entries))
		if got := fmt.Sprint(entries); got != want {
			t.Errorf("%s shows %s, want %s", part, got, want)
		}
		play.interrupt(0)
	}

	sh.write(tree{artFolder + "hero/run/1.png": ""})
	sh.contains(sh.exec(1, binary, "check", artFolder+"hero/run/0.png").stdout, "run/1.png", "the file is empty")
}

func TestWatchFollowsEachKindOfSheet(t *testing.T) {
	sh := newShell(t, artOfEachKind())
	watch := sh.start("build", "--watch")
	watch.await("3 sprite sheets")
	for _, edit := range []tree{
		{artFolder + "hero/jump/0.png": stripes(color.Gray{128})},
		{artFolder + "bat.png": stripes(color.Black)},
		{artFolder + "rat.atlas": "rat.png\ncreep\nbounds:1,1,4,4\n"},
	} {
		sh.write(edit)
		watch.await("Built")
	}
	watch.interrupt(0)
	sh.ok("build", "-o", "fresh")
	sh.same(sh.tree("fresh"), sh.tree("build"))
}
