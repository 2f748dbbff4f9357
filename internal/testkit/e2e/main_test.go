//go:build unix

// Package e2e tests the tilebake binary as users run it. TILEBAKE_BINARY names
// one to test, such as a release's, in place of a fresh build.
package e2e

import (
	"bufio"
	"bytes"
	"cmp"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"
	"time"

	"tilebake/internal/base/diskcache"
	"tilebake/internal/command/cli"
)

var (
	binary = os.Getenv("TILEBAKE_BINARY")
)

func TestMain(m *testing.M) {
	runtime.KeepAlive(cli.Run)                                           // or "go test" would reuse its last result after the program changed
	if err := os.Setenv(diskcache.Variable, diskcache.Off); err != nil { // the tests must never reach the developer's own cache
		log.Fatal(err)
	}
	if binary == "" {
		dir, err := os.MkdirTemp("", "tilebake-e2e-")
		if err != nil {
			log.Fatal(err)
		}
		binary = filepath.Join(dir, "tilebake")
		if out, err := exec.Command("go", "build", "-o", binary, "tilebake").CombinedOutput(); err != nil {
			log.Fatalf("%v: %s", err, out)
		}
		defer os.RemoveAll(dir)
	}
	m.Run()
}

func must(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A shell runs commands in one folder.
type shell struct {
	*testing.T
	dir string
	env []string
}

func newShell(t *testing.T, files tree) *shell {
	t.Parallel()
	// The tests must never reach the developer's own device.
	env := slices.DeleteFunc(os.Environ(), func(v string) bool { return strings.HasPrefix(v, "ROKU_") || strings.HasPrefix(v, "DEVPASSWORD=") })
	sh := &shell{t, t.TempDir(), env}
	sh.write(files)
	return sh
}

func (sh *shell) with(env ...string) *shell { return &shell{sh.T, sh.dir, slices.Concat(sh.env, env)} }

func (sh *shell) cd(dir string) *shell { return &shell{sh.T, sh.path(dir), sh.env} }

func (sh *shell) path(name string) string { return filepath.Join(sh.dir, name) }

func (sh *shell) command(program string, args ...string) *exec.Cmd {
	cmd := exec.CommandContext(sh.Context(), program, args...)
	cmd.Dir, cmd.Env = sh.dir, sh.env
	return cmd
}

type outcome struct{ stdout, stderr string }

// exec runs a program, which must end with the given status.
func (sh *shell) exec(status int, program string, args ...string) outcome {
	sh.Helper()
	var stdout, stderr bytes.Buffer
	cmd := sh.command(program, args...)
	cmd.Stdout, cmd.Stderr = &stdout, &stderr
	if err := cmd.Run(); cmd.ProcessState.ExitCode() != status {
		sh.Fatalf("%s %q: %v, want status %d\n%s%s", filepath.Base(program), args, err, status, &stdout, &stderr)
	}
	return outcome{stdout.String(), stderr.String()}
}

// ok runs tilebake, and returns its standard output.
func (sh *shell) ok(args ...string) string {
	sh.Helper()
	return sh.exec(0, binary, args...).stdout
}

// fails runs tilebake, which must say why on standard error alone.
func (sh *shell) fails(status int, why string, args ...string) string {
	sh.Helper()
	got := sh.exec(status, binary, args...)
	if !strings.Contains(got.stderr, why) || got.stdout != "" {
		sh.Errorf("%q: want only %q, on standard error; got %q", args, why, got)
	}
	return got.stderr
}

func (sh *shell) contains(text string, wants ...string) {
	sh.Helper()
	for _, want := range wants {
		if !strings.Contains(text, want) {
			sh.Errorf("no %q in:\n%s", want, text)
		}
	}
}

// A process is a tilebake that runs until it is interrupted.
type process struct {
	*testing.T
	cmd   *exec.Cmd
	lines chan string
	seen  []string
}

func (sh *shell) start(args ...string) *process { return sh.startProgram(binary, args...) }

func (sh *shell) startProgram(program string, args ...string) *process {
	p := &process{T: sh.T, cmd: sh.command(program, args...), lines: make(chan string, 1000)}
	out, err := p.cmd.StdoutPipe()
	must(sh, err)
	p.cmd.Stderr = p.cmd.Stdout
	must(sh, p.cmd.Start())
	go p.read(out)
	return p
}

func (p *process) read(out io.Reader) {
	defer close(p.lines)
	for lines := bufio.NewScanner(out); lines.Scan(); {
		p.lines <- lines.Text()
	}
}

// await returns the next line that contains text.
func (p *process) await(text string) string {
	p.Helper()
	for limit := time.After(time.Minute); ; {
		line, open := "", false
		select {
		case line, open = <-p.lines:
		case <-limit:
		}
		if p.seen = append(p.seen, line); strings.Contains(line, text) {
			return line
		} else if !open {
			p.Fatalf("no %q in:\n%s", text, cmp.Or(strings.Join(p.seen, "\n"), "no output"))
		}
	}
}

// interrupt presses Ctrl-C, and returns the rest of the output.
func (p *process) interrupt(status int) (rest string) {
	p.Helper()
	return p.signal(os.Interrupt, status)
}

func (p *process) signal(signal os.Signal, status int) (rest string) {
	p.Helper()
	must(p, p.cmd.Process.Signal(signal))
	for line := range p.lines {
		rest += line + "\n"
	}
	if err := p.cmd.Wait(); p.cmd.ProcessState.ExitCode() != status {
		p.Errorf("%v, want status %d: %s", err, status, rest)
	}
	return rest
}
