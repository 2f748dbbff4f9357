package simtests

import (
	"fmt"
	"image"
	"os"
	"slices"
	"strings"
	"testing"
)

func TestARegionInACompositorLandsWhereItsSpriteDraws(t *testing.T) {
	t.Parallel()
	var poses []pose
	for i, picture := range heroFrames()[:5] {
		poses = slices.Concat(poses, everyWay("knight.aseprite", i, picture, new(image.Pt(5, 12)))[:2], everyWay("loose.png", i, picture, nil)[:2])
	}
	poses = layOut(slices.Concat(poses, poses))[0]
	main := `sub Main() : screen = CreateObject("roScreen", true, 1280, 720) : screen.SetAlphaEnable(true)
		compositor = CreateObject("roCompositor") : compositor.SetDrawTo(screen, 0) : screen.Clear(&h285A8CFF)`
	for i, p := range poses {
		region := "s.getRegion()"
		if i >= len(poses)/2 {
			region = "s.getRegions()[s.frame]"
		}
		main += fmt.Sprintf(`
			s = Hs2dLevelLoader().loadSprite("my-game", "%s") : s.setFrame(%d) : s.flipX = %t : compositor.NewSprite(%d, %d, %s, 1)`, p.Key, p.Frame, p.FlipX, p.X, p.Y, region)
	}
	app := start(t, shipped(compile(t, spriteGame(t))), main+"\ncompositor.DrawAll() : screen.SwapBuffers() : print \"@frame 0\"\nend sub\n")
	judgePoses(t, app, "0", poses)
	output(t, app)
}

func TestAClipsRegionsHaveItsTimes(t *testing.T) {
	t.Parallel()
	files := shipped(compile(t, spriteGame(t)))
	check(t, files, loadSprites+`knight.addClip("a", [1, 2, 1], [10, 20, 30], false) : regions = knight.getRegions("a")`,
		`[regions.Count(), regions[0].GetTime(), regions[1].GetTime(), regions[2].GetTime()]`, `[3,10,20,30]`,
		`[knight.getRegions("run").Count(), knight.clip, knight.getRegions("rnu"), Left(knight.error, 16)]`, `[3,"",[],"there is no clip"]`,
		`[knight.unload(), knight.getRegion(), knight.getRegions("run")]`, `[null,null,[]]`)
}

func TestTheEngineRecipesRun(t *testing.T) {
	t.Parallel()
	dir := spriteGame(t)
	must(t, os.CopyFS(dir+"/asset-bundles/my-game", os.DirFS(myGame(t))))
	code := strings.Join(examplesOf(t, "brightscript", "engines"), "")
	app := start(t, shipped(compile(t, dir)), "sub Main()\n"+code+"print \"@frame 0\"\nend sub\n")
	if got := app.Frame("0").NRGBAAt(640, 360); got.R != 0x20 || got.B != 0x60 {
		t.Errorf("the level's background is %v", got)
	}
	if got := output(t, app); !slices.Equal(got, []string{"4", "@frame 0"}) {
		t.Errorf("the recipes print %q", got)
	}
}
