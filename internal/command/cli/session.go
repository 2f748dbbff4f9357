package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tilebake/compiler"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/command/disk"
	"tilebake/internal/command/message"
	"tilebake/internal/command/output"
	"tilebake/internal/command/watch"
)

// A session is what every command works with. Paths are paths in fs, unless
// they come straight from the user.
type session struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	fs             *watch.Disk
	dir            string // the working directory
	warned         map[warning]bool
}

func newSession(stdin io.Reader, stdout, stderr io.Writer) (*session, error) {
	dir, err := os.Getwd()
	if err == nil {
		// The shell's ".." is the real parent, whatever link led here.
		dir, err = filepath.EvalSymlinks(dir)
	}
	return &session{stdin: stdin, stdout: stdout, stderr: stderr, fs: new(watch.Disk), dir: disk.Spell(source.Path(dir))}, err
}

// resultf prints a line of a command's result.
func (s *session) resultf(format string, args ...any) { printLine(s.stdout, format, args...) }

// notef prints a line that is not part of the result.
func (s *session) notef(format string, args ...any) { printLine(s.stderr, format, args...) }

func printLine(w io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintln(w, message.Safe(fmt.Sprintf(format, args...)))
}

// A warning stays the same one when an edit moves it to another line.
type warning struct {
	code                 diag.Code
	file, message, where string
}

// diagnose prints problems, and fails if one is an error.
func (s *session) diagnose(problems diag.List) error {
	if err := s.printNews(problems); err != nil || !problems.HasErrors() {
		return err
	}
	s.notef("tilebake: stopped by %s", message.Summary(problems.Only(diag.Error)))
	return errReported
}

// printNews prints problems, but for the warnings that the last round of watch mode had too.
func (s *session) printNews(problems diag.List) error {
	var news diag.List
	current := map[warning]bool{}
	for _, d := range problems {
		key := warning{d.Code, d.File, d.Message, d.Where}
		current[key] = true
		if d.Severity == diag.Error || !s.warned[key] {
			news = append(news, d)
		}
	}
	s.warned = current
	return message.Text(s.stderr, news, s.show)
}

// noteIfEmpty speaks up for a channel whose maps lie where no bundle is.
func (s *session) noteIfEmpty(result *compiler.Result) {
	if len(result.Bundles) == 0 && !result.Diagnostics.HasErrors() {
		s.notef(`There are no bundles: put maps in %s/NAME/, or name their folder under "bundles" in %s.`, tree.BundlesDir, config.FileName)
	}
}

// sayWhy says why a command, or one round of it, failed.
func (s *session) sayWhy(err error) {
	if errors.Is(err, context.Canceled) {
		s.notef("tilebake: interrupted")
	} else if onFile, ok := errors.AsType[*fs.PathError](err); ok && filepath.IsAbs(onFile.Path) {
		s.notef("tilebake: cannot %s %s: %v", onFile.Op, s.show(source.Path(onFile.Path)), onFile.Err)
	} else if !errors.Is(err, errReported) {
		s.notef("tilebake: %v", err)
	}
}

// write saves a file that is not among inputs, and says so.
func (s *session) write(name string, data []byte, inputs ...string) error {
	err := output.WriteFile(name, data, inputs)
	if err == nil {
		s.resultf("Wrote %s", s.show(name))
	}
	return err
}
