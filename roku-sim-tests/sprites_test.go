package simtests

import (
	"image"
	"image/color"
	"os"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/bundle"
	"tilebake/internal/testkit/asegen"
	"tilebake/internal/testkit/mapgen"
)

// heroFrames are 16×16. Frame 3 mirrors frame 1, frame 4 repeats frame 0 in another place, and frame 5 is blank.
func heroFrames() (frames []*image.NRGBA) {
	for i, box := range []image.Rectangle{image.Rect(2, 3, 9, 14), image.Rect(0, 0, 11, 6), image.Rect(5, 1, 16, 16), {}, image.Rect(7, 0, 14, 11), {}} {
		frame := image.NewNRGBA(image.Rect(0, 0, 16, 16))
		for y := range box.Dy() {
			for x := range box.Dx() {
				frame.SetNRGBA(box.Min.X+x, box.Min.Y+y, color.NRGBA{uint8(20 * x), uint8(15 * y), uint8(i % 4 * 80), uint8(255 - i%4*x*9)})
			}
		}
		frames = append(frames, frame)
	}
	frames[3] = imaging.FlipH(frames[1])
	return frames
}

// spriteGame is the project that the manual's page on sprites describes, with that page's config.
func spriteGame(t testing.TB) string {
	t.Helper()
	grid, knight := image.NewNRGBA(image.Rect(0, 0, 48, 32)), asegen.File{Width: 16, Height: 16}
	for i, frame := range heroFrames() {
		grid = imaging.Paste(grid, frame, image.Pt(i%3*16, i/3*16))
		knight.Frames = append(knight.Frames, asegen.Frame{Ms: 100, Chunks: [][]byte{asegen.Cel{}.Image(frame)}})
	}
	knight.Frames[0].Chunks = append([][]byte{
		asegen.Layer{}.Chunk(), asegen.Tags(asegen.Tag{Name: "run", To: 2}, asegen.Tag{Name: "attack", From: 3, To: 4, Repeat: 1}),
		asegen.Slice("feet", true, asegen.Key{X: 3, Y: 10, Width: 4, Height: 2, PivotX: 2, PivotY: 2}),
		asegen.Slice("blade", false, asegen.Key{Frame: 4, X: 9, Y: 4, Width: 7, Height: 3}, asegen.Key{Frame: 5}),
	}, knight.Frames[0].Chunks...)

	dir, sheet := t.TempDir(), []byte(mapgen.PNG(grid))
	config := strings.Replace(spriteExamples(t, "json")[0], `"sprites": [`, `"sprites": [{"files": ["**/loose.png"], "frame": [16, 16]},
		{"files": ["**/one-way.png"], "clips": {"run": {"frames": [0, 0]}}},`, 1)
	writeFiles(t, dir, bundle.File{Path: "tilebake.json", Data: []byte(config)})
	writeFiles(t, dir+"/asset-bundles/my-game",
		bundle.File{Path: "knight.aseprite", Data: knight.Bytes()},
		bundle.File{Path: "heroes/ann.png", Data: sheet}, bundle.File{Path: "loose.png", Data: sheet}, bundle.File{Path: "page.png", Data: sheet},
		bundle.File{Path: "one-way.png", Data: []byte(mapgen.PNG(heroFrames()[0]))},
		bundle.File{Path: "items.json", Data: []byte(`{"meta": {"image": "page.png"}, "frames": {
			"key.png": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}}, "kind": {"frame": {"x": 16, "y": 0, "w": 12, "h": 8}},
			"Count": {"frame": {"x": 32, "y": 0, "w": 16, "h": 9}}}}`)},
		bundle.File{Path: "actors.tsx", Data: []byte(`<tileset name="actors" tilewidth="16" tileheight="16"><image source="page.png"/>
			<tile id="1"><properties><property name="name" value="bat"/></properties>
				<objectgroup><object name="wing" x="1" y="2" width="3" height="4"/></objectgroup>
				<animation><frame tileid="1" duration="30"/><frame tileid="3" duration="50"/></animation></tile>
			<tile id="2"><properties><property name="name" value="rock"/></properties></tile>
			<tile id="4"><animation><frame tileid="0" duration="10"/><frame tileid="4" duration="0"/></animation></tile></tileset>`)})
	return dir
}

func spriteExamples(t testing.TB, language string) (blocks []string) {
	t.Helper()
	page, err := os.ReadFile("../docs/sprites.md")
	must(t, err)
	for _, match := range regexp.MustCompile("(?s)```"+language+"\n(.*?)```").FindAllStringSubmatch(string(page), -1) {
		blocks = append(blocks, match[1])
	}
	return blocks
}

// The examples go on from each other, and must print what their comments say.
func TestTheSpriteManualsExamplesRun(t *testing.T) {
	t.Parallel()
	code := strings.Join(spriteExamples(t, "brightscript"), "")
	var want []string
	for _, match := range regexp.MustCompile(`(?m)print .* ' (.*)$`).FindAllStringSubmatch(code, -1) {
		want = append(want, match[1])
	}
	got := output(t, start(t, shipped(compile(t, spriteGame(t))), "sub Main()\n"+code+"end sub\n"))
	if len(want) == 0 || !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

const loadSprites = `loader = Hs2dLevelLoader() : area = {}
	knight = loader.loadSprite("my-game", "knight.aseprite") : other = loader.loadSprite("my-game", "knight.aseprite")
	items = loader.loadSprite("my-game", "items.json") : actors = loader.loadSprite("my-game", "actors.tsx")
`

func TestSpritesPlayTheirClips(t *testing.T) {
	t.Parallel()
	check(t, shipped(compile(t, spriteGame(t))), loadSprites,
		`[knight.frame, knight.frameCount, knight.width, knight.height, knight.clip, knight.clips]`, `[0,6,16,16,"",["attack","run"]]`,
		`FramesAfter(knight, [100000000])`, `"0"`,
		`[knight.play("run"), FramesAfter(knight, [99, 1, 99.5, 0.5, 100, 250, 30000050]), other.frame]`, `[true,"0 1 1 2 0 2 0",0]`,
		`[FramesAfter(knight, [150]), knight.play("run"), FramesAfter(knight, [0, 50])]`, `["1",true,"1 2"]`,
		`[knight.restart(), FramesAfter(knight, [0, 99, 1])][1]`, `"0 0 1"`,
		`[knight.play("attack"), knight.frame, FramesAfter(knight, [100, 99, 1, 5000]), knight.clip]`, `[true,3,"4 4 4! 4!","attack"]`,
		`[knight.play("attack"), FramesAfter(knight, [0, 9999])]`, `[true,"3 4!"]`,
		`[knight.play("run"), knight.update(50), knight.setSpeed(2), FramesAfter(knight, [24, 1, 50])][3]`, `"0 1 2"`,
		`[knight.setSpeed(0), FramesAfter(knight, [16, 60000])][1]`, `"2 2"`,
		`[knight.setSpeed(1), FramesAfter(knight, [99, 1])][1]`, `"2 0"`,
		`[knight.play("Run"), Right(knight.error, 27), knight.clip]`, `[false,"this sheet has: attack, run","run"]`,
		`[knight.play("count"), knight.setFrame(6), knight.setFrame(-1), knight.setFrame("count"), knight.setFrame(invalid)]`, `[false,false,false,false,false]`,
		`[knight.setFrame(4 / 2), FramesAfter(knight, [500]), knight.clip, knight.error]`, `[true,"2","",""]`,
		`[knight.play(), FramesAfter(knight, [500, 100])]`, `[true,"5 0"]`,
		`[items.setFrame("kind"), items.frame, items.width, items.height, items.setFrame("Count"), items.height]`, `[true,1,12,8,true,9]`,
		`[actors.clips, actors.play("bat"), FramesAfter(actors, [29, 1, 50]), actors.getBox("wing", 0, 0, area), area.y + area.height]`, `[["4","bat","rock"],true,"1 3 1",true,6]`,
		`[actors.play("4"), FramesAfter(actors, [10, 1]), actors.play("rock"), actors.frame, actors.setFrame("bat"), actors.frame]`, `[true,"4 4!",true,2,true,1]`,
		`[knight.setFrame(4), knight.setScale(2), knight.getBox(1, 100, 50, area), area.name, area.x, area.y, area.width, area.height, knight.getBox(2, 0, 0, area)][2] and area.x = 108 and area.y = 34 and area.width = 14`, `true`,
		`[knight.setScale(1), knight.Append({ flipX: true, flipY: true }), knight._bounds(area), area.minX, area.minY, area.maxX, area.maxY].Slice(3)`, `[-9,1,-2,12]`,
		`[knight.unload(), knight.update(100), knight.restart(), knight.play("run"), knight.setFrame(0), knight.getBox(0, 0, 0, area), other.play("run")].Slice(3)`, `[false,false,false,true]`,
		`[loader.loadSprite("my-game", "count"), Mid(loader.error, 18, 19), loader.loadSprite("none", "loose.png"), loader.loadSprite("my-game", "page.png")]`, `[null,"has no sprite sheet",null,null]`)
}

func TestAGameAddsClipsOfItsOwn(t *testing.T) {
	t.Parallel()
	check(t, shipped(compile(t, spriteGame(t))), loadSprites,
		`[knight.addClip("count", ParseJson("[5, 1]"), 0.16 * 1000), other.play("count"), FramesAfter(other, [159, 1, 160, 3200160])]`, `[true,true,"5 1 5 1"]`,
		`[knight.addClip("run", [2, 0], [10, 30], false), knight.play("run"), FramesAfter(knight, [9, 1, 29, 1, 500])]`, `[true,true,"2 0 0 0! 0!"]`,
		`[items.addClip("a", ["kind", 0]), items.play("a"), FramesAfter(items, [99, 1]), items.error]`, `[true,true,"1 0",""]`,
		`[knight.addClip("", [0]), knight.addClip("a", []), knight.addClip("a", 1), knight.addClip("a", [0], [1, 2]), knight.addClip("a", [0], "1")]`, `[false,false,false,false,false]`,
		`[knight.addClip("a", [0], 0.16), Left(knight.error, 10)]`, `[false,"ms must be"]`,
		`[knight.addClip("a", [0, 6]), Right(knight.error, 6), other.clips]`, `[false,"0 to 5",["attack","run","count"]]`,
		`[knight.unload(), knight.addClip("a", [0])][1]`, `false`)
}

func TestSpritesKeepARokusRules(t *testing.T) {
	t.Parallel()
	check(t, spied(shipped(compile(t, spriteGame(t)))), `leaks = CountSpriteLeaks("my-game", "knight.aseprite", 100) : `+loadSprites+`
		oneWay = loader.loadSprite("my-game", "one-way.png") : made = Spy().bitmaps
		again = loader.loadSprite("my-game", "one-way.png")`,
		`leaks`, `[2,0]`, // a page and its mirror
		`Spy().bitmaps - made`, `0`,
		`SpriteCost(knight, 10)`, `[10,0]`,
		`[knight.Append({ flipX: true }), SpriteCost(knight, 10)][1]`, `[10,0]`,
		`[knight.Append({ flipY: true }), knight.setTint(&h80808080), knight.setScale(2, 3), SpriteCost(knight, 10)][3]`, `[10,0]`,
		`[knight.setScale(0), SpriteCost(knight, 10), knight.setScale(1), knight.unload(), SpriteCost(knight, 10)]`, `[null,[0,0],null,null,[0,0]]`,
		// Only the first mirrored draw makes the mirror, and only if there is room.
		`[SpriteCost(oneWay, 5), Spy().bitmaps - made]`, `[[5,0],0]`,
		`[Spy().Append({ bitmapsLeft: 0 }), oneWay.Append({ flipX: true }), SpriteCost(oneWay, 1)[0], oneWay.error <> ""].Slice(2)`, `[1,true]`,
		`[Spy().Append({ bitmapsLeft: 1 }), loader.loadSprite("my-game", "one-way.png").frame, SpriteCost(oneWay, 1)[0] > 1, Spy().bitmaps - made].Slice(2)`, `[true,1]`,
		`[again.Append({ flipY: true }), SpriteCost(again, 5), SpriteCost(oneWay, 5)].Slice(1)`, `[[5,0],[5,0]]`,
		`Spy().faults`, `{}`)
}

func TestASpriteThatCannotLoadSaysWhy(t *testing.T) {
	t.Parallel()
	const load = `loader = Hs2dLevelLoader() : sprite = loader.loadSprite("my-game", "knight.aseprite")`
	files := shipped(compile(t, spriteGame(t)))
	check(t, change(files, "art-1.txt", drop), load, `[sprite, Right(loader.error, 28)]`, `[null,"is missing or cannot be read"]`)
	check(t, spied(files), `Spy().bitmapsLeft = 1 : `+load, `[sprite, Right(loader.error, 26), SpyHeld(Hs2dShared().art)]`, `[null,"texture memory may be full",0]`)
	check(t, shipped(compile(t, myGame(t))), load, `[sprite, Right(loader.error, 16)]`, `[null,"in tilebake.json"]`)
}
