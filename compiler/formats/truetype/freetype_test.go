package truetype

import (
	"encoding/json"
	"flag"
	"image"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"testing"

	"tilebake/compiler/art/font"
	"tilebake/compiler/config"
	"tilebake/internal/testkit/oracle"
)

const (
	dejaVu    = "/usr/share/fonts/truetype/dejavu/DejaVuSans.ttf"
	libertine = "/usr/share/fonts/opentype/linux-libertine/LinLibertine_RB.otf"
)

var moreFonts = flag.String("fonts", "", "a glob of more fonts to compare with FreeType")

// reference is what testdata/freetype.py prints.
type reference struct {
	Ascent             int
	Advances, Kernings map[string]float64
	Pictures           map[string][]byte
}

func readFile(t testing.TB, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}

func compareWithFreeType(t *testing.T, path string, size int, wanted string) *font.Font {
	t.Helper()
	made, problems := outlines(readFile(t, path), config.Font{Sizes: []int{size}, Characters: wanted}).Read()
	if made == nil {
		t.Fatal(problems)
	}
	var characters []rune
	for _, c := range wanted {
		if _, has := made.Glyphs[c]; has {
			characters = append(characters, c)
		}
	}
	out, err := exec.Command("/usr/bin/python3", "testdata/freetype.py", path, strconv.Itoa(size), string(characters)).Output()
	if err != nil {
		t.Fatalf("python3 with Pillow: %v", err)
	}
	var want reference
	if err := json.Unmarshal(out, &want); err != nil {
		t.Fatal(err)
	}
	if made.Base != want.Ascent {
		t.Errorf("the baseline is at %d, want %d", made.Base, want.Ascent)
	}
	for _, c := range characters {
		glyph := made.Glyphs[c]
		if advance := want.Advances[string(c)]; math.Abs(float64(glyph.Advance)-advance) > 1 {
			t.Errorf("%q advances by %d, want %v", c, glyph.Advance, advance)
		}
		if worst := worstDifference(glyph, image.Pt(size, 2*size-made.Base), want.Pictures[string(c)], 4*size); worst > 48 {
			t.Errorf("a pixel of %q differs by %d", c, worst)
		}
		for _, next := range characters {
			got, amount := made.Kernings[[2]rune{c, next}], want.Kernings[string(c)+string(next)]
			if math.Abs(float64(got)-amount) > 0.57 {
				t.Errorf("%q is kerned by %d, want %v", string(c)+string(next), got, amount)
			}
		}
	}
	return made
}

// worstDifference compares a glyph, drawn with the pen at some point, with a square of coverage.
func worstDifference(glyph font.Glyph, pen image.Point, want []byte, side int) (worst int) {
	for i, coverage := range want {
		got := 0
		if at := image.Pt(i%side, i/side).Sub(pen).Sub(glyph.Offset); glyph.Bitmap != nil {
			got = int(glyph.Bitmap.NRGBAAt(at.X, at.Y).A)
		}
		worst = max(worst, got-int(coverage), int(coverage)-got)
	}
	return worst
}

const sample = `AVTLPWYaovyrfgj17.,"@ éÅÿ`

func TestGlyphsAdvancesAndKerningAreFreeTypes(t *testing.T) {
	more, _ := filepath.Glob(*moreFonts)
	for _, path := range append(more, dejaVu, libertine) {
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			if made := compareWithFreeType(t, path, 24, sample); len(more) == 0 && made.Kernings[[2]rune{'A', 'V'}] >= 0 {
				t.Error("A and V are not kerned")
			}
		})
	}
}

func TestOtherScriptsAreKerned(t *testing.T) {
	if made := compareWithFreeType(t, libertine, 40, "ГАУТдол"); len(made.Kernings) == 0 {
		t.Error("nothing is kerned")
	}
}

func TestAGamesPixelFontIsCrispAndAsFreeTypeDrawsIt(t *testing.T) {
	path := oracle.Corpus(t, "clear-code-projects+Super-Pirate-World/graphics/ui/runescape_uf.ttf")
	compareWithFreeType(t, path, 40, sample)
	for c, glyph := range compareWithFreeType(t, path, 32, sample).Glyphs {
		if glyph.Bitmap != nil && glyph.Bitmap.Translucent {
			t.Errorf("%q is blurred", c)
		}
	}
}
