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
func (p *Package) choose() []choice {
	byDest := map[string]choice{}
	for _, c := range p.match() {
		dest, valid := c.glob.Destination(c.source)
		c.dest = dest
		if !valid {
			p.Diagnostics.Add(diag.BadDeployConfig, p.rulesPlace(), `"files"`,
				`%q would have no valid path in the zip: a file outside rootDir needs a "src" and a "dest"`, path.Base(c.source))
		} else if file := p.judge(c); file.Role != Chosen {
			p.roles[c.source] = file
		} else {
			if old, taken := byDest[c.dest]; taken && old.source != c.source {
				p.replaced(old, c)
			}
			byDest[c.dest] = c
		}
	}
	if _, err := fs.Stat(p.fs, p.root); errors.Is(err, fs.ErrNotExist) {
		p.Diagnostics.Add(diag.NoManifest, diag.File(p.root), "", "the channel's folder is not there, so it has no manifest")
	} else if _, ok := byDest[manifestName]; !ok {
		p.Diagnostics.Add(diag.NoManifest, diag.File(p.root), "", "no manifest is among the channel's files")
	}
	return slices.SortedFunc(maps.Values(byDest), func(x, y choice) int { return cmp.Compare(x.dest, y.dest) })
}

func (p *Package) match() (chosen []choice) {
	for i := range p.globs {
		g, before := &p.globs[i], len(chosen)
		if g.Negated {
			chosen = slices.DeleteFunc(chosen, func(c choice) bool {
				matches := g.Matches(c.source)
				if matches {
					p.decide(c.source, tree.Excluded, `%q is under "files"`, "!"+g.Typed)
				}
				return matches
			})
			continue
		}
		for _, pattern := range g.Patterns {
			p.walk(pattern, func(file string, size int64) { chosen = append(chosen, choice{source: file, glob: g, size: size}) })
		}
		if len(chosen) == before {
			p.unmatched(g)
		}
	}
	return chosen
}

func (p *Package) rulesPlace() diag.Pos { return diag.File(cmp.Or(p.deploy.RulesPath, p.Result.Root)) }

// replaced notes that another file took a file's path in the zip. A later glob may do that
// on purpose, so it is a warning only when one glob chose both.
func (p *Package) replaced(old, by choice) {
	winner := source.Relative(p.Result.Root, by.source)
	p.decide(old.source, tree.Ignored, "%s takes its path in the zip", winner)
	if old.glob == by.glob {
		p.Diagnostics.Add(diag.FileLeftOut, diag.File(old.source), "", "%q gives both this and %s the path pkg:/%s", by.glob.Typed, winner, by.dest)
	}
}

// unmatched warns of a glob that chose nothing, unless it is of the kind that configs list just in case.
func (p *Package) unmatched(g *deployconfig.Glob) {
	base := g.Patterns[0].Base
	top, _, _ := strings.Cut(source.Relative(p.root, g.Patterns[0].TypedBase), "/")
	usual := slices.Contains([]string{".", "source", "components", "images", "locale", "fonts", tree.BundlesDir}, top) && strings.Contains(g.Typed, "*")
	why := ""
	switch info, err := fs.Stat(p.fs, base); {
	case strings.Contains(g.Typed, "("):
		why = "; to mean parentheses themselves, write [(] and [)]"
	case usual || g.Typed == manifestName || disk.Within(path.Join(p.Result.Root, tree.BuildDir), base):
		return
	case err == nil && info.IsDir() && g.Patterns[0].Depth == 0:
		why = "; for the files of that folder, add /**/*"
	}
	p.Diagnostics.Add(diag.FileLeftOut, p.rulesPlace(), `"files"`, "%q matches no file%s", g.Typed, why)
}

// walk visits the files that a pattern matches. It follows links, but not round a loop.
func (p *Package) walk(pattern deployconfig.Pattern, visit func(name string, size int64)) {
	var holders []fs.FileInfo // the folders above the pattern's base; a link to one of them is a loop too
	for dir := pattern.Base; dir != "." && pattern.Depth > 0; {
		dir = path.Dir(dir)
		if info, err := fs.Stat(p.fs, dir); err == nil {
			holders = append(holders, info)
		}
	}
	var descend func(name string, above []fs.FileInfo)
	descend = func(name string, above []fs.FileInfo) {
		info, err := fs.Stat(p.fs, name)
		isLoop := func(dir fs.FileInfo) bool { return sameFile(dir, info) }
		switch {
		case err != nil:
			if _, err := fs.Lstat(p.fs, name); err == nil && pattern.Matches(name) && p.Result.Excludes(name) == "" {
				p.Diagnostics.Add(diag.BrokenLink, diag.File(name), "", "this symbolic link leads nowhere")
			}
		case info.Mode().IsRegular() && pattern.Matches(name):
			visit(name, info.Size())
		case info.IsDir() && len(above)-len(holders) < pattern.Depth && !slices.ContainsFunc(above, isLoop):
			for _, entry := range p.list(name) {
				if !strings.HasPrefix(entry.Name(), ".") && entry.Name() != "node_modules" {
					descend(path.Join(name, entry.Name()), append(above, info))
				}
			}
		}
	}
	p.Inputs = append(p.Inputs, pattern.Base)
	descend(pattern.Base, holders)
}

func (p *Package) list(dir string) []fs.DirEntry {
	const maxSeen = 5 * tree.MaxFiles // several globs may pass over the same bundles
	if p.seen > maxSeen {
		return nil
	}
	p.Inputs = append(p.Inputs, dir)
	entries, err := fs.ReadDir(p.fs, dir)
	if err != nil && p.Result.Excludes(dir) == "" {
		p.Diagnostics = append(p.Diagnostics, unreadable(dir, err))
	}
	const folderCost = 20 // so that links among a few small folders still reach the limit soon
	p.seen += len(entries) + folderCost
	if p.seen > maxSeen {
		p.Diagnostics.Add(diag.ChannelTooLarge, p.rulesPlace(), "", `the globs under "files" lead through too many files and folders`)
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
