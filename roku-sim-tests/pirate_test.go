package simtests

import (
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/internal/testkit/oracle"
)

// pirateConfig is all that Super Pirate World needs. Its maps, tilesets and sounds need no entry.
const pirateConfig = `{
	"sprites": [
		{"folders": ["**/graphics/{player,objects,ui}", "**/graphics/{effects,enemies,items,level,map,overworld}/*"]},
		{"files": ["**/graphics/level/*.png"]}
	],
	"fonts": [{"files": ["**/*.ttf"], "sizes": [32, 40], "smooth": false}]
}`

func TestSuperPirateWorldCompilesAsItIsAndDrawsAsItsSources(t *testing.T) {
	t.Parallel()
	game, project := oracle.Corpus(t, "clear-code-projects+Super-Pirate-World"), t.TempDir()
	for _, folder := range []string{"graphics", "audio", "data"} {
		must(t, os.CopyFS(filepath.Join(project, "asset-bundles/game", folder), os.DirFS(filepath.Join(game, folder))))
	}
	writeFiles(t, project, bundle.File{Path: "tilebake.json", Data: []byte(pirateConfig)})
	b := compile(t, project).Bundles[0]
	if len(b.Levels) != 9 || len(b.Fonts) != 2 || len(b.Sounds()) != 7 {
		t.Errorf("%d levels, %d fonts and %d sounds", len(b.Levels), len(b.Fonts), len(b.Sounds()))
	}

	var poses []pose
	must(t, fs.WalkDir(os.DirFS(game), "graphics", func(name string, _ fs.DirEntry, err error) error {
		if err != nil || !strings.HasSuffix(name, ".png") || strings.HasPrefix(name, "graphics/tilesets/") {
			return err
		}
		for _, sheet := range b.Sheets {
			var frame any = 0
			if inFolder, ok := strings.CutPrefix(name, sheet.Key+"/"); ok {
				frame = inFolder
			} else if name != sheet.Key {
				continue
			}
			ways := everyWay(sheet.Key, frame, openImage(t, filepath.Join(game, name)), nil)
			poses = append(poses, ways[0])
			if ways[0].picture.Rect.Dx() > screenSize.X { // mirrored, its other end is on the screen
				poses = append(poses, ways[1])
			}
			return nil
		}
		t.Errorf("%s is in no sheet", name)
		return nil
	}))
	checkPoses(t, project, "game", poses)
}
