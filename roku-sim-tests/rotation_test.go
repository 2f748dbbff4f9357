package simtests

import (
	"fmt"
	"image"
	"math"
	"testing"
)

// A turn is frame 0 of a sheet, drawn in a square of its own.
type turn struct {
	key          string
	pivot        image.Point
	degrees      float64
	scale        float64
	flipX, flipY bool
	at           image.Point
}

// source returns where in the frame the middle of a pixel of the screen lies.
func (p turn) source(screen image.Point) (x, y float64) {
	sin, cos := math.Sincos(p.degrees * math.Pi / 180)
	dx, dy := float64(screen.X-p.at.X)+0.5, float64(screen.Y-p.at.Y)+0.5
	axis := func(along float64, pivot int, flipped bool) float64 {
		switch {
		case !flipped:
			return float64(pivot) + along/p.scale
		case pivot == 0: // a frame with no pivot flips in place
			return 16 - along/p.scale
		}
		return float64(pivot) - along/p.scale
	}
	return axis(cos*dx+sin*dy, p.pivot.X, p.flipX), axis(cos*dy-sin*dx, p.pivot.Y, p.flipY)
}

func TestASpriteTurnsClockwiseAboutItsPivot(t *testing.T) {
	t.Parallel()
	const side = 128
	var turns []turn
	for i := range 48 {
		p := turn{key: "heroes/ann.png", pivot: image.Pt(5, 12), degrees: []float64{90, 180, -90, 450, 30, 200.5}[i%6], scale: 4, flipX: i/6%2 == 1, flipY: i/12%2 == 1}
		p.at = image.Pt(i%10*side+side/2, i/10*side+side/2)
		if i >= 24 && i%6 < 4 {
			p.key, p.pivot, p.scale = "loose.png", image.Point{}, float64(1+i%2)
		}
		turns = append(turns, p)
	}
	main := `sub Main() : screen = CreateObject("roScreen", true, 1280, 720) : screen.Clear(&h285A8CFF) : area = {}`
	for _, p := range turns {
		main += fmt.Sprintf(`
			s = Hs2dLevelLoader().loadSprite("my-game", "%s") : s.setRotation(%v) : s.setScale(%v) : s.flipX = %t : s.flipY = %t : s.draw(screen, %d, %d)
			s._bounds(area) : print area.minX; " "; area.minY; " "; area.maxX; " "; area.maxY`, p.key, p.degrees, p.scale, p.flipX, p.flipY, p.at.X, p.at.Y)
	}
	app := start(t, shipped(compile(t, spriteGame(t))), main+"\nscreen.SwapBuffers() : print \"@frame 0\"\nend sub\n")
	frame, picture := app.Frame("0"), heroFrames()[0]
	lines := output(t, app)
	for i, p := range turns {
		var bounds image.Rectangle
		_, err := fmt.Sscan(lines[i], &bounds.Min.X, &bounds.Min.Y, &bounds.Max.X, &bounds.Max.Y)
		must(t, err)
		for j := range side * side {
			offset := image.Pt(j%side-side/2, j/side-side/2)
			at := p.at.Add(offset)
			x, y := p.source(at)
			want, got := picture.NRGBAAt(int(math.Floor(x)), int(math.Floor(y))), frame.NRGBAAt(at.X, at.Y)
			if want.A == 0 {
				want = backdrop
			}
			// At other angles, only the middle of a source pixel is sure.
			sure := math.Mod(p.degrees, 90) == 0 || max(math.Abs(x-math.Floor(x)-0.5), math.Abs(y-math.Floor(y)-0.5)) < 0.15
			if sure && got != want || got != backdrop && !offset.In(bounds) {
				t.Fatalf("%+v: %v is %v, want %v, within %v", p, offset, got, want, bounds)
			}
		}
	}
}

func TestBoxesTurnAndSomeRokusTurnOnlyByQuarters(t *testing.T) {
	t.Parallel()
	files := shipped(compile(t, spriteGame(t)))
	const blade = `knight.getBox("blade", 100, 50, area) and area.x = 105 and area.y = 54 and area.width = 3 and area.height = 7`
	check(t, files, loadSprites+`knight.setFrame(4)`,
		`[knight.setRotation(33), knight.setRotation(90), knight.error, `+blade+`]`, `[true,true,"",true]`)
	check(t, rewrite(files, "level.brs", `"GetGraphicsFeatures"`, `"Missing"`), loadSprites+`knight.setFrame(4)`,
		`[knight.setRotation(100), knight.error, `+blade+`]`, `[false,"this Roku turns only by multiples of 90 degrees",true]`,
		`[knight.setRotation(-270), knight.error]`, `[true,""]`)
	checkMistakes(t, files, loadSprites+`screen = CreateObject("roScreen", true, 64, 64) : knight.setScale(1, 2)`,
		`knight.setRotation(180) : knight.draw(screen, 0, 0)`, ``,
		`knight.setRotation(90) : knight.draw(screen, 0, 0)`, `the same scale`)
}
