package simtests

import (
	"encoding/json"
	"image"
	"image/color"
	"image/draw"
	"maps"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tilebake/bundle"
	"tilebake/internal/testkit/oracle"
)

func checkTexts(t *testing.T, project string, screen image.Rectangle, texts []shownText) {
	app := startScript(t, shipped(compile(t, project)), "ShowTexts", node{"width": screen.Dx(), "height": screen.Dy(), "texts": texts})
	var widths []int
	for i, text := range texts {
		want, got := image.NewRGBA(screen), app.Frame(strconv.Itoa(i+1))
		draw.Draw(want, screen, image.NewUniform(color.RGBA{0x20, 0x40, 0x60, 255}), image.Point{}, draw.Src)
		text.paint(want, 10)
		widths = append(widths, text.paint(want, 10+screen.Dy()/2))
		for at := range want.Pix {
			if difference := int(want.Pix[at]) - int(got.Pix[at]); max(difference, -difference) > 3 {
				t.Errorf("%s, %q, at %d, %d: got %d, want %d", text.Key, text.Text, at/4%screen.Dx(), at/4/screen.Dx(), got.Pix[at], want.Pix[at])
				break
			}
		}
	}
	if diff := cmp.Diff(widths, decode[[]int](t, app)); diff != "" {
		t.Error(diff)
	}
}

func TestTextDrawsAsItsFontSays(t *testing.T) {
	t.Parallel()
	dir := fontGame(t)
	fonts := filepath.Join(dir, "asset-bundles/game/fonts")
	slant, text := plainBMFont(t, fonts+"/slant.fnt"), "AVa AV😀é\n\n日ж-🙂AAA\nVAVA"
	digits := plainImageFont(t, fonts+"/digits.png", "0123456789", 8)
	checkTexts(t, dir, image.Rect(0, 0, 400, 300), []shownText{
		{"fonts/slant.fnt", text, "left", 10, 1, -1, slant},
		{"fonts/slant.fnt", text, "center", 200, 2, -1, slant},
		{"fonts/slant.fnt", text, "right", 300, 1, -1, slant},
		{"fonts/slant.fnt", strings.Repeat("VA", 130), "left", -1900, 1, -1, slant}, // wider than a bitmap
		{"fonts/digits.png", "9075\n1", "left", 10, 3, -1, digits},
		{"fonts/digits.png", "2468", "left", 10, 1, 0x40ff80ff, digits},
		{"fonts/digits.png", "13", "left", -5, 2, 0x7f80ffff, digits},
		{"fonts/digits.png", "13", "left", 10, 2, -0x80, digits}, // half opaque
		{"fonts/strip.png", "a quiz", "left", 10, 1, -1, plainImageFont(t, fonts+"/strip.png", " abcdefghijklmnopqrstuvwxyz", 0)},
	})
}

func TestCorpusFontsDrawAsTheySay(t *testing.T) {
	t.Parallel()
	const characters = " abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789.,!?-+/\\:;%&`'*#=\"$()<>{}áíóúñ¿¡éü^"
	dir := t.TempDir()
	game := filepath.Join(dir, "asset-bundles/game")
	must(t, os.CopyFS(game+"/pixi", os.DirFS(oracle.Corpus(t, "pixijs+pixijs/tests/utils/assets/fonts"))))
	must(t, os.CopyFS(game+"/strips", os.DirFS(oracle.Corpus(t, "hawkthorne+hawkthorne-journey/src/images/fonts"))))
	config, err := json.Marshal(node{"fonts": []node{{"files": []string{"**/pixi"}}, {"files": []string{"**/strips"}, "characters": characters}}})
	must(t, err)
	writeFiles(t, dir, bundle.File{Path: "tilebake.json", Data: config})

	var texts []shownText
	for key := range strings.FieldsSeq("pixi/font.fnt pixi/font-text.fnt pixi/split_font.fnt pixi/bmtxt-test.txt pixi/desyrel.xml strips/arial.png strips/big.png strips/courier.png strips/small.png") {
		var font plainFont
		if path := filepath.Join(game, key); filepath.Ext(key) == ".png" {
			font = plainImageFont(t, path, characters, 0)
		} else {
			font = plainBMFont(t, path)
		}
		all := slices.Sorted(maps.Keys(font.glyphs))
		var lines []string
		for line := range slices.Chunk(append(all, all[:2]...), 33) {
			lines = append(lines, string(line))
		}
		texts = append(texts, shownText{key, strings.Join(lines, "\n"), "left", 10, 1, -1, font})
	}
	checkTexts(t, dir, image.Rect(0, 0, 1280, 720), texts)
}

func TestFontsMeasureWrapAndKeepARokusRules(t *testing.T) {
	t.Parallel()
	check(t, spied(shipped(compile(t, fontGame(t)))), `
		loader = Hs2dLevelLoader() : lf = Chr(10)
		strip = loader.loadFont("game", "fonts/strip.png") : slant = loader.loadFont("game", "fonts/slant.fnt")
		large = loader.loadFont("game", "fonts/strip.png") : large.setScale(2) : large.setTint(&hFF0000FF)
		Wrapped = function(font, text, width)
			return font.wrap(text, width).Replace(Chr(10), "|")
		end function
		Churn = function(fonts)
			for each font in fonts
				font.unload() : font.unload() : font.draw(SpyScreen(), "a", 0, 0)
			end for
			for i = 1 to 100
				font = Hs2dLevelLoader().loadFont("game", "fonts/digits.png") : text = font.prepare("1") : font.unload() : text.unload()
			end for
			return SpyHeld([fonts, font, text, Hs2dShared().art])
		end function`,
		`[strip.lineHeight, large.lineHeight, slant.base, large.measureHeight("a" + lf), strip.measure(""), large.measure("a" + lf + "bc")]`, `[8,16,10,32,0,24]`,
		`[strip.measure("a" + Chr(13) + Chr(8203)), strip.measure(Chr(9)), strip.measure(Chr(160)), strip.measure("A")]`, `[6,24,6,6]`,
		`Wrapped(strip, "one two   three", 42)`, `"one two|three"`,
		`Wrapped(strip, "one two", 41)`, `"one|two"`,
		`Wrapped(large, "one two", 83)`, `"one|two"`,
		`Wrapped(strip, "  abcdefgh i" + lf + lf + "jklm  " + Chr(13) + lf + "n" + lf, 24)`, `"  ab|cdef|gh i||jklm|n|"`,
		`Wrapped(slant, "aa-aaa -a", 41)`, `"aa-|aaa|-a"`,
		`Wrapped(slant, "a " + StringI(3, 26085), 33).Instr("|")`, `4`,
		`Wrapped(slant, Chr(128512) + Chr(128512), 0) = Chr(128512) + "|" + Chr(128512)`, `true`,
		`CountTextCalls(strip, "many" + lf + "lines")`, `[9,1,0]`,
		`CountTextCalls(large, "tinted")`, `[6,1,0]`,
		`CountTextCalls(slant, "aaaaaaaa")`, `[8,2,0]`,
		`CountTextCalls(slant, " ")`, `[0,0,0]`,
		`Spy().faults`, `{}`,
		`[loader.loadFont("game", "fonts/one.png"), Left(loader.error, 41)]`, `[null,"bundle "game" has no font "fonts/one.png""]`,
		`[SpyHeld([]), Churn([strip, large, slant])]`, `[2,0]`)
}

func TestALargeFontMakesGlyphsAsTheyAreUsed(t *testing.T) {
	t.Parallel()
	dir, last := largeFontGame(t, 600), string(rune(firstIdeograph+2*599))
	var text string // both sides of the 256th glyph, one that is missing, and a kerned pair
	for _, i := range []rune{0, 470, 472, 474, 476, 478, 480, 482, 484, 486, 488, 490, 492, 701} {
		text += string(firstIdeograph + i)
	}
	text += "\n7" + last + "😀🙂😀" + last
	checkTexts(t, dir, image.Rect(0, 0, 240, 100), []shownText{{"large.fnt", text, "left", 10, 1, -1, plainBMFont(t, dir+"/asset-bundles/game/large.fnt")}})
	check(t, spied(shipped(compile(t, dir))), `font = Hs2dLevelLoader().loadFont("game", "large.fnt") : made = Spy().allocations : text = Chr(21166) + Chr(21167)
		font.measure(text) : first = Spy().allocations - made : font.measure(text)`,
		`[made < 600, first, Spy().allocations - made]`, `[true,2,2]`,
		`[font.unload(), font.measure(Chr(21164))][1]`, `0`)
}

// In DejaVu Sans, which has 2048 units to the em, A and V are each 1401 wide, and are kerned by -131.
func TestATTFLoadsAtEachOfItsSizes(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	dir := fontGame(t)
	must(t, os.CopyFS(dir+"/far", os.DirFS(dir+"/asset-bundles/game")))
	config, err := json.Marshal(node{
		"bundles": []node{{"name": "near", "path": "asset-bundles/game"}, {"name": "far", "path": "far", "url": h.URL + "/files"}},
		"fonts":   []node{{"files": []string{"**/*.ttf"}, "sizes": []int{32, 16}}},
	})
	must(t, err)
	writeFiles(t, dir, bundle.File{Path: "tilebake.json", Data: config})
	check(t, h.publish(t, dir), `loader = Hs2dLevelLoader() : key = "fonts/menu.ttf"
Widths = function(loader, name, key)
return [loader.loadFont(name, key).measure("AV"), loader.loadFont(name, key, 32).measure("AV"), loader.loadFont(name, key, 16).measure("AV")]
end function`,
		`Widths(loader, "near", key)`, `[42,42,21]`,
		`Widths(loader, "far", key)`, `[42,42,21]`,
		`[loader.loadFont("near", key, 20), loader.error.Instr("has no 20-pixel font") > 0]`, `[null,true]`,
		`[loader.loadFont("far", key, 20), loader.error.Instr("has no 20-pixel font") > 0]`, `[null,true]`)
}

// Each example must print what its comments say.
func TestTheFontManualsExamplesRun(t *testing.T) {
	t.Parallel()
	code := strings.Join(examplesOf(t, "brightscript", "fonts"), "")
	var want []string
	for _, match := range regexp.MustCompile(`(?m)print .* ' (.*)$`).FindAllStringSubmatch(code, -1) {
		want = append(want, match[1])
	}
	if diff := cmp.Diff(want, output(t, start(t, shipped(compile(t, fontGame(t))), "sub Main()\n"+code+"end sub\n"))); diff != "" {
		t.Error(diff)
	}
}
