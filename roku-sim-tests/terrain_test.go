package simtests

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tilebake/bundle"
)

// A shapedTile is 16 pixels square. With no points it is a whole cell.
type shapedTile struct {
	letter rune // in a sketch
	points []vec
	oneWay bool
}

var shapedTiles = []shapedTile{
	{letter: '#'},
	{letter: '-', oneWay: true},
	{letter: '/', points: []vec{{0, 16}, {16, 0}, {16, 16}}},
	{letter: 'a', points: []vec{{0, 16}, {16, 8}, {16, 16}}},
	{letter: 'b', points: []vec{{0, 8}, {0, 16}, {16, 16}, {16, 0}}},
	{letter: '_', points: []vec{{0, 8}, {16, 8}, {16, 16}, {0, 16}}},
	{letter: 's', points: []vec{{8, 16}, {16, 0}, {16, 16}}},
	{letter: 't', points: []vec{{0, 16}, {8, 0}, {16, 0}, {16, 16}}},
	{letter: 'o', points: []vec{{0, 16}, {16, 0}, {16, 16}}, oneWay: true},
	{letter: 'r', points: []vec{{-0.2, 16.1}, {16.1, 7.3}, {15.8, 16.2}}}, // drawn freehand
	{letter: 'q', points: []vec{{0.2, 6.9}, {15.7, 0.4}, {16, 16}, {-0.1, 16}}},
	{letter: 'p', points: []vec{{5, -27}, {21, -30}, {11, 16}, {5, 16}}},
}

// mirroredLetters stand, in a sketch, for tiles that are flipped from left to right.
var mirroredLetters = map[rune]rune{'\\': '/', 'A': 'a', 'B': 'b', 'S': 's', 'T': 't', 'O': 'o'}

const flipH, flipV, flipD = 1 << 31, 1 << 30, 1 << 29

func pointsText(points []vec) string {
	var texts []string
	for _, p := range points {
		texts = append(texts, fmt.Sprintf("%v,%v", p.X, p.Y))
	}
	return strings.Join(texts, " ")
}

func shapedTileset() string {
	xml := `<tileset firstgid="1" name="shapes" tilewidth="16" tileheight="16"><image source="tiles.png"/>`
	for id, tile := range shapedTiles {
		xml += fmt.Sprintf(`<tile id="%d"><properties><property name="name" value="%c"/><property name="oneWay" type="bool" value="%v"/></properties>`, id, tile.letter, tile.oneWay)
		if tile.points != nil {
			xml += `<objectgroup><object id="1" x="0" y="0"><polygon points="` + pointsText(tile.points) + `"/></object></objectgroup>`
		}
		xml += "</tile>"
	}
	return xml + "</tileset>"
}

// A course is a map with the layers "terrain" and "things".
type course struct {
	name    string
	width   int
	gids    []uint32
	offset  vec // of both layers
	objects string
	more    string // further layers
}

func sketch(name, rows, objects string) course {
	c := course{name: name, objects: objects}
	for row := range strings.FieldsSeq(rows) {
		c.width = len(row)
		for _, letter := range row {
			var gid uint32
			if plain, ok := mirroredLetters[letter]; ok {
				letter, gid = plain, flipH
			}
			c.gids = append(c.gids, gid+uint32(1+slices.IndexFunc(shapedTiles, func(tile shapedTile) bool { return tile.letter == letter })))
		}
	}
	return c
}

func (c course) size() string {
	return fmt.Sprintf(`width="%d" height="%d"`, c.width, len(c.gids)/c.width)
}

func (c course) offsets() string {
	return fmt.Sprintf(`offsetx="%v" offsety="%v"`, c.offset.X, c.offset.Y)
}

// layer gives a course's tiles as XML.
func (c course) layer(name string) string {
	cells := strings.ReplaceAll(strings.Trim(fmt.Sprint(c.gids), "[]"), " ", ",")
	return fmt.Sprintf(`<layer name="%s" %s %s><data encoding="csv">%s</data></layer>`, name, c.size(), c.offsets(), cells)
}

// compileCourses makes the bundle "courses".
func compileCourses(t testing.TB, courses ...course) []bundle.File {
	t.Helper()
	return shipped(compile(t, writeCourses(t, "courses", courses)))
}

func writeCourses(t testing.TB, name string, courses []course) string {
	t.Helper()
	dir := filepath.Join(t.TempDir(), name)
	for _, c := range courses {
		writeFiles(t, dir, bundle.File{Path: c.name + ".tmx", Data: fmt.Appendf(nil, `<map orientation="orthogonal" %s tilewidth="16" tileheight="16">%s
			%s<objectgroup name="things" %s>%s</objectgroup>%s</map>`, c.size(), shapedTileset(), c.layer("terrain"), c.offsets(), c.objects, c.more)})
	}
	writeSheet(t, filepath.Join(dir, "tiles.png"), 16, 16)
	return dir
}

const courseColumns, courseRows = 24, 18

// randomCourse is walled in. It gives the same level twice: as a map, and as geometry.
func randomCourse(name string, offset vec, random *rand.Rand) (course, *terrain) {
	c, t := course{name: name, width: courseColumns, offset: offset}, new(terrain)
	for i := range courseColumns * courseRows {
		column, row := i%courseColumns, i/courseColumns
		id, flips := random.IntN(len(shapedTiles)), uint32(random.IntN(8))<<29
		if column%(courseColumns-1) == 0 || row%(courseRows-1) == 0 {
			id = 0
		} else if random.IntN(7) > 0 && (row < courseRows-2 || random.IntN(4) == 0) {
			c.gids = append(c.gids, 0)
			continue
		}
		if shapedTiles[id].oneWay || row == courseRows-2 {
			flips &= flipH
		}
		c.gids = append(c.gids, uint32(1+id)|flips)
		t.addTile(shapedTiles[id], flips, offset.plus(vec{float64(16 * column), float64(16 * row)}))
	}
	for id := range 10 {
		c.objects += t.addRandomObject(id+1, offset, random)
	}
	return c, t
}

func (t *terrain) addTile(tile shapedTile, flips uint32, corner vec) {
	points := slices.Clone(tile.points)
	if points == nil {
		points = []vec{{0, 0}, {16, 0}, {16, 16}, {0, 16}}
	}
	for i, p := range points {
		if flips&flipD != 0 {
			p = vec{p.Y, p.X}
		}
		if flips&flipH != 0 {
			p.X = 16 - p.X
		}
		if flips&flipV != 0 {
			p.Y = 16 - p.Y
		}
		points[i] = corner.plus(p)
	}
	if tile.oneWay {
		t.addLine(points[:2], side{oneWay: true})
	} else {
		t.addRing(points, false)
	}
}

func (t *terrain) addRandomObject(id int, offset vec, random *rand.Rand) (xml string) {
	quarters := func(low, high int) float64 { return float64(4*low+random.IntN(4*(high-low))) / 4 }
	at, size := vec{quarters(30, 16*courseColumns-30), quarters(30, 16*courseRows-30)}, vec{quarters(4, 50), quarters(4, 30)}
	degrees := []float64{0, 90, 45, quarters(0, 360)}[random.IntN(4)]
	points, content := []vec{{}, {size.X, 0}, size, {0, size.Y}}, ""
	switch id % 5 {
	case 1:
		points, content = nil, "<ellipse/>"
		for i := range 180 {
			sin, cos := math.Sincos(float64(i) * math.Pi / 90)
			points = append(points, vec{(1 + cos) * size.X / 2, (1 + sin) * size.Y / 2})
		}
	case 2, 3: // a star, drawn either way round
		points = nil
		for i, count := 0, 3+random.IntN(14); i < count; i++ {
			sin, cos := math.Sincos(float64(i*(id%5*2-5)) * 2 * math.Pi / float64(count))
			points = append(points, vec{cos, sin}.times(quarters(6, 26)))
		}
		content = `<polygon points="` + pointsText(points) + `"/>`
	case 4:
		points = []vec{{}, {size.X, 0}, {size.X + quarters(-20, 20), size.Y}}
		content = `<polyline points="` + pointsText(points) + `"/>`
	}
	sin, cos := math.Sincos(degrees * math.Pi / 180)
	for i, p := range points {
		points[i] = offset.plus(at).plus(vec{p.X*cos - p.Y*sin, p.X*sin + p.Y*cos})
	}
	if id%5 == 4 {
		t.addLine(points, side{})
	} else {
		t.addRing(points, id%5 == 1)
	}
	return fmt.Sprintf(`<object id="%d" x="%v" y="%v" width="%v" height="%v" rotation="%v">%s</object>`, id, at.X, at.Y, size.X, size.Y, degrees, content)
}

func editFile(t testing.TB, path, old, replacement string) {
	t.Helper()
	data, err := os.ReadFile(path)
	must(t, err)
	must(t, os.WriteFile(path, []byte(strings.ReplaceAll(string(data), old, replacement)), 0o644))
}
