package compiler_test

import (
	"fmt"
	"image"
	"image/color"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tilebake/bundle"
	ldtk "tilebake/internal/testkit/ldtktest"
	"tilebake/internal/testkit/mapgen"
	"tilebake/internal/testkit/oracle"
)

// preparedLikeLDtk has Tiled draw the prepared JSON of a project's levels, less their entities.
func preparedLikeLDtk(b *build, project string) {
	for _, saved := range ldtk.Open(b.t, project) {
		l := b.level(strings.TrimSuffix(filepath.Base(project), ".ldtk") + "/" + saved.ID)
		l.hs2d()
		drawn := picture(b.t, l.preparedPath(), oracle.View{Area: saved.Bounds(), Screen: true})
		if err := ldtk.Compare(drawn, saved.Render(b.t, saved.Bounds())); err != nil {
			b.t.Errorf("%s: %v", l.ID, err)
		}
	}
}

func TestLDtksPictureForHs2d(t *testing.T) {
	t.Parallel()
	project, art := ldtk.Random(3, 2)
	dir := folder(t, merge(art, forHs2d(), files{"game.ldtk": project.JSON()}))
	preparedLikeLDtk(compile(t, dir), dir+"/game.ldtk")
}

func TestLDtksSamplesAsPreparedJSON(t *testing.T) {
	t.Parallel()
	for _, name := range []string{"Typical_TopDown_example", "Test_file_for_API_showing_all_features"} {
		project := oracle.Corpus(t, "deepnight+ldtk/app/extraFiles/samples", name+".ldtk")
		b := compile(t, project)
		b.says()
		b.matchesSchemas()
		preparedLikeLDtk(b, project)
	}
}

// letters is a picture in which each pixel's red is a letter, so that a test can spell out what it expects.
func letters(rows ...string) string {
	img := image.NewNRGBA(image.Rect(0, 0, len(rows[0]), len(rows)))
	for y, row := range rows {
		for x, letter := range []byte(row) {
			img.SetNRGBA(x, y, color.NRGBA{R: letter, A: 255})
		}
	}
	return mapgen.PNG(img)
}

// spell reads what a level draws over an area, with a dot where it draws no letter.
func (l level) spell(area image.Rectangle) string {
	var rows []string
	drawn := l.paint(area, 0)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		row := slices.Repeat([]byte("."), area.Dx())
		for x := range row {
			if red, green, _, _ := drawn.At(area.Min.X+x, y).RGBA(); green == 0 && red>>8 >= 'a' && red>>8 <= 'z' {
				row[x] = byte(red >> 8)
			}
		}
		rows = append(rows, string(row))
	}
	return strings.Join(rows, " ")
}

func TestAnEntitysTileFitsItsBoxAsInLDtk(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		mode          string
		width, height int
		want          string // from a row above the entity
	}{
		{"Stretch", 6, 3, "...... aabbcc ddeeff gghhii"},
		{"FitInside", 5, 3, "..... .abc. .def. .ghi."},
		{"Cover", 6, 3, "...... ddeeff gghhii gghhii"},
		{"Repeat", 5, 4, "..... abcab defde ghigh abcab"},
		{"FullSizeCropped", 5, 2, "..... .def. .ghi."},
		{"FullSizeUncropped", 5, 2, ".abc. .def. .ghi."},
		{"NineSlice", 5, 4, "..... abbbc deeef deeef ghhhi"},
	} {
		cave := newCave()
		cave.terrain["autoLayerTiles"] = nil
		cave.things["entityInstances"] = []node{ldtk.Entity("Sign", "s", 0, 0).With(node{
			"px": []float64{float64(c.width) / 2, float64(c.height)}, "defUid": 9, "width": c.width, "height": c.height, "__tile": node{"tilesetUid": 1, "w": 3, "h": 3},
		})}
		project := cave.project()
		project["defs"].(node)["entities"] = []node{{"uid": 9, "tileRenderMode": c.mode, "nineSliceBorders": []int{1, 1, 1, 1}}}
		l := compile(t, folder(t, files{"game.ldtk": project.JSON(), "art.png": letters("abc", "def", "ghi")})).level("game/Hall")
		equal(t, c.mode, l.spell(image.Rect(0, -1, c.width, c.height)), c.want)
		o := l.object(0)
		equal(t, c.mode+": the box", []float64{o.X, o.Y, o.Width, o.Height}, []float64{0, 0, float64(c.width), float64(c.height)})
	}
}

func TestAnEntityThatShowsABuiltInIconHasNoPicture(t *testing.T) {
	t.Parallel()
	l := compileCave(t, func(c *cave) {
		c.art["relPath"], c.art["embedAtlas"] = nil, "LdtkIcons"
		c.terrain["autoLayerTiles"] = nil
		c.things["entityInstances"] = []node{ldtk.Entity("Sign", "s", 0, 0).With(node{"__tile": node{"tilesetUid": 1, "w": 8, "h": 8}})}
	})
	l.says()
	equal(t, "shape", l.object(0).Shape, bundle.ShapeRectangle)
}

func TestLDtkBackgrounds(t *testing.T) {
	t.Parallel()
	for mode, want := range map[string]string{
		"Unscaled":   "....ab ....cd ...... ......",
		"Contain":    "..aabb ..aabb ..ccdd ..ccdd",
		"Cover":      "aaabbb aaabbb aaabbb cccddd",
		"CoverDirty": "aaabbb aaabbb cccddd cccddd",
		"Repeat":     "ababab cdcdcd ababab cdcdcd",
	} {
		level := ldtk.Level("A", 6, 4).With(node{"bgRelPath": "sky.png", "bgPos": mode, "bgPivotX": 1, "bgPivotY": 0})
		b := compile(t, folder(t, files{"game.ldtk": ldtk.Project(nil, nil, level).JSON(), "sky.png": letters("ab", "cd")}))
		equal(t, fmt.Sprint("the mode ", mode), b.level("game/A").spell(image.Rect(0, 0, 6, 4)), want)
	}
}
