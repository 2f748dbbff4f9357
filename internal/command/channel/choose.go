package channel

import (
	"cmp"
	"errors"
	"io/fs"
	"maps"
	"os"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/command/disk"
)

// A choice is a file, the glob that chose it, and its path in the zip.
type choice struct {
	source, dest string
	glob         *deployconfig.Glob
	size         int64
}

// choose returns the channel's files: those that roku-deploy's rules match, and that judge accepts.
func (a *assembly) choose() []choice {
	byDest := map[string]choice{}
	for _, c := range a.match() {
		dest, valid := c.glob.Destination(c.source)
		c.dest = dest
		if !valid {
			a.Diagnostics.Add(diag.BadDeployConfig, a.rulesPlace(), `"files"`,
				`%q would have no valid path in the zip: a file outside rootDir needs a "src" and a "dest"`, path.Base(c.source))
		} else if file := a.judge(c); file.Role != Chosen {
			a.Files[c.source] = file
		} else {
			if old, taken := byDest[c.dest]; taken && old.source != c.source {
				a.replaced(old, c)
			}
			byDest[c.dest] = c
		}
	}
	if _, err := fs.Stat(a.fs, a.Root); errors.Is(err, fs.ErrNotExist) {
		a.Diagnostics.Add(diag.NoManifest, diag.File(a.Root), "", "the channel's folder is not there, so it has no manifest")
	} else if _, ok := byDest[manifestName]; !ok {
		a.Diagnostics.Add(diag.NoManifest, diag.File(a.Root), "", "no manifest is among the channel's files")
	}
	return slices.SortedFunc(maps.Values(byDest), func(x, y choice) int { return cmp.Compare(x.dest, y.dest) })
}

func (a *assembly) match() (chosen []choice) {
	for i := range a.globs {
		g, before := &a.globs[i], len(chosen)
		if g.Negated {
			chosen = slices.DeleteFunc(chosen, func(c choice) bool {
				matches := g.Matches(c.source)
				if matches {
					a.decide(c.source, tree.Excluded, `%q is under "files"`, "!"+g.Typed)
				}
				return matches
			})
			continue
		}
		for _, pattern := range g.Patterns {
			a.walk(pattern, func(file string, size int64) { chosen = append(chosen, choice{source: file, glob: g, size: size}) })
		}
		if len(chosen) == before {
			a.unmatched(g)
		}
	}
	return chosen
}

func (a *assembly) rulesPlace() diag.Pos { return diag.File(cmp.Or(a.deploy.RulesPath, a.result.Root)) }

// replaced notes that another file took a file's path in the zip. A later glob may do that
// on purpose, so it is a warning only when one glob chose both.
func (a *assembly) replaced(old, by choice) {
	winner := source.Relative(a.result.Root, by.source)
	a.decide(old.source, tree.Ignored, "%s takes its path in the zip", winner)
	if old.glob == by.glob {
		a.Diagnostics.Add(diag.FileLeftOut, diag.File(old.source), "", "%q gives both this and %s the path pkg:/%s", by.glob.Typed, winner, by.dest)
	}
}

// unmatched warns of a glob that chose nothing, unless it is of the kind that configs list just in case.
func (a *assembly) unmatched(g *deployconfig.Glob) {
	base := g.Patterns[0].Base
	top, _, _ := strings.Cut(source.Relative(a.Root, g.Patterns[0].TypedBase), "/")
	usual := slices.Contains([]string{".", "source", "components", "images", "locale", "fonts", tree.BundlesDir}, top) && strings.Contains(g.Typed, "*")
	why := ""
	switch info, err := fs.Stat(a.fs, base); {
	case strings.Contains(g.Typed, "("):
		why = "; to mean parentheses themselves, write [(] and [)]"
	case usual || g.Typed == manifestName || disk.Within(path.Join(a.result.Root, tree.BuildDir), base):
		return
	case err == nil && info.IsDir() && g.Patterns[0].Depth == 0:
		why = "; for the files of that folder, add /**/*"
	}
	a.Diagnostics.Add(diag.FileLeftOut, a.rulesPlace(), `"files"`, "%q matches no file%s", g.Typed, why)
}

// walk visits the files that a pattern matches. It follows links, but not round a loop.
func (a *assembly) walk(p deployconfig.Pattern, visit func(name string, size int64)) {
	var holders []fs.FileInfo // the folders above the pattern's base; a link to one of them is a loop too
	for dir := p.Base; dir != "." && p.Depth > 0; {
		dir = path.Dir(dir)
		if info, err := fs.Stat(a.fs, dir); err == nil {
			holders = append(holders, info)
		}
	}
	var descend func(name string, above []fs.FileInfo)
	descend = func(name string, above []fs.FileInfo) {
		info, err := fs.Stat(a.fs, name)
		isLoop := func(dir fs.FileInfo) bool { return sameFile(dir, info) }
		switch {
		case err != nil:
			if _, err := fs.Lstat(a.fs, name); err == nil && p.Matches(name) && a.result.Excludes(name) == "" {
				a.Diagnostics.Add(diag.BrokenLink, diag.File(name), "", "this symbolic link leads nowhere")
			}
		case info.Mode().IsRegular() && p.Matches(name):
			visit(name, info.Size())
		case info.IsDir() && len(above)-len(holders) < p.Depth && !slices.ContainsFunc(above, isLoop):
			for _, entry := range a.list(name) {
				if !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "node_modules" {
					descend(path.Join(name, entry.Name()), append(above, info))
				}
			}
		}
	}
	a.Inputs = append(a.Inputs, p.Base)
	descend(p.Base, holders)
}

func (a *assembly) list(dir string) []fs.DirEntry {
	const maxSeen = 5 * tree.MaxFiles // several globs may pass over the same bundles
	if a.seen > maxSeen {
		return nil
	}
	a.Inputs = append(a.Inputs, dir)
	entries, err := fs.ReadDir(a.fs, dir)
	if err != nil && a.result.Excludes(dir) == "" {
		a.Diagnostics = append(a.Diagnostics, unreadable(dir, err))
	}
	const folderCost = 20 // so that links among a few small folders still reach the limit soon
	a.seen += len(entries) + folderCost
	if a.seen > maxSeen {
		a.Diagnostics.Add(diag.ChannelTooLarge, a.rulesPlace(), "", `the globs under "files" lead through too many files and folders`)
	}
	return entries
}

// sameFile also serves git's index, whose files os.SameFile does not know.
func sameFile(a, b fs.FileInfo) bool {
	return os.SameFile(a, b) || a.Sys() != nil && a.Sys() == b.Sys()
}

func unreadable(name string, err error) diag.Diagnostic {
	return diag.New(diag.ChannelUnreadable, diag.File(name), "", "this cannot be read: %v", source.Reason(err))
}
