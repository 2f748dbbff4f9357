package cli

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"

	"github.com/urfave/cli/v2"

	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/command/disk"
	"tilebake/internal/command/scope"
)

// path turns a path that the user typed into a path in s.fs.
func (s *session) path(typed string) string {
	if !filepath.IsAbs(typed) && (filepath.VolumeName(typed) != "" || typed != "" && os.IsPathSeparator(typed[0])) {
		typed, _ = filepath.Abs(typed) // Windows' \game and D:game; the working directory is known to exist
	}
	if !filepath.IsAbs(typed) {
		typed = filepath.Join(disk.OSPath(s.dir), typed)
	}
	return disk.Spell(source.Path(filepath.Clean(typed)))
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

// folderOf returns name if it is a folder, and else the folder that holds it.
func (s *session) folderOf(name string) string {
	if s.isFolder(name) {
		return name
	}
	return path.Dir(name)
}

// buildFolder is where a project's output goes, unless -o names another place.
func (s *session) buildFolder(project string) string {
	return path.Join(s.folderOf(project), tree.BuildDir)
}

// pathArgument returns a command's one optional argument as a path in s.fs. It
// defaults to the working directory.
func (s *session) pathArgument(c *cli.Context) (string, error) {
	if c.NArg() > 1 {
		return "", usagef(c, "%s takes one path, not %d", c.Command.Name, c.NArg())
	}
	return s.path(c.Args().First()), nil
}

// projectArgument is pathArgument for a command that compiles.
func (s *session) projectArgument(c *cli.Context) (string, error) {
	name, err := s.pathArgument(c)
	if c.NArg() == 0 {
		name = s.currentProject()
	} else if path.Base(name) == tree.BundlesDir && s.isFolder(name) {
		name = path.Dir(name)
	}
	return name, err
}

// currentProject is the project that the working directory is a part of, or else that directory.
func (s *session) currentProject() string {
	finder := scope.NewFinder(s.fs, s.dir)
	finder.Add(s.dir)
	project := finder.Scopes[0].Path // a folder always has one
	if project != s.dir {
		s.notef("Using the project in %s", s.show(project))
	}
	return project
}

// outputFile returns the file that -o names, or fallback if there is no -o.
// If -o names a folder, the file is in that folder, with fallback's name.
func (s *session) outputFile(c *cli.Context, fallback string) (name string, named bool) {
	typed := c.String("output")
	name = s.path(typed)
	switch {
	case typed == "":
		return fallback, false
	case os.IsPathSeparator(typed[len(typed)-1]) || s.isFolder(name):
		return path.Join(name, path.Base(fallback)), false
	}
	return name, true
}

func (s *session) isFolder(name string) bool {
	info, err := fs.Stat(s.fs, name)
	return err == nil && info.IsDir()
}
