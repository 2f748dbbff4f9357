package output

import (
	"errors"
	"fmt"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
)

// A content maps paths to text. An empty folder ends in "/", and a link's content starts with "->".
type content map[string]string

func (tr content) files() (files []bundle.File) {
	for _, name := range slices.Sorted(maps.Keys(tr)) {
		files = append(files, bundle.File{Path: name, Data: []byte(tr[name])})
	}
	return files
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// put writes as a user would.
func (tr content) put(t *testing.T, dir string) {
	t.Helper()
	for name, content := range tr {
		file := filepath.Join(dir, name)
		must(t, os.MkdirAll(filepath.Dir(file), 0o777))
		must(t, os.RemoveAll(file))
		if target, isLink := strings.CutPrefix(content, "->"); isLink {
			must(t, os.Symlink(target, file))
		} else if strings.HasSuffix(name, "/") {
			must(t, os.Mkdir(file, 0o777))
		} else {
			must(t, os.WriteFile(file, []byte(content), 0o666))
		}
	}
}

func read(t *testing.T, dir string) content {
	t.Helper()
	got := content{}
	must(t, fs.WalkDir(os.DirFS(dir), ".", func(name string, entry fs.DirEntry, err error) error {
		file := filepath.Join(dir, name)
		if target, err := os.Readlink(file); err == nil {
			got[name] = "->" + target
		} else if data, err := os.ReadFile(file); err == nil && entry.Name() != tree.OutputRecord {
			got[name] = string(data)
		} else if entries, err := os.ReadDir(file); err == nil && len(entries) == 0 {
			got[name+"/"] = ""
		}
		return err
	}))
	return got
}

func (tr content) sync(t *testing.T, dir string) Changes {
	t.Helper()
	changes, obstacles, err := Sync(source.Path(dir), tr.files())
	if err != nil || obstacles != nil {
		t.Fatal(obstacles, err)
	}
	return changes
}

func (tr content) expect(t *testing.T, dir string) {
	t.Helper()
	if diff := cmp.Diff(tr, read(t, dir)); diff != "" {
		t.Error(diff)
	}
}

func TestSyncTouchesOnlyWhatChanged(t *testing.T) {
	dir := t.TempDir()
	content{"same": "1", "changed": "1", "old/deep/stale": "1", "mixed/stale": "1", "was-file": "1", "was-folder/a/b": "1"}.sync(t, dir)
	content{"mixed/mine": "mine", "empty/": ""}.put(t, dir)
	before, err := os.Stat(filepath.Join(dir, "same"))
	must(t, err)

	next := content{"same": "1", "changed": "2", "was-file/now": "2", "was-folder": "2"}
	if got := next.sync(t, dir); got != (Changes{Written: 3, Removed: 4}) {
		t.Errorf("%+v", got)
	}
	if got := next.sync(t, dir); got != (Changes{}) {
		t.Errorf("again: %+v", got)
	}
	maps.Copy(next, content{"mixed/mine": "mine", "empty/": ""})
	next.expect(t, dir)
	if after, err := os.Stat(filepath.Join(dir, "same")); err != nil || !os.SameFile(before, after) {
		t.Error("an unchanged file was replaced")
	}
}

func TestUsersFilesAreInTheWay(t *testing.T) {
	for name, users := range map[string]content{
		"a file":                {"out/new/file": "mine"},
		"an empty file":         {"out/new/file": ""},
		"an edit":               {"out/ours": "edited"},
		"a folder":              {"out/new/file/mine": "mine"},
		"an empty folder":       {"out/new/file/": ""},
		"a file for a folder":   {"out/new": "mine"},
		"a link":                {"out/ours": "->../elsewhere", "elsewhere": "1"},
		"a link for a folder":   {"out/new": "->../elsewhere", "elsewhere/": ""},
		"a link leading astray": {"out/new/file": "->../../nowhere"},
	} {
		t.Run(name, func(t *testing.T) {
			dir := t.TempDir()
			out := filepath.Join(dir, "out")
			content{"ours": "1", "stale": "1"}.sync(t, out)
			users.put(t, dir)
			before := read(t, dir)
			_, obstacles, err := Sync(source.Path(out), content{"ours": "2", "new/file": "2", "free": "2"}.files())
			if err != nil || len(obstacles) != 1 || obstacles[0].Code != diag.FileInTheWay {
				t.Error(obstacles, err)
			}
			before.expect(t, dir)
		})
	}
}

func TestOnlyOurOwnStaleFilesGo(t *testing.T) {
	dir := t.TempDir()
	out := filepath.Join(dir, "out")
	content{"out/equal": "1"}.put(t, dir)
	content{"equal": "1", "edited": "1", "linked/file": "1", "crlf": "a\nb\n"}.sync(t, out)
	content{"out/edited": "2", "out/linked": "->../elsewhere", "elsewhere/file": "1", "out/crlf": "a\r\nb\r\n"}.put(t, dir)
	// A record can come from someone else's commit.
	record, err := os.ReadFile(filepath.Join(out, tree.OutputRecord))
	must(t, err)
	content{tree.OutputRecord: string(record) + strings.ReplaceAll(string(record), "linked/", "../elsewhere/")}.put(t, out)

	content{}.sync(t, out)
	content{"out/equal": "1", "out/edited": "2", "out/linked": "->../elsewhere", "elsewhere/file": "1"}.expect(t, dir)
}

func TestFilesCutShortAreMended(t *testing.T) {
	dir, want := t.TempDir(), content{"empty": "content", "cut": "content"}
	want.sync(t, dir)
	content{"empty": "", "cut": "con", stagingName + "/0": "left by a kill"}.put(t, dir)
	want.sync(t, dir)
	want.expect(t, dir)
}

func TestNoPathLeavesTheFolder(t *testing.T) {
	for _, name := range []string{"../x", "a/../../x", "/x", "", "."} {
		dir := t.TempDir()
		if _, _, err := Sync(source.Path(filepath.Join(dir, "out")), content{name: "x"}.files()); err == nil {
			t.Errorf("%q was accepted", name)
		}
		content{"./": ""}.expect(t, dir)
	}
}

func TestSyncsAtOnceLeaveOneWholeResult(t *testing.T) {
	dir := t.TempDir()
	version := func(v int) content {
		files := content{fmt.Sprintf("only/%d", v): "x"}
		for i := range 30 {
			files[fmt.Sprintf("shared/%d", i)] = fmt.Sprint(v)
		}
		return files
	}
	var group sync.WaitGroup
	for v := range 8 {
		group.Go(func() {
			if _, obstacles, err := Sync(source.Path(dir), version(v).files()); err != nil || obstacles != nil {
				t.Error(obstacles, err)
			}
		})
	}
	group.Wait()
	version(int(read(t, dir)["shared/0"][0]-'0')).expect(t, dir)
}

func TestWriteFile(t *testing.T) {
	dir := t.TempDir()
	in := func(name string) string { return source.Path(filepath.Join(dir, name)) }
	content{"map": "map", "alias": "->map", "old": "old", "link": "->old"}.put(t, dir)
	for _, name := range []string{"map", "alias"} {
		files := []bundle.File{{Path: in("atlas")}, {Path: in(name)}}
		if err := WriteFiles(files, []string{in("map")}); !errors.Is(err, errIsInput) {
			t.Errorf("%s: %v", name, err)
		}
	}
	must(t, WriteFile(in("link"), []byte("new"), nil))
	must(t, WriteFile(in("a/b"), []byte("new"), []string{in("a/b")})) // it was only looked for
	content{"map": "map", "alias": "->map", "old": "new", "link": "->old", "a/b": "new"}.expect(t, dir)
}

// BenchmarkSync writes as much as a game of 200 levels, beside the floor of plain writes.
func BenchmarkSync(b *testing.B) {
	game := content{}
	for i := range 440 {
		game[fmt.Sprintf("asset-bundles/game/maps/%d", i)] = strings.Repeat("x", 12_000)
	}
	files := game.files()
	run := func(name string, work func(dir string) error, clean bool) {
		b.Run(name, func(b *testing.B) {
			for dir := b.TempDir(); b.Loop(); {
				if err := work(dir); err != nil {
					b.Fatal(err)
				}
				if b.StopTimer(); clean {
					_ = os.RemoveAll(dir)
				}
				b.StartTimer()
			}
		})
	}
	sync := func(dir string) error { _, _, err := Sync(source.Path(dir), files); return err }
	run("cold", sync, true)
	run("unchanged", sync, false)
	run("floor", func(dir string) error {
		return errors.Join(os.MkdirAll(filepath.Join(dir, filepath.Dir(files[0].Path)), 0o777),
			each(files, func(file bundle.File) error { return os.WriteFile(filepath.Join(dir, file.Path), file.Data, 0o666) }))
	}, true)
}

func FuzzRecord(f *testing.F) {
	f.Add("# heading\n00000000000000ff a/b c\r\n<<<<<<< HEAD\nff ../x\n")
	f.Fuzz(func(t *testing.T, text string) {
		out := t.TempDir()
		content{tree.OutputRecord: "\n" + text + "\n"}.put(t, out)
		r, err := folder(out).readRecord()
		must(t, err)
		for name := range r {
			if !strings.HasPrefix(folder("/out").join(name), filepath.FromSlash("/out/")) {
				t.Errorf("claims %q", name)
			}
		}
	})
}
