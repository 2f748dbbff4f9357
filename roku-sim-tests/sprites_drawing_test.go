package simtests

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strconv"
	"testing"

	"github.com/disintegration/imaging"

	"tilebake/roku-sim-tests/engine"
)

// A pose is one draw of a sprite, and the untrimmed frame that its source has.
type pose struct {
	Key          string
	Frame        any
	FlipX, FlipY bool
	Scale        int
	Tint         int32
	Opacity      float64
	X, Y         int

	picture *image.NRGBA
	pivot   *image.Point
	box     image.Rectangle // on the screen
}

// everyWay returns a frame in its four flips.
func everyWay(key string, frame any, picture *image.NRGBA, pivot *image.Point) (poses []pose) {
	for flips := range 4 {
		poses = append(poses, pose{
			Key: key, Frame: frame, FlipX: flips&1 != 0, FlipY: flips&2 != 0, Scale: 1, Tint: -1, Opacity: 1, picture: picture, pivot: pivot,
		})
	}
	return poses
}

var backdrop = color.NRGBA{40, 90, 140, 255}

// layOut puts poses in rows, with gaps in which stray pixels would show.
func layOut(poses []pose) (screens [][]pose) {
	const gap = 2
	at, bottom := image.Pt(gap, 720), 0
	for _, p := range poses {
		size := p.picture.Rect.Size().Mul(p.Scale)
		if at.X+size.X > 1280 {
			at = image.Pt(gap, bottom+gap)
		}
		if at.Y+size.Y > 720 {
			at, bottom, screens = image.Pt(gap, gap), 0, append(screens, nil)
		}
		p.box, p.X, p.Y = image.Rectangle{Max: size}.Add(at), at.X, at.Y
		if p.pivot != nil {
			pivot := p.pivot.Mul(p.Scale)
			p.X += map[bool]int{false: pivot.X, true: size.X - pivot.X}[p.FlipX]
			p.Y += map[bool]int{false: pivot.Y, true: size.Y - pivot.Y}[p.FlipY]
		}
		screens[len(screens)-1] = append(screens[len(screens)-1], p)
		at.X, bottom = p.box.Max.X+gap, max(bottom, p.box.Max.Y)
	}
	return screens
}

// pixel is what a pose shows at a point of the screen, and by how much a channel may be off.
func (p pose) pixel(at image.Point) (want [3]float64, slack float64) {
	from, size := at.Sub(p.box.Min).Div(p.Scale), p.picture.Rect.Size()
	if p.FlipX {
		from.X = size.X - 1 - from.X
	}
	if p.FlipY {
		from.Y = size.Y - 1 - from.Y
	}
	c := p.picture.NRGBAAt(from.X, from.Y)
	alpha := float64(c.A) / 255 * p.Opacity
	for i, channel := range [3][2]uint8{{c.R, backdrop.R}, {c.G, backdrop.G}, {c.B, backdrop.B}} {
		want[i] = alpha*float64(channel[0])*float64(uint8(p.Tint>>(24-8*i)))/255 + (1-alpha)*float64(channel[1])
	}
	if alpha != 0 && (alpha != 1 || p.Tint != -1) {
		slack = 3
	}
	return want, slack
}

// checkPoses packages a project, and compares each pose with its source.
func checkPoses(t *testing.T, project, bundleName string, poses []pose) {
	t.Helper()
	screens := layOut(poses)
	input := node{"bundle": bundleName, "screens": screens, "background": int32(backdrop.R)<<24 | int32(backdrop.G)<<16 | int32(backdrop.B)<<8 | 255}
	app := browser.Run(t, packaged(t, project, scriptApp(t, "ShowPoses", input)))
	for i, poses := range screens {
		judgePoses(t, app, strconv.Itoa(i), poses)
	}
	output(t, app)
}

func judgePoses(t *testing.T, app *engine.App, name string, poses []pose) {
	t.Helper()
	frame := app.Frame(name)
	for _, p := range poses {
		if err := p.compare(frame); err != nil {
			t.Errorf("%s, frame %v, flipped %t %t, at %d×, tint %08x, opacity %v: %v", p.Key, p.Frame, p.FlipX, p.FlipY, p.Scale, uint32(p.Tint), p.Opacity, err)
		}
		draw.Draw(frame, p.box, image.NewUniform(backdrop), image.Point{}, draw.Src)
	}
	if !bytes.Equal(frame.Pix, imaging.New(1280, 720, backdrop).Pix) {
		t.Errorf("screen %s has pixels outside its frames", name)
	}
}

func (p pose) compare(frame *image.NRGBA) error {
	for y := p.box.Min.Y; y < p.box.Max.Y; y++ {
		for x := p.box.Min.X; x < min(p.box.Max.X, frame.Rect.Max.X); x++ {
			want, slack := p.pixel(image.Pt(x, y))
			for i, got := range frame.Pix[frame.PixOffset(x, y):][:3] {
				if math.Abs(float64(got)-want[i]) > slack+1e-6 {
					return fmt.Errorf("%v is %v, not %.0f", image.Pt(x, y).Sub(p.box.Min), frame.NRGBAAt(x, y), want)
				}
			}
		}
	}
	return nil
}

func TestSpritesDrawAsTheirSources(t *testing.T) {
	t.Parallel()
	var poses []pose
	for i, picture := range heroFrames() {
		poses = slices.Concat(poses, everyWay("heroes/ann.png", i, picture, new(image.Pt(5, 12))), everyWay("loose.png", i, picture, nil),
			everyWay("knight.aseprite", i, picture, new(image.Pt(5, 12))), everyWay("actors.tsx", i, picture, nil))
	}
	for _, p := range poses[:16] { // the first frame has no translucent pixel, which brs-engine tints wrongly
		scaled, tinted, faded := p, p, p
		scaled.Scale, tinted.Tint, faded.Opacity, faded.Scale = 3, 0x40c080ff, 0.5, 2
		poses = append(poses, scaled, tinted, faded, p)
	}
	checkPoses(t, spriteGame(t), "my-game", poses)
}
