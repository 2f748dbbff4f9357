package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"tilebake/internal/testkit/gittest"
)

func command(t *testing.T, dir, program string, args ...string) string {
	t.Helper()
	cmd := exec.CommandContext(t.Context(), program, args...)
	var stderr strings.Builder
	cmd.Dir, cmd.Stderr = dir, &stderr
	out, err := cmd.Output()
	if err != nil {
		t.Fatalf("%s %v: %v\n%s%s", program, args, err, out, &stderr)
	}
	return strings.TrimSpace(string(out))
}

// snapshot commits tilebake's source, as it is on the disk, to a new repository.
func snapshot(t *testing.T) gittest.Repo {
	names := command(t, "../../..", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard")
	r := gittest.New(t)
	for name := range strings.SplitSeq(names, "\x00") {
		if content, err := os.ReadFile(filepath.Join("../../..", name)); err == nil {
			r.Write(name, string(content))
		}
	}
	r.Commit()
	return r
}

// Both hooks are set up from the manual's own text.
func TestHooksBlockABrokenCommit(t *testing.T) {
	if testing.Short() {
		t.Skip("pre-commit builds tilebake")
	}
	manual := read(t, "../../../docs/checking.md")
	block := func(language string) string {
		return regexp.MustCompile("(?s)```" + language + "\n(.*?)```").FindStringSubmatch(manual)[1]
	}
	// pre-commit sets its own GOPATH, and would download every module again.
	t.Setenv("GOMODCACHE", command(t, ".", "go", "env", "GOMODCACHE"))
	t.Setenv("GOFLAGS", "-trimpath") // so that Go's cache serves a clone in any folder
	home := t.TempDir()
	t.Setenv("PRE_COMMIT_HOME", home)
	source := snapshot(t)

	r := sample(t, "")
	r.Write(".pre-commit-config.yaml", strings.NewReplacer(
		"TILEBAKE_REPOSITORY", "file://"+source.Dir, "TILEBAKE_REVISION", source.Git("rev-parse", "HEAD")).Replace(block("yaml")))
	command(t, ".", "pre-commit", "install")
	r.Git("add", "-A")
	if out := r.Git("commit", "-m", "good"); !strings.Contains(out, "Passed") {
		t.Fatal(out)
	}
	blocked := func() {
		t.Helper()
		breakLevel(t, level1)
		if out, err := r.Try("commit", "-a", "-m", "broken"); err == nil || strings.Count(out, "error contract-layer") != 1 {
			t.Fatalf("%v\n%s", err, out)
		}
	}
	blocked()

	binaries, _ := filepath.Glob(home + "/repo*/golangenv-*/bin")
	t.Setenv("PATH", strings.Join(append(binaries, os.Getenv("PATH")), string(os.PathListSeparator)))
	r.Write(".git/hooks/pre-commit", block("sh"))
	if out := r.Git("commit", "--allow-empty", "-m", "the broken map is not staged"); !strings.Contains(out, passed) {
		t.Fatal(out)
	}
	r.Git("checkout", level1)
	blocked()
}
