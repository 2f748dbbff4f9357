package cli

import (
	"image"
	"os"
	"strings"
	"testing"

	"tilebake/internal/testkit/gittest"
	"tilebake/internal/testkit/mapgen"
)

// sheetProject commits a game whose one JSON sheet has its image outside the bundle, and goes there.
func sheetProject(t *testing.T) gittest.Repo {
	r := gittest.New(t)
	must(t, mapgen.Write(r.Dir, map[string]string{
		"tilebake.json":                 `{"sprites": [{"files": ["**/items.json"]}]}`,
		"asset-bundles/game/items.json": `{"frames": {"a": {"frame": {"x": 0, "y": 0, "w": 8, "h": 8}}}, "animations": {"go": ["a"]}, "meta": {"image": "../../art/page.png"}}`,
		"art/page.png":                  mapgen.PNG(image.NewGray(image.Rect(0, 0, 8, 8))),
	}))
	r.Commit()
	t.Chdir(r.Dir)
	return r
}

func TestCommandsKnowSheets(t *testing.T) {
	sheetProject(t)
	run(t, 0, "check --strict", "Checked 0 levels and 1 asset")
	run(t, 0, "files", "sprite-sheet")
	run(t, 0, "build", "Built 0 levels and 1 sprite sheet into")
	run(t, 0, "report")
	if page := read(t, "build/report.html"); !strings.Contains(page, "1 frame · 1 clip · 8 KiB") {
		t.Error("the report lacks the sheet and its texture memory")
	}

	must(t, mapgen.Write(".", map[string]string{
		"manifest":        "title=a\nmajor_version=1\nminor_version=0\nbuild_version=0\n",
		"source/main.brs": "sub Main()\nHs2dLevelLoader().loadSprite(\"game\", \"item.json\")\nend sub\n",
	}))
	run(t, 0, "check", `has no sprite sheet "item.json"; did you mean "items.json"?`)
}

func TestAPathChecksTheSheetsThatUseIt(t *testing.T) {
	r := sheetProject(t)
	must(t, os.WriteFile("art/page.png", []byte(mapgen.PNG(image.NewGray(image.Rect(0, 0, 4, 4)))), 0o644))
	run(t, 1, "check art/page.png", "items.json:1:18", "page.png is 4×4")
	run(t, 0, "check --staged")

	r.Git("rm", "--cached", "-f", "art/page.png")
	run(t, 1, "check --staged", "missing-file", "page.png is on the disk, but not in git's index")
}
