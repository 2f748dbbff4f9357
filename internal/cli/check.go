package cli

import (
	"cmp"
	"context"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/urfave/cli/v2"

	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/source"
	"tilebake/compiler/tree"
	"tilebake/internal/disk"
	"tilebake/internal/message"
	"tilebake/internal/scope"
	"tilebake/internal/staged"
)

func (s *session) checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "find all that would fail build or package, and write nothing",
		ArgsUsage: "[PATH...]",
		Description: "PATH is a project, a folder or a file. A tileset, template or image stands for\n" +
			"the levels that use it.\n\n" +
			examples("tilebake check", "tilebake check --staged --strict", "tilebake check art/world.png --format json"),
		Flags: []cli.Flag{
			&cli.BoolFlag{Name: "staged", Usage: "check what is in git's index, not the files on disk"},
			&cli.BoolFlag{Name: "strict", Usage: "fail on warnings too"},
			&cli.StringFlag{Name: "format", Value: "text", Usage: "print problems as `FORMAT`: text, json or github"},
		},
		Action: s.check,
	}
}

// A verdict is the outcome of check, over all of its paths.
type verdict struct {
	problems       diag.List
	levels, assets int
	used           []string // the files that the levels refer to
}

func (s *session) check(c *cli.Context) error {
	format := c.String("format")
	write := map[string]func(io.Writer, diag.List, message.Show) error{
		"text": message.Text, "json": message.JSON, "github": message.GitHub,
	}[format]
	if write == nil {
		return usagef(c, "--format is text, json or github, not %q", format)
	}
	var paths []string
	for i := range max(1, c.NArg()) {
		paths = append(paths, s.path(c.Args().Get(i)))
	}

	var v verdict
	if !c.Bool("staged") {
		s.checkPaths(&v, s.fs, paths)
	} else if err := s.checkStaged(c.Context, &v, paths); err != nil {
		return err
	}
	v.problems = v.problems.Sorted()

	show := s.show
	if format == "github" {
		show = s.showInRepository
	}
	if err := write(s.stdout, v.problems, show); err != nil {
		return err
	}
	summary, failed := message.Summary(v.problems), v.problems.HasErrors()
	if c.Bool("strict") && !failed && len(v.problems) > 0 {
		summary, failed = summary+", which --strict does not allow", true
	}
	if format != "json" {
		s.resultf("Checked %s and %s: %s", message.Count(v.levels, "level"), message.Count(v.assets, "asset"), summary)
	}
	if failed {
		return errReported
	}
	return nil
}

func (s *session) checkPaths(v *verdict, fsys fs.FS, paths []string) {
	home, _ := os.UserHomeDir()
	finder := scope.Finder{FS: fsys, WorkDir: s.dir, Home: disk.Path(home)}
	for _, name := range paths {
		finder.Add(name)
	}
	for _, name := range finder.Unused {
		s.notef("No level uses %s.", s.show(name))
	}
	for _, part := range finder.Scopes {
		options := compiler.Options{FS: fsys, Path: part.Path, ShippedOnly: true}
		result := s.compile(options)
		levels, problems := part.Select(result, slices.Concat(result.Diagnostics, s.checkPackage(options, result)))
		v.problems, v.levels = append(v.problems, problems...), v.levels+len(levels)
		for _, level := range levels {
			v.used = append(v.used, result.Uses[level]...)
		}
		for _, b := range result.Bundles {
			for _, asset := range b.Assets {
				if part.Holds(asset.Source) {
					v.assets++
				}
			}
		}
	}
}

// checkStaged checks each path in the index of its repository.
func (s *session) checkStaged(ctx context.Context, v *verdict, paths []string) error {
	byRepository := map[string][]string{}
	for _, name := range paths {
		top := tree.Repository(s.fs, s.dir)
		// A hook's index is that of the working directory's repository, submodules and all.
		if top == "" || !disk.Within(top, name) || os.Getenv("GIT_INDEX_FILE") == "" {
			folder := s.folderOf(name)
			name = path.Join(disk.Real(folder), source.Relative(folder, name))
			top = cmp.Or(tree.Repository(s.fs, name), s.folderOf(name))
		}
		byRepository[top] = append(byRepository[top], name)
	}
	for top, paths := range byRepository {
		index, err := staged.Open(ctx, top)
		if err != nil {
			return fmt.Errorf("--staged: %w", err)
		}
		s.checkPaths(v, index, paths)
		s.explainUnstaged(v, index)
		index.Close()
	}
	return nil
}

// explainUnstaged gives the real remedy for a missing file that is on the disk.
func (s *session) explainUnstaged(v *verdict, index fs.FS) {
	if len(v.problems) == 0 {
		return
	}
	for i, d := range v.problems {
		if _, err := fs.Stat(s.fs, d.File); err == nil && (d.Code == diag.NoLevels || d.Code == diag.Unreadable) {
			v.problems[i].Fix = "--staged sees only what is in git's index: stage the project with git add."
		}
	}
	for _, name := range slices.Compact(slices.Sorted(slices.Values(v.used))) {
		_, notStaged := fs.Stat(index, name)
		if _, notOnDisk := fs.Stat(s.fs, name); notStaged == nil || notOnDisk != nil {
			continue
		}
		for i, d := range v.problems {
			if (d.Code == diag.MissingFile || d.Code == diag.BrokenLink) && strings.Contains(d.Message, path.Base(name)) {
				v.problems[i].Fix = fmt.Sprintf("%s is on the disk, but not in git's index: stage it with git add.", s.show(name))
			}
		}
	}
}

// showInRepository gives paths as GitHub wants them, whichever folder a job runs in.
func (s *session) showInRepository(name string) string {
	if top := tree.Repository(s.fs, s.dir); top != "" {
		return source.Relative(top, name)
	}
	return filepath.ToSlash(s.show(name))
}
