package compiler_test

import (
	"flag"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tilebake/compiler"
)

var update = flag.Bool("update", false, "rewrite each golden case's want folder")

// TestGolden compiles testdata/golden/*/in, and compares the output and the
// messages with want. It only detects change, so each level is also held against Tiled.
func TestGolden(t *testing.T) {
	t.Parallel()
	for _, entry := range must(os.ReadDir("testdata/golden")) {
		t.Run(entry.Name(), func(t *testing.T) {
			t.Parallel()
			dir := must(filepath.Abs(filepath.Join("testdata/golden", entry.Name())))
			in, wantDir := filepath.Join(dir, "in"), filepath.Join(dir, "want")
			b := attempt(t, in)
			got := recorded(b.Result)
			if *update {
				must(0, os.RemoveAll(wantDir))
				write(t, wantDir, got)
			}
			equal(t, "entries of the case", len(must(os.ReadDir(dir))), 2)
			equal(t, "output", withPixels(got), withPixels(readAll(wantDir)))
			if !b.Diagnostics.HasErrors() {
				b.matchesSchemas()
				for _, l := range b.levels() {
					l.drawsLikeTiled(150)
				}
			}
		})
	}
}

// recorded leaves out the runtime, which is the same in every case, and masks what
// depends on a compressor's choices.
func recorded(result *compiler.Result) files {
	got := filesOf(result.Files)
	for name, content := range got {
		switch {
		case strings.HasPrefix(name, "source/") && !strings.HasSuffix(name, "tables.brs"):
			delete(got, name)
		case strings.HasSuffix(name, ".brs"):
			got[name] = regexp.MustCompile(`\.png"",\d+,""\w+""`).ReplaceAllString(content, `.png"",0,""""`)
		case strings.Count(name, "/") == 1:
			got[name] = regexp.MustCompile(`("bytes"|"sha256"): ?"?\w+"?`).ReplaceAllString(content, `$1: null`)
		}
	}
	if len(result.Diagnostics) > 0 {
		got["messages.txt"] = listing(result.Diagnostics)
	}
	return got
}

func readAll(dir string) files {
	all := files{}
	must(0, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			all[name] = string(must(os.ReadFile(filepath.Join(dir, name))))
		}
		return err
	}))
	return all
}

// withPixels stands images in by their pixels.
func withPixels(all files) map[string]any {
	decoded := map[string]any{}
	for name, content := range all {
		decoded[name] = content
		if strings.HasSuffix(name, ".png") {
			decoded[name] = decode(content)
		}
	}
	return decoded
}
