//go:build unix

package e2e

import (
	"encoding/json"
	"fmt"
	"image/color"
	"path/filepath"
	"strings"
	"testing"

	"tilebake/internal/testkit/firefox"
)

// viewerProject has no manifest: a hundred tiny levels, three larger ones, a sheet and a font.
func viewerProject() tree {
	white := func(layer string, width, height int, more string) string {
		return fmt.Sprintf(`<map version="1.8" orientation="orthogonal" width="%[1]d" height="%[2]d" tilewidth="16" tileheight="16">
 <tileset firstgid="1" source="tiles.tsx"/>
 <layer id="1" name="%[3]s" width="%[1]d" height="%[2]d"><data encoding="csv">%[4]s1</data></layer>%[5]s
</map>`, width, height, layer, strings.Repeat("1,", width*height-1), more)
	}
	var crowd strings.Builder
	for id := 1; id <= 6; id++ {
		fmt.Fprintf(&crowd, `<object id="%d" name="crowd %[1]d" x="%d" y="64"><point/></object>`, id, 128+id)
	}
	red, green, blue := color.NRGBA{255, 0, 0, 255}, color.NRGBA{0, 255, 0, 255}, color.NRGBA{0, 0, 255, 255}
	files := tileset().plus(tree{
		"room.tmx":     white("floor", 16, 9, `<objectgroup id="2" name="people">`+crowd.String()+`</objectgroup>`),
		"wide.tmx":     white("Collision", 100, 9, `<objectgroup id="2" name="Colliders"><object id="1" x="0" y="0" width="16" height="16"/></objectgroup>`),
		"mushroom.tmx": white("cap", 200, 100, ""),
		"hero.png":     stripes(red, green, blue),
		"letters.png":  stripes(red, blue),
		"tilebake.json": `{
			"bundles": [{"name": "world", "path": "."}],
			"sprites": [{"files": ["hero.png"], "frame": [16, 16], "pivot": [8, 16],
				"clips": {"walk": {"frames": [0, 1], "ms": 230}, "fall": {"frames": [1, 2], "ms": 300, "loop": false},
					"attack-left-while-fully-charged": {"frames": [0]}, "attack-right-while-fully-charged": {"frames": [1]}}}],
			"fonts": [{"files": ["letters.png"], "characters": "ab", "frame": [16, 16]}]
		}`,
	})
	for i := range 100 {
		files[fmt.Sprintf("level-%03d.tmx", i)] = level("tiles.tsx", "1,2")
	}
	return files
}

const printsKeys = `sub Main()
    screen = CreateObject("roScreen", true, 1280, 720)
    port = CreateObject("roMessagePort")
    screen.SetMessagePort(port)
    print "ready"
    code = -1
    while code <> 0
        Sleep(10)
        event = port.GetMessage()
        if event <> invalid then code = event.GetInt() : print "key="; code.ToStr()
    end while
end sub
`

func TestPlayInChromium(t *testing.T) {
	needsBrowser(t)
	game := tree{"manifest": manifest + "splash_min_time=0\n", "source/main.brs": printsKeys}
	sh := newShell(t, viewerProject().under("viewer").plus(game.under("game")))
	sh.ok("init", "sample")
	sh.write(tree{"sample/magenta.png": stripes(color.NRGBA{255, 0, 255, 255})})
	sh.write(downloadingGame().under("hosted"))
	sh.ok("package", "hosted", "-o", "zip/game.zip")
	sh.usePage("viewer", "game", "sample", "zip")
}

// usePage runs some of the scripts in testdata/play, each in the folder of its name.
func (sh *shell) usePage(scripts ...string) {
	sh.Helper()
	main, err := filepath.Abs("testdata/play/main.cjs")
	must(sh, err)
	sh.exec(0, "node", append([]string{main, binary, npmPackage(sh.T, "brs-engine")}, scripts...)...)
}

const printsMuch = `sub Main()
    screen = CreateObject("roScreen", true, 64, 64)
    port = CreateObject("roMessagePort")
    screen.SetMessagePort(port)
    print "ready"
    Wait(0, port)
    for i = 1 to 20000
        print "line"; i
        if i mod 1000 = 0 then screen.SwapBuffers()
    end for
    Sleep(600000)
end sub
`

func TestThePlayPageHoldsUp(t *testing.T) {
	needsBrowser(t)
	game, broken := tree{"manifest": manifest + "splash_min_time=0\n", "source/main.brs": printsKeys}, tree{"cut.tmx": "<map"}
	sh := newShell(t, game.plus(tree{"source/main.brs": printsMuch}).under("chatty"))
	sh.write(oneLevel().under("projects"))
	sh.write(tileset().plus(broken).plus(tree{"two.tmx": level("tiles.tsx", "1,2")}).under("broken-maps"))
	sh.write(game.plus(broken.under("asset-bundles/world")).under("broken-game"))
	sh.usePage("chatty", "projects")
}

func TestPlayInFirefox(t *testing.T) {
	needsBrowser(t)
	sh := newShell(t, viewerProject())
	play := sh.start("play", "--watch", "--no-open", "--port", "0", "--engine", npmPackage(t, "brs-engine"))
	page := firefox.Open(t, play.address())
	says := func(id, text string) {
		t.Helper()
		page.Until(fmt.Sprintf("document.getElementById(%q).textContent.includes(%q)", id, text))
	}
	shows := func(pixel string) {
		t.Helper()
		page.Until(fmt.Sprintf(`document.getElementById("display").getContext("2d").getImageData(640, 360, 1, 1).data.join() === %q`, pixel))
	}
	says("console", "level world/level-000")
	page.Type("/wide" + firefox.Enter)
	says("console", "level world/wide camera 0,0")
	shows("255,255,255,255")
	page.Type(firefox.Right)
	says("console", "level world/wide camera 32,0")

	sh.write(tree{"tiles.png": stripes(color.NRGBA{255, 0, 255, 255}, color.Black), "cut.tmx": "<map"})
	says("errors", "cut.tmx")
	shows("255,0,255,255")
	says("console", "level world/wide camera 32,0")
	play.interrupt(0)
	says("status", "tilebake has stopped")
}

func TestPlayNeedsAllOfAGameButNotOfTheViewer(t *testing.T) {
	broken := oneLevel().plus(tree{"cut.tmx": "<map"})
	sh := newShell(t, broken.under("maps").plus(broken.plus(tree{"tilebake.json": `{"runtime": "hs2d"}`}).under("hs2d")).
		plus(app().plus(broken.under("asset-bundles/world")).under("game")))
	args := []string{"play", "--no-open", "--port", "0", "--engine", npmPackage(t, "brs-engine")}
	sh.fails(1, "stopped by 1 error", append(args, "game")...)
	sh.fails(1, "stopped by 1 error", append(args, "maps/cut.tmx")...)
	for _, path := range []string{"maps", "hs2d"} {
		play := sh.start(append(args, path)...)
		play.await("despite 1 error")
		_, zip := sh.get(play.address()+"channel.zip", "")
		files := sh.unzip(zip)
		sh.contains(files["viewer.json"], `"key":"one"`)
		sh.contains(files["source/tilebake/tables.brs"], `""one""`)
		play.interrupt(0)
	}
}

func TestPlayShowsTheArtOfAPartOfAProject(t *testing.T) {
	sh := newShell(t, nil)
	sh.ok("init")
	args := []string{"play", "--no-open", "--port", "0", "--engine", npmPackage(t, "brs-engine")}
	for part, want := range map[string]string{
		"asset-bundles/game":                   "level level sheet sheet font",
		"asset-bundles/game/levels":            "level level",
		"asset-bundles/game/art/hero.aseprite": "sheet",
		"asset-bundles/game/art/font.png":      "font",
	} {
		play := sh.start(append(args, part)...)
		_, zip := sh.get(play.address()+"channel.zip", "")
		var entries []struct{ Type string }
		must(t, json.Unmarshal([]byte(sh.unzip(zip)["viewer.json"]), &entries))
		if got := strings.NewReplacer("{", "", "}", "", "[", "", "]", "").Replace(fmt.Sprint(entries)); got != want {
			t.Errorf("%s shows %s, want %s", part, got, want)
		}
		play.interrupt(0)
	}
	sh.fails(1, "no level, sheet or font", append(args, "asset-bundles/game/sounds")...)
}
