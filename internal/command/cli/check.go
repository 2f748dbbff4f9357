package cli

import (
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/urfave/cli/v2"

	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/channel"
	"tilebake/internal/command/message"
	"tilebake/internal/command/scope"
)

func (s *session) checkCommand() *cli.Command {
	return &cli.Command{
		Name:      "check",
		Usage:     "find all that would fail build or package, and write nothing",
		ArgsUsage: "[PATH...]",
		Description: "PATH is a project, a folder or a file. A folder stands for each project that it\n" +
			"holds, and a tileset, template or image for the levels that use it.\n\n" +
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
	for _, typed := range c.Args().Slice() {
		paths = append(paths, s.path(typed))
	}
	if paths == nil {
		paths = []string{s.currentProject()}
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
		summary += ", which --strict does not allow"
		failed = true
	}
	switch {
	case format == "json":
	case v.levels+v.assets+len(v.problems) == 0:
		s.resultf("Found no levels or assets to check, and no problems in any other file")
	default:
		s.resultf("Checked %s and %s: %s", message.Count(v.levels, "level"), message.Count(v.assets, "asset"), summary)
	}
	if failed {
		return errReported
	}
	return nil
}

func (s *session) checkPaths(v *verdict, fsys fs.FS, paths []string) {
	home, _ := os.UserHomeDir()
	finder := scope.NewFinder(fsys, s.dir)
	finder.Home = source.Path(home)
	for _, name := range paths {
		finder.AddAll(name)
	}
	for _, name := range finder.Unused {
		s.notef("No level uses %s.", s.show(name))
	}
	for _, part := range finder.Scopes {
		p := s.packagerOf(compiler.Options{FS: fsys, Path: part.Path}, channel.Settings{Passwords: passwords(""), Disk: s.fs, AsCheck: true})
		if p.settings.Staging != "" {
			part = scope.Scope{Path: p.options.Path, Parts: []string{p.options.Path}}
		}
		z := p.packToCheck()
		result, problems := z.Result, z.Diagnostics
		s.noteIfEmpty(result)
		if fsys != s.fs {
			problems = s.forgiveIgnored(problems, part.Path)
		} else if part.Holds(part.Path) { // never with --staged, as build/ is no part of a commit
			problems = append(problems, p.checkOutputs(z)...)
		}
		levels, problems := part.Select(result, problems)
		v.problems = append(v.problems, problems...)
		v.levels += countLevels(result, levels)
		art := part.Art(result)
		for _, user := range slices.Concat(levels, art) {
			v.used = append(append(v.used, result.Uses[user]...), result.ArtUses[user]...)
		}
		v.assets += len(art)
		for _, b := range result.Bundles {
			for _, asset := range b.Assets {
				if part.Holds(asset.Source) {
					v.assets++
				}
			}
		}
	}
}

// countLevels counts the levels in some files. A file that did not compile counts as one.
func countLevels(result *compiler.Result, files []string) (count int) {
	inFile := map[string]int{}
	for _, b := range result.Bundles {
		for _, level := range b.Levels {
			inFile[level.Source]++
		}
	}
	for _, file := range files {
		count += max(inFile[file], 1)
	}
	return count
}

// showInRepository gives paths as GitHub wants them, whichever folder a job runs in.
func (s *session) showInRepository(name string) string {
	if top := source.New(s.fs, nil).Repository(s.dir); top != "" {
		return source.Relative(top, name)
	}
	return filepath.ToSlash(s.show(name))
}
