package examples_test

import (
	"context"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"

	"tilebake/internal/command/cli"
	"tilebake/internal/testkit/devicetest"
)

// A reader follows a page of the manual, block by block.
type reader struct {
	*testing.T
	roku  *devicetest.Roku
	clone string
}

func newReader(t *testing.T) *reader {
	must(t, errNoEngine)
	clone, err := filepath.Abs("..")
	must(t, err)
	return &reader{t, devicetest.New(t, "a password"), clone}
}

// codeBlocks returns each block's language at 1, and its text at 2.
func codeBlocks(page string) [][]string {
	return regexp.MustCompile("(?s)```(\\w*)\n(.*?)```").FindAllStringSubmatch(page, -1)
}

func TestREADME(t *testing.T) {
	readme, r := read(t, "../README.md"), newReader(t)
	t.Chdir(t.TempDir())
	for _, block := range codeBlocks(readme) {
		if block[1] == "console" {
			r.console(block[2])
		}
	}
	read(t, "out/asset-bundles/game/levels/level-1.json")
	if uploads := r.roku.Uploads(); len(uploads) != 1 {
		t.Fatalf("%d uploads", len(uploads))
	}
}

func TestTutorial(t *testing.T) {
	tutorial, r := read(t, "../docs/tutorial.md"), newReader(t)
	t.Chdir(t.TempDir())
	readers := map[string]func(string){"console": r.console, "diff": r.edit, "brightscript": r.findInSource, "keys": r.saveKeys, "yaml": r.workflowStep}
	for _, block := range codeBlocks(tutorial) {
		readers[block[1]](block[2])
	}
	read(t, "build/sign.png")
	read(t, "build/report.html")
	if uploads := r.roku.Uploads(); len(uploads) != 1 {
		t.Fatalf("%d uploads", len(uploads))
	}
}

// saveKeys writes a key file, whose first line is a comment with its name.
func (r *reader) saveKeys(block string) {
	must(r.T, os.WriteFile(strings.Fields(block)[1], []byte(block), 0o644))
}

// workflowStep runs the command of a step in GitHub Actions.
func (r *reader) workflowStep(block string) {
	r.console("$ " + strings.TrimPrefix(strings.TrimSpace(block), "- run: npx "))
}

// console runs each command. One whose output is shown must print just that.
func (r *reader) console(block string) {
	for _, step := range strings.Split("\n"+block, "\n$ ")[1:] {
		line, want, _ := strings.Cut(strings.TrimSpace(step), "\n")
		switch words := strings.Fields(line); words[0] {
		case "cd":
			r.Chdir(words[1])
		case "cp":
			must(r.T, os.WriteFile(words[2], []byte(read(r.T, words[1])), 0o644))
		case "go":
			r.goInClone(words[1:])
		case "scripts/test": // which is what runs this
			read(r.T, filepath.Join(r.clone, line))
		case "tilebake":
			got, status := r.tilebake(words[1:])
			if diff := cmp.Diff(want, strings.TrimSpace(got)); want != "" && diff != "" || (status != 0) != strings.Contains(want, " error") {
				r.Fatalf("%s: status %d\n%s", line, status, diff)
			}
		default:
			r.Fatalf("cannot run %s", line)
		}
	}
}

// goInClone keeps what the command writes out of the clone and of the user's GOBIN.
func (r *reader) goInClone(args []string) {
	here, err := os.Getwd()
	must(r.T, err)
	if slices.Contains(args, "build") {
		args = append(args, "-o", filepath.Join(here, "out"))
	}
	command := exec.CommandContext(r.Context(), "go", args...)
	command.Dir, command.Env = r.clone, append(os.Environ(), "GOBIN="+r.TempDir())
	if output, err := command.CombinedOutput(); err != nil {
		r.Fatalf("go %v: %v\n%s", args, err, output)
	}
}

// An interrupter presses Ctrl-C once the game is being served.
type interrupter func()

func (stop interrupter) Write(p []byte) (int, error) {
	if strings.HasPrefix(string(p), "Playing at") {
		stop()
	}
	return len(p), nil
}

func (r *reader) tilebake(args []string) (output string, status int) {
	switch args[0] {
	case "play":
		args = append(args, "--engine", engineDir, "--no-open", "--port", "0")
	case "run":
		args = append(args, "--engine", engineDir)
	case "sideload": // to the test's own device, whatever address the tutorial shows
		args = slices.Concat(args[:slices.Index(args, "--host")], r.roku.Flags(), []string{"--password", r.roku.Password})
	}
	ctx, cancel := context.WithCancel(r.Context())
	defer cancel()
	var out strings.Builder
	status = cli.Run(ctx, args, nil, io.MultiWriter(&out, interrupter(cancel)), r.Output())
	return out.String(), status
}

// edit applies a diff that has one hunk and no line numbers.
func (r *reader) edit(block string) {
	header, hunk, _ := strings.Cut(block, "\n")
	var before, after strings.Builder
	for line := range strings.Lines(hunk) {
		if line[0] != '+' {
			before.WriteString(line[1:])
		}
		if line[0] != '-' {
			after.WriteString(line[1:])
		}
	}
	name := strings.TrimPrefix(header, "--- ")
	text := read(r.T, name)
	if strings.Count(text, before.String()) != 1 {
		r.Fatalf("%s does not have this just once:\n%s", name, &before)
	}
	must(r.T, os.WriteFile(name, []byte(strings.Replace(text, before.String(), after.String(), 1)), 0o644))
}

func (r *reader) findInSource(block string) {
	words := func(text string) string { return strings.Join(strings.Fields(text), " ") }
	source := read(r.T, "source/main.brs") + read(r.T, "source/hero.brs") + read(r.T, "source/things.brs")
	if !strings.Contains(words(source), words(block)) {
		r.Errorf("the game has no such code:\n%s", block)
	}
}
