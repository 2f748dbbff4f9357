package atlas_test

import (
	"image"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tilebake/compiler/support/pixels"
	"tilebake/internal/testkit/oracle"
	. "tilebake/internal/testkit/sheettest"
)

func TestALayoutDescribesAnyImage(t *testing.T) {
	for name, text := range map[string]string{
		"art/guard.json":  `{"frames": {"a": {"frame": {"x": 1, "y": 0, "w": 1, "h": 1}}}, "animations": {"go": ["a"]}, "meta": {"image": "gone.png", "size": {"w": 2, "h": 1}}}`,
		"art/guard.xml":   `<TextureAtlas imagePath="guard.png" width="2" height="1"><SubTexture name="go_1" x="1" width="1" height="1"/></TextureAtlas>`,
		"art/guard.atlas": "guard.png\nsize:2,1\ngo\nbounds:1,0,1,1\nindex:0",
	} {
		project := Files{name: text, "art/guard.png": PNG("ab"), "red.png": PNG("cd"), "large.png": PNG("cdef")}
		entry := `"layout": "` + name + `"`
		s := project.MustRead(t, "red.png", entry)
		Same(t, []string{"d"}, s.Spell())
		Same(t, map[string]string{"go": "0@100..."}, s.SpellClips())
		project.ExpectProblem(t, "large.png", entry, "1 bad-sheet large.png is 4×1")
	}
	project := Files{"red.png": PNG("a"), "two.atlas": "a.png\na\nbounds:0,0,1,1\n\nb.png\nb\nbounds:0,0,1,1"}
	project.ExpectProblem(t, "red.png", `"layout": "gone.json"`, "1 missing-file gone.json")
	project.ExpectProblem(t, "red.png", `"layout": "two.atlas"`, "1 bad-sheet several pages")
}

func TestAnotherFormatGetsOneMessage(t *testing.T) {
	for name, text := range map[string]string{
		"egret.json":    `{"file": "p.png", "frames": {` + strings.Repeat(`"a": {"x": 0, "y": 0, "w": 1, "h": 1}, `, 70) + `"b": {}}}`,
		"createjs.json": `{"images": ["p.png"], "frames": [[0, 0, 1, 1]], "animations": {"a": {"frames": [0]}}}`,
		"package.json":  `{"name": "a package"}`,
		"cocos.plist":   `<plist><dict><key>frames</key></dict></plist>`,
		"godot.tres":    `[gd_resource type="SpriteFrames"]`,
	} {
		Files{name: text, "p.png": PNG("a")}.ExpectProblem(t, name, "", "0 unknown-sheet-format "+name)
	}
}

func TestRealAtlases(t *testing.T) {
	read := func(parts ...string) Sheet {
		name := oracle.Corpus(t, parts...)
		project := Files{}
		beside, _ := filepath.Glob(filepath.Join(filepath.Dir(name), "*"))
		for _, file := range beside {
			data, _ := os.ReadFile(file)
			project[filepath.Base(file)] = string(data)
		}
		return project.MustRead(t, filepath.Base(name), "")
	}
	const flixel = "HaxeFlixel+flixel-demos/Editors/TexturePackerAtlas/assets"
	walk := read(flixel, "sparrow/atlas.xml")
	Same(t, 12, len(walk.Clips[1].Steps))
	Same(t, "walk", walk.Clips[1].Name)
	Same(t, 3, len(read(flixel, "libgdx/test-me.pack").Frames))
	Same(t, "check-off", read("czyzby+gdx-skins/kenney-pixel/skin/skin.atlas").Frames[2].Name)

	// The figure stands on one line. Its first frame is stored upright, and the next ones turned.
	figure := read(flixel, "libgdx/libgdx-packed.atlas")
	for i, frame := range figure.Frames[1:] {
		picture := figure.Pictures[frame.Picture].NRGBA
		Same(t, 175-13, frame.Offset.Y+picture.Rect.Dy())
		upsideDown := pixels.New(frame.Size)
		pixels.Paste(upsideDown, frame.Offset, (pixels.Horizontal | pixels.Vertical).Apply(picture))
		if before := figure.Frame(i); samePixels(before, figure.Frame(i+1)) <= samePixels(before, upsideDown) {
			t.Errorf("frame %d is more like the one before when it is upside down", i+1)
		}
	}
}

func samePixels(a, b *image.NRGBA) (count int) {
	for at := 0; at < len(a.Pix); at += 4 {
		if a.Pix[at+3] != 0 && [4]byte(a.Pix[at:]) == [4]byte(b.Pix[at:]) {
			count++
		}
	}
	return count
}
