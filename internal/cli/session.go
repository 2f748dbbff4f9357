package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"

	"tilebake/internal/disk"
)

// A session is what every command works with. Paths are paths in fs, unless
// they come straight from the user.
type session struct {
	stdin          io.Reader
	stdout, stderr io.Writer
	fs             fs.FS
	dir            string // the working directory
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
	_, _ = fmt.Fprintln(w, fmt.Sprintf(format, args...))
}

// report says why a command, or one round of it, failed.
func (s *session) report(err error) {
	if !errors.Is(err, errReported) {
		s.notef("tilebake: %v", err)
	}
}
