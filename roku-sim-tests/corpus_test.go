package simtests

import (
	"bytes"
	"encoding/json"
	"image"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tilebake/bundle"
	"tilebake/internal/command/cli"
	"tilebake/internal/testkit/oracle"
)

// gameOf writes a project whose one bundle is some maps of a folder, and nothing else there.
func gameOf(t testing.TB, folder string, maps []string) string {
	t.Helper()
	project := t.TempDir()
	relative, err := filepath.Rel(project, folder)
	must(t, err)
	exclude := []string{}
	must(t, fs.WalkDir(os.DirFS(folder), ".", func(name string, entry fs.DirEntry, err error) error {
		inside := filepath.Join(folder, name)
		if err != nil || slices.ContainsFunc(maps, func(m string) bool { return m == inside || strings.HasPrefix(m, inside+"/") }) {
			return err
		}
		if exclude = append(exclude, path.Join(relative, name)); entry.IsDir() {
			return fs.SkipDir
		}
		return nil
	}))
	config, err := json.Marshal(node{"bundles": []node{{"name": "game", "path": relative}}, "exclude": exclude})
	must(t, err)
	writeFiles(t, project, bundle.File{Path: "tilebake.json", Data: config})
	return project
}

// packaged adds an app to a project, and returns the zip that the package command writes for it.
func packaged(t testing.TB, project string, app []bundle.File) []byte {
	t.Helper()
	writeFiles(t, project, app...)
	var said bytes.Buffer
	if status := cli.Run(t.Context(), []string{"package", project}, nil, &said, &said); status != 0 {
		t.Fatalf("package ended with status %d:\n%s", status, &said)
	}
	data, err := os.ReadFile(filepath.Join(project, "build/channel.zip"))
	must(t, err)
	return data
}

// checkPackage is checkShots on the very zip that a user would install.
func checkPackage(t *testing.T, folder string, maps []string, choose func(*bundle.Level) []shot) {
	t.Helper()
	project := gameOf(t, folder, maps)
	b := compile(t, project).Bundles[0]
	if len(b.Levels) != len(maps) {
		t.Errorf("%d maps gave %d levels", len(maps), len(b.Levels))
	}
	var shots []shot
	for _, level := range b.Levels {
		shots = append(shots, choose(level)...)
	}
	judgeShots(t, browser.Run(t, packaged(t, project, scriptApp(t, "ShowShots", shotsInput(b, screenSize, shots)))), b, shots)
}

var screenSize = image.Pt(1280, 720)

// corpusGames gives the maps that Tiled can judge, by the folder that holds them.
func corpusGames(t *testing.T) map[string][]string {
	games := map[string][]string{}
	for _, m := range oracle.CorpusMaps(t) {
		if m.Judgeable {
			game, _, _ := strings.Cut(m.Name, "/")
			games[game] = append(games[game], m.Path)
		}
	}
	var err error
	games[hawkthorne], err = filepath.Glob(oracle.Corpus(t, hawkthorne, "src/maps/*.tmx"))
	must(t, err)
	return games
}

const hawkthorne = "hawkthorne+hawkthorne-journey"

func TestCorpusLooksAsInTiled(t *testing.T) {
	t.Parallel()
	games, toured, tours := corpusGames(t), map[string]bool{}, map[string]int{}
	for _, m := range oracle.CorpusMaps(t) {
		if game, _, _ := strings.Cut(m.Name, "/"); slices.Contains(games[game], m.Path) && m.Orientation == "orthogonal" && m.Has("animation") && len(toured) < 10 && tours[game] < 2 {
			toured[m.Path] = true
			tours[game]++
		}
	}
	if len(toured) < 10 || len(games[hawkthorne]) == 0 {
		t.Errorf("the corpus has %d maps to tour, and %d of Hawkthorne", len(toured), len(games[hawkthorne]))
	}
	choose := func(level *bundle.Level) []shot {
		middle := level.Bounds().Size().Sub(screenSize).Div(2)
		shots := []shot{still(level.ID, max(middle.X, 0), max(middle.Y, 0), 0)}
		if toured["/"+level.Source] || level.Orientation != bundle.Orthogonal {
			shots = append(shots, tour(level, screenSize, 30)...)
		}
		return shots
	}
	for game, maps := range games {
		for _, group := range apart(maps) {
			t.Run(game, func(t *testing.T) {
				t.Parallel()
				checkPackage(t, oracle.Corpus(t, game), group, choose)
			})
		}
	}
}

// apart splits maps so that no group holds a map and its export, which would be one level.
func apart(maps []string) (groups [][]string) {
	seen := map[string]int{}
	for _, m := range maps {
		id := strings.TrimSuffix(m, path.Ext(m))
		if seen[id] == len(groups) {
			groups = append(groups, nil)
		}
		groups[seen[id]] = append(groups[seen[id]], m)
		seen[id]++
	}
	return groups
}
