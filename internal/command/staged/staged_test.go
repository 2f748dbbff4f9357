package staged

import (
	"errors"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/google/go-cmp/cmp"

	"tilebake/compiler/support/source"
	"tilebake/internal/testkit/gittest"
)

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// open gives the staged files of the repository that holds dir, from its top.
func open(t *testing.T, dir string) fs.FS {
	t.Helper()
	f, err := Open(t.Context(), source.Path(dir))
	must(t, err)
	sub, err := fs.Sub(f, f.top)
	must(t, err)
	return sub
}

func expect(t *testing.T, fsys fs.FS, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	must(t, fs.WalkDir(fsys, ".", func(name string, d fs.DirEntry, err error) error {
		if err != nil || !d.Type().IsRegular() {
			return err
		}
		content, err := fs.ReadFile(fsys, name)
		got[name] = string(content)
		return err
	}))
	if diff := cmp.Diff(want, got); diff != "" {
		t.Error(diff)
	}
	var names []string
	for name := range want {
		names = append(names, name)
	}
	must(t, fstest.TestFS(fsys, names...))
}

func TestHoldsTheIndexWhateverIsOnDisk(t *testing.T) {
	r := gittest.New(t)
	large := strings.Repeat("large\n", 20000)
	want := map[string]string{
		"same": "1", "a/b/edited": large, "a/deleted": "3", "é \t\"x": "4", "assumed": "5", "sparse": "6", "empty": "",
	}
	for name, content := range want {
		r.Write(name, content)
	}
	r.Write("removed", "7")
	r.Commit()
	r.Git("update-index", "--assume-unchanged", "assumed")
	r.Git("update-index", "--skip-worktree", "sparse")
	r.Git("rm", "--cached", "removed")
	for _, name := range []string{"a/b/edited", "é \t\"x", "assumed", "empty", "untracked", "intended"} {
		r.Write(name, "on disk")
	}
	r.Git("add", "-N", "intended")
	must(t, errors.Join(os.Remove(r.Dir+"/a/deleted"), os.Remove(r.Dir+"/sparse")))

	fsys := open(t, r.Dir+"/a/b")
	expect(t, fsys, want)
	if _, err := fs.Stat(fsys, "untracked"); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("an untracked file: %v", err)
	}
	if _, err := fs.Stat(fsys, ".git"); err != nil {
		t.Error(err)
	}
}

func TestLinksLeadToStagedFiles(t *testing.T) {
	r, outside := gittest.New(t), t.TempDir()
	must(t, os.WriteFile(outside+"/file", []byte("outside"), 0o644))
	r.Write("art/file", "staged")
	r.Write("game/keep", "")
	for link, target := range map[string]string{"game/art": "../art", "absolute": r.Dir + "/art", "out": outside, "loop": "loop"} {
		must(t, os.Symlink(target, filepath.Join(r.Dir, link)))
	}
	r.Git("add", "-A")
	r.Write("art/file", "on disk")
	r.Write("art/untracked", "")

	fsys := open(t, r.Dir)
	for name, want := range map[string]string{
		"game/art/file": "staged", "absolute/file": "staged", "out/file": "outside", "game/art/untracked": "", "loop": "",
	} {
		if got, err := fs.ReadFile(fsys, name); string(got) != want || (err != nil) != (want == "") {
			t.Errorf("%s: %q, %v", name, got, err)
		}
	}
	if target, err := fs.ReadLink(fsys, "game/art"); target != "../art" {
		t.Errorf("ReadLink: %q, %v", target, err)
	}
}

func TestSubmoduleIsAtItsStagedCommit(t *testing.T) {
	art, r := gittest.New(t), gittest.New(t)
	art.Write("dir/old", "old")
	art.Commit()
	r.Git("-c", "protocol.file.allow=always", "submodule", "add", art.Dir, "art")
	r.Git("rm", "--cached", "-f", ".gitmodules")
	r.Git("update-index", "--add", "--cacheinfo", "160000,"+art.Git("rev-parse", "HEAD")+",never-cloned")
	art.Write("new", "new")
	art.Commit()
	r.Git("-C", "art", "pull")
	t.Setenv("GIT_INDEX_FILE", r.Dir+"/.git/index")

	expect(t, open(t, r.Dir), map[string]string{"art/dir/old": "old"})
	r.Git("update-index", "art")
	expect(t, open(t, r.Dir), map[string]string{"art/dir/old": "old", "art/new": "new"})
}

func TestFilteredFilesHaveTheirRealContent(t *testing.T) {
	r := gittest.New(t)
	r.Git("config", "core.autocrlf", "true")
	r.Git("config", "filter.lfs.clean", "echo "+"version https://git-lfs."+"github.com/spec/v1; cat")
	r.Git("config", "filter.lfs.smudge", "tail -n +2")
	r.Write(".gitattributes", "*.png filter=lfs -text")
	r.Write("same.png", "one")
	r.Write("edited.png", "two")
	r.Write("text", "a\r\n")
	r.Git("add", "-A")
	r.Write("edited.png", "three")
	r.Write("text", "a\r\nb\r\n")
	expect(t, open(t, r.Dir), map[string]string{
		".gitattributes": "*.png filter=lfs -text", "same.png": "one", "edited.png": "two", "text": "a\n",
	})
}

// "git commit -a" gives hooks an index of its own, and a linked work tree gives them GIT_DIR.
func TestFollowsAHooksEnvironment(t *testing.T) {
	r := gittest.New(t)
	r.Write("game/file", "first")
	r.Commit()
	r.Write("game/file", "second")
	t.Setenv("GIT_INDEX_FILE", ".git/other-index")
	r.Git("add", "-A")
	r.Write("game/file", "the third")
	t.Setenv("GIT_DIR", r.Dir+"/.git")
	expect(t, open(t, r.Dir+"/game"), map[string]string{"game/file": "second"})
}

func TestRefusals(t *testing.T) {
	r := gittest.New(t)
	for _, content := range []string{"base", "ours"} {
		r.Write("map", content)
		r.Commit()
	}
	r.Git("checkout", "-b", "theirs", "HEAD~")
	r.Write("map", "theirs")
	r.Commit()
	_, _ = r.Try("merge", "main")

	plain := t.TempDir()
	t.Setenv("GIT_CEILING_DIRECTORIES", path.Dir(plain))
	t.Setenv("LC_ALL", "C")
	for dir, want := range map[string]string{r.Dir: "map has a merge conflict", plain: "not a git repository"} {
		if _, err := Open(t.Context(), source.Path(dir)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
}
