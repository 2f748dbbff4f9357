package cli

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"

	"tilebake/compiler/diag"
	"tilebake/internal/disk"
	"tilebake/internal/message"
)

// A session is what every command works with. Paths are paths in fs, unless
// they come straight from the user.
type session struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	fs             fs.FS
	dir            string // the working directory
	warned         map[warning]bool
}

func newSession(stdin io.Reader, stdout, stderr io.Writer) (*session, error) {
	dir, err := os.Getwd()
	if err == nil {
		// The shell's ".." is the real parent, whatever link led here.
		dir, err = filepath.EvalSymlinks(dir)
	}
	return &session{stdin: stdin, stdout: stdout, stderr: stderr, fs: disk.FS{}, dir: disk.Path(dir)}, err
}

// path turns a path that the user typed into a path in s.fs.
func (s *session) path(typed string) string {
	if !filepath.IsAbs(typed) && (filepath.VolumeName(typed) != "" || typed != "" && os.IsPathSeparator(typed[0])) {
		typed, _ = filepath.Abs(typed) // Windows' \game and D:game; the working directory is known to exist
	}
	if !filepath.IsAbs(typed) {
		typed = filepath.Join(disk.OSPath(s.dir), typed)
	}
	return disk.Path(filepath.Clean(typed))
}

// show turns a path in s.fs into one for the user: relative to the working
// directory, unless the absolute path is shorter.
func (s *session) show(name string) string {
	absolute := disk.OSPath(name)
	if relative, err := filepath.Rel(disk.OSPath(s.dir), absolute); err == nil && len(relative) <= len(absolute) {
		return relative
	}
	return absolute
}

// resultf prints a line of a command's result.
func (s *session) resultf(format string, args ...any) { printLine(s.stdout, format, args...) }

// notef prints a line that is not part of the result.
func (s *session) notef(format string, args ...any) { printLine(s.stderr, format, args...) }

func printLine(w io.Writer, format string, args ...any) {
	_, _ = fmt.Fprintln(w, message.Safe(fmt.Sprintf(format, args...)))
}

// folderOf returns name if it is a folder, and else the folder that holds it.
func (s *session) folderOf(name string) string {
	if info, err := fs.Stat(s.fs, name); err == nil && info.IsDir() {
		return name
	}
	return path.Dir(name)
}

// A warning stays the same one when an edit moves it to another line.
type warning struct {
	code                 diag.Code
	file, message, where string
}

// diagnose prints problems, and fails if one is an error. In watch mode it leaves
// out the warnings that the round before had too.
func (s *session) diagnose(problems diag.List) error {
	var news diag.List
	current := map[warning]bool{}
	for _, d := range problems {
		key := warning{d.Code, d.File, d.Message, d.Where}
		if current[key] = true; d.Severity == diag.Error || !s.warned[key] {
			news = append(news, d)
		}
	}
	s.warned = current
	if err := message.Text(s.stderr, news, s.show); err != nil || !problems.HasErrors() {
		return err
	}
	s.notef("tilebake: stopped by %s", message.Summary(errorsIn(problems)))
	return errReported
}

func errorsIn(problems diag.List) diag.List {
	return slices.DeleteFunc(slices.Clone(problems), func(d diag.Diagnostic) bool { return d.Severity != diag.Error })
}

// report says why a command, or one round of it, failed.
func (s *session) report(err error) {
	if errors.Is(err, context.Canceled) {
		s.notef("tilebake: interrupted")
	} else if onFile, ok := errors.AsType[*fs.PathError](err); ok && filepath.IsAbs(onFile.Path) {
		s.notef("tilebake: cannot %s %s: %v", onFile.Op, s.show(disk.Path(onFile.Path)), onFile.Err)
	} else if !errors.Is(err, errReported) {
		s.notef("tilebake: %v", err)
	}
}
