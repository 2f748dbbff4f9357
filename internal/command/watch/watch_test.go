package watch

import (
	"context"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"tilebake/compiler/support/source"
)

// A project's build lists the folder "maps", and reads its files and "art/tiles".
// It also looks for "searched/*.project" and "far/marker", and does not say so.
// It publishes their content, and fails if one does not end in a full stop.
type project struct {
	*testing.T
	dir       string
	files     Disk
	published chan string
	during    atomic.Pointer[func()] // runs once, after a build's reads
}

func (p *project) must(err error) {
	p.Helper()
	if err != nil {
		p.Fatal(err)
	}
}

func (p *project) path(name string) string { return filepath.Join(p.dir, name) }

func (p *project) write(name, content string) {
	p.must(os.MkdirAll(filepath.Dir(p.path(name)), 0o777))
	p.must(os.WriteFile(p.path(name), []byte(content), 0o666))
}

func (p *project) build() Round {
	round, names, result := Round{Inputs: []string{source.Path(p.path("maps"))}}, []string{"art/tiles"}, ""
	entries, _ := p.files.ReadDir(source.Path(p.path("maps")))
	for _, entry := range entries {
		if !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "out" {
			names = append(names, "maps/"+entry.Name())
		}
	}
	entries, _ = p.files.ReadDir(source.Path(p.path("searched")))
	for _, entry := range entries {
		if strings.HasSuffix(entry.Name(), ".project") {
			names = append(names, "searched/"+entry.Name())
		}
	}
	if _, err := p.files.Stat(source.Path(p.path("far/marker"))); err == nil {
		result = "marked."
	}
	for _, name := range names {
		data, _ := fs.ReadFile(&p.files, source.Path(p.path(name)))
		round.Inputs = append(round.Inputs, source.Path(p.path(name)))
		round.Failed = round.Failed || !strings.HasSuffix(string(data), ".")
		result += string(data)
	}
	if during := p.during.Swap(nil); during != nil {
		(*during)()
	}
	round.Publish = func() error { p.published <- result; return nil }
	return round
}

// await waits for a result, passing over others: on a busy machine, any state between saves may be built.
func (p *project) await(want string) {
	p.Helper()
	for limit := time.After(20 * time.Second); ; {
		select {
		case got := <-p.published:
			if got == want {
				return
			}
		case <-limit:
			p.Fatalf("%q was never published", want)
		}
	}
}

func start(t *testing.T, prepare func(*project)) *project {
	t.Parallel()
	p := &project{T: t, dir: t.TempDir(), published: make(chan string, 100)}
	p.write("art/tiles", "tiles.")
	p.write("maps/a", "a.")
	prepare(p)
	ctx, cancel := context.WithCancel(t.Context())
	ended := make(chan error)
	go func() {
		ended <- Run(ctx, &p.files, Options{Outputs: []string{source.Path(p.path("maps/out"))}, Report: p.must}, p.build)
	}()
	t.Cleanup(func() { cancel(); p.must(<-ended) })
	p.await("tiles.a.")
	return p
}

func TestEachWayOfSaving(t *testing.T) {
	p := start(t, func(*project) {})
	p.write("maps/a", "in place.")
	p.await("tiles.in place.")

	for _, content := range []string{"by rename.", "and again."} {
		p.write("maps/a.tmp", content)
		p.must(os.Rename(p.path("maps/a.tmp"), p.path("maps/a")))
		p.await("tiles." + content)
	}
	p.write("maps/b", "new.")
	p.await("tiles.and again.new.")
	p.must(os.Remove(p.path("maps/a")))
	p.await("tiles.new.")

	p.must(os.RemoveAll(p.path("art")))
	p.await("new.")
	p.write("art/tiles", "back.")
	p.await("back.new.")
	p.write("art/tiles", "still watched.")
	p.await("still watched.new.")
}

func TestFolderReplacedByACopy(t *testing.T) {
	p := start(t, func(*project) {})
	p.must(os.Rename(p.path("maps"), p.path("old")))
	p.write("maps/a", "copy.")
	p.await("tiles.copy.")
	p.write("maps/a", "edited.")
	p.await("tiles.edited.")
}

func TestWhatABuildOnlyLookedFor(t *testing.T) {
	p := start(t, func(p *project) { p.write("searched/other", "") })
	p.write("searched/a.project", "found.")
	p.await("tiles.a.found.")
	p.write("far/marker", "")
	p.await("marked.tiles.a.found.")
}

// The comparison would find the change too, so this asks the events alone.
func TestEventsBelowARenamedFolder(t *testing.T) {
	p := &project{T: t, dir: t.TempDir()}
	w, err := newWatcher(nil)
	p.must(err)
	defer w.events.Close()
	p.write("a/deep/map", "")
	p.write("b/deep/map", "")
	for _, step := range [][]string{{"a", "a"}, {"a", "c"}, {"b", "a"}, {"c", "b"}} {
		if step[0] != step[1] {
			p.must(os.Rename(p.path(step[0]), p.path(step[1])))
		}
		name := source.Path(p.path(step[1] + "/deep/map"))
		p.must(w.follow([]string{name}))
		clear(w.changed)
		for p.write(step[1]+"/deep/map", "saved"); !w.changed[name]; {
			if !w.next(t.Context(), time.After(20*time.Second)) {
				t.Fatalf("deaf after %v", step)
			}
		}
	}
}

func TestLinks(t *testing.T) {
	p := start(t, func(p *project) {
		p.must(os.Rename(p.path("art"), p.path("shared")))
		p.must(os.Symlink("shared", p.path("art")))
		p.must(os.Rename(p.path("maps/a"), p.path("shared/a")))
		p.must(os.Symlink("../shared/a", p.path("maps/a")))
	})
	p.write("shared/tiles", "through a folder.")
	p.await("through a folder.a.")
	p.write("shared/a", "through a file.")
	p.await("through a folder.through a file.")
}

func TestSaveDuringTheFirstBuild(t *testing.T) {
	p := start(t, func(p *project) { p.during.Store(new(func() { p.write("maps/a", "late.") })) })
	p.await("tiles.late.")
}

func TestHalfWrittenFileIsNotReported(t *testing.T) {
	p := start(t, func(*project) {})
	p.write("maps/a", "settled.")
	p.await("tiles.settled.")
	p.during.Store(new(func() { p.write("maps/a", "half, then whole.") }))
	p.write("maps/a", "half")
	for got := range p.published {
		if got == "tiles.half" {
			t.Error("the half was published")
		} else if got == "tiles.half, then whole." {
			break
		}
	}
	p.write("maps/a", "broken for good")
	p.await("tiles.broken for good")
}

func TestOtherFilesStartNoBuild(t *testing.T) {
	p := start(t, func(p *project) {
		p.write("searched/first", "")
		for _, name := range []string{"art/tiles", "maps/a", "maps"} {
			p.must(os.Chtimes(p.path(name), time.Time{}, time.Now().Add(-time.Hour)))
		}
	})
	for _, name := range []string{"maps/out/file", "maps/.swap", "art/unused", "notes", "searched/other"} {
		p.write(name, "x.")
	}
	select {
	case got := <-p.published:
		t.Errorf("built %q", got)
	case <-time.After(pollEvery + 3*patience):
	}
}
