package report_test

import (
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"tilebake/internal/testkit/mapgen"
)

const sixtyTwo = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz"

// squares is a font of some square glyphs, each in the middle of a cell, in rows of ten.
func squares(count, cell int, ink color.Color) string {
	img := image.NewNRGBA(image.Rect(0, 0, 10*cell, (count+9)/10*cell))
	for i := range count {
		box := image.Rect(0, 0, cell, cell).Add(image.Pt(i%10*cell, i/10*cell))
		draw.Draw(img, box.Inset(cell/4), image.NewUniform(ink), image.Point{}, draw.Src)
	}
	return mapgen.PNG(img)
}

func TestAwkwardAssets(t *testing.T) {
	const game = "asset-bundles/game/"
	tower := image.NewNRGBA(image.Rect(0, 0, 32, 1024))
	for i := range tower.Pix {
		tower.Pix[i] = uint8(i/1024) | 128
	}
	files := map[string]string{
		"tilebake.json": `{"fonts": [
			{"files": ["**/black.png"], "characters": "0123456789", "frame": [16, 16]},
			{"files": ["**/large.png"], "characters": "` + sixtyTwo + `", "frame": [64, 64]}]}`,
		game + "black.png":  squares(10, 16, color.Black),
		game + "large.png":  squares(62, 64, color.White),
		game + "ground.png": bands(),
		game + "tower.png":  mapgen.PNG(tower),
		game + "bank.tmx": level("orthogonal", 4, "ground.png", `<imagelayer name="far"><image source="tower.png"/></imagelayer><objectgroup name="things">
			<object id="1" name="vault" x="0" y="0"><properties><property name="gold" type="float" value="1000000"/></properties></object></objectgroup>`),
	}
	for i := range 20 { // each warns in words of its own
		files[fmt.Sprintf("%sroom-%d.tmx", game, i)] = level("orthogonal", 4, "ground.png",
			fmt.Sprintf(`<properties><property name="music" type="file" value="lost-%d.mp3"/></properties>`, i))
	}
	dir := t.TempDir()
	must(t, mapgen.Write(dir, files))
	for name, layout := range map[string]string{"index-last.m4a": "-faststart", "index-first.m4a": "+faststart"} {
		must(t, exec.Command("ffmpeg", "-f", "lavfi", "-i", "anoisesrc=d=40:r=48000", "-aac_coder", "fast", "-b:a", "280k", "-movflags", layout, filepath.Join(dir, game, name)).Run())
	}
	page, _ := write(t, 0, dir)
	visit(t, "awkward.mjs", map[string]any{"page": page})

	t.Run("a typo in the config replaces the page", func(t *testing.T) {
		must(t, mapgen.Write(dir, map[string]string{"tilebake.json": `{"fnots": []}`}))
		tilebake(t, 1, "report", dir, "-o", page)
		visit(t, "bad-config.mjs", map[string]any{"page": page})
	})
}

func TestAMissingPathGetsNoPage(t *testing.T) {
	dir := t.TempDir()
	tilebake(t, 1, "report", filepath.Join(dir, "missing"))
	if left, _ := os.ReadDir(dir); len(left) > 0 {
		t.Errorf("it left %v", left)
	}
}
