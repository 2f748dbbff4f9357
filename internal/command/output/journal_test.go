package output

import (
	"maps"
	"os"
	"path/filepath"
	"slices"
	"testing"

	"tilebake/bundle"
	"tilebake/compiler/support/source"
)

// Each move fails in turn, as a folder takes its place once the plan is made.
func TestFailedSyncIsTakenBack(t *testing.T) {
	first := content{"changed": "1", "deep/changed": "1", "old/deep/stale": "1", "was-file": "1", "was-folder/a": "1"}
	next := content{"changed": "2", "deep/changed": "2", "deep/new": "2", "fresh/a/b": "2", "was-file/now": "2", "was-folder": "2"}
	for _, blocked := range []string{"changed", "deep/changed", "deep/new", "fresh", "was-folder"} {
		dir := t.TempDir()
		first.sync(t, dir)
		p, err := folder(dir).plan(next.files())
		must(t, err)
		_ = os.Remove(filepath.Join(dir, blocked))
		content{blocked + "/mine": "mine"}.put(t, dir)
		before := read(t, dir)
		j := new(journal)
		if j.end(p.apply(j)) == nil {
			t.Errorf("%s: no error", blocked)
		}
		must(t, os.RemoveAll(filepath.Join(dir, stagingName))) // as Sync does
		before.expect(t, dir)
		if now, err := folder(dir).readRecord(); err != nil || !maps.EqualFunc(now, p.old, slices.Equal) {
			t.Errorf("%s: the record changed; %v", blocked, err)
		}
	}
}

func TestWriteFilesWritesAllOrNone(t *testing.T) {
	for _, blocked := range []string{"folder", "file/below"} {
		dir, before := t.TempDir(), content{"old": "old", "folder/mine": "mine", "file": "mine"}
		before.put(t, dir)
		var files []bundle.File
		for _, name := range []string{"old", "new/deep/file", blocked, "last"} {
			files = append(files, bundle.File{Path: source.Path(filepath.Join(dir, name)), Data: []byte("new")})
		}
		if WriteFiles(files, nil) == nil {
			t.Errorf("%s: no error", blocked)
		}
		before.expect(t, dir)
	}
}
