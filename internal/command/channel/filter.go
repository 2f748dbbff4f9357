package channel

import (
	"fmt"
	"io/fs"
	"path"
	"slices"
	"strings"

	"tilebake/brs"
	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/parallel"
	"tilebake/internal/command/disk"
)

// maxFiles keeps the zip, with its folders, from needing zip64, which a Roku may not read.
const maxFiles = 30_000

// Chosen is the role of the channel's own files: its manifest, code and images.
const Chosen tree.Role = "channel"

const whySource = "the bundles are compiled from it"

func (a *assembly) decide(name string, role tree.Role, format string, args ...any) {
	a.Files[name] = tree.File{Path: name, Role: role, Why: fmt.Sprintf(format, args...)}
}

// judge decides whether a file that the user's globs chose belongs in the zip.
func (a *assembly) judge(c choice) tree.File {
	is := func(role tree.Role, why string) tree.File { return tree.File{Path: c.source, Role: role, Why: why} }
	inside := func(dir string) bool { return disk.Within(dir, c.source) }
	build := path.Join(a.result.Root, tree.BuildDir)
	_, isSource := slices.BinarySearch(a.result.Sources, c.source)
	byName := tree.ByName(c.source)
	// A zip that lies among the channel's files, and not where builds are put, may be a component library.
	isLibrary := path.Ext(c.dest) == ".zip" && path.Dir(c.dest) != "." && !disk.Within("out", c.dest)
	switch {
	case a.result.Excludes(c.source) != "":
		return is(tree.Excluded, a.result.Excludes(c.source))
	case isSource:
		return is(tree.Source, whySource)
	case strings.HasPrefix(path.Base(c.source), "."), strings.Contains("/"+c.dest, "/."):
		return is(tree.Ignored, "a name in its path starts with a dot")
	case byName.Role != tree.Asset && !isLibrary && !a.result.IsShipped(c.source):
		return byName
	case strings.HasSuffix(c.dest, ".d.bs"):
		return is(tree.Ignored, "declarations, which only bsc reads")
	case slices.Contains(a.deploy.Inputs, c.source):
		return is(tree.Ignored, "a tool's config")
	case a.records.Wrote(c.source):
		return is(tree.Output, tree.WhyWritten)
	case inside(build) && !disk.Within(build, a.Root) && disk.Within(tree.BuildDir, c.dest):
		return is(tree.Output, tree.WhyBuildDir)
	case a.isOldStaging(a.deploy.StagingDir, c), a.isOldStaging(a.deploy.OutDir, c):
		return is(tree.Ignored, "a copy of the channel that bsc or roku-deploy made")
	case disk.Within(tree.BundlesDir, c.dest) && (a.bundleOf(c.dest) != "" || slices.ContainsFunc(a.result.BundleDirs, inside)):
		return is(tree.Ignored, "the compiled bundle takes its place")
	case disk.Within(brs.Dir, c.dest) && slices.ContainsFunc(a.compiled(), func(f bundle.File) bool { return f.Path == c.dest }):
		return is(tree.Output, "a copy of the runtime, which is written afresh")
	}
	return is(Chosen, fmt.Sprintf("%q chooses it", c.glob.Typed))
}

// isOldStaging reports whether a wildcard swept up a file of a staging folder that lies inside the channel's.
func (a *assembly) isOldStaging(dir string, c choice) bool {
	below, inside := source.Within(a.Root, dir)
	return inside && below != "." && disk.Within(dir, c.source) && disk.Within(below, c.dest) && a.files.Has(path.Join(dir, manifestName))
}

// WouldChoose reports whether a new file would be among the channel's.
func (p *Package) WouldChoose(name string) bool { return p.wouldChoose != nil && p.wouldChoose(name) }

func (a *assembly) chooses(name string) bool {
	for i, g := range a.globs {
		if dest, ok := g.Destination(name); ok && !g.Negated && g.Matches(name) && a.judge(choice{name, dest, &a.globs[i], 0}).Role == Chosen {
			return true
		}
	}
	return false
}

// fits reports whether the entries so far and the chosen files are within the limits, before any of those is read.
func (a *assembly) fits(chosen []choice) bool {
	files, total := len(chosen)+len(a.Entries), int64(0)
	largest := choice{source: a.result.Root}
	for _, entry := range a.Entries {
		total += int64(len(entry.Data))
	}
	for _, c := range chosen {
		total += c.size
		if c.size > largest.size {
			largest = c
		}
	}
	if total <= tree.MaxChannelBytes && files <= maxFiles {
		return true
	}
	a.Diagnostics.Add(diag.ChannelTooLarge, diag.File(largest.source), "",
		"the channel has %d files of %d MiB in all, and the limits are %d and %d MiB", files, total>>20, maxFiles, tree.MaxChannelBytes>>20)
	a.Entries = nil
	return false
}

func (a *assembly) read(chosen []choice) []Entry {
	entries, errs := make([]Entry, len(chosen)), make([]error, len(chosen))
	parallel.For(len(chosen), func(i int) {
		c := chosen[i]
		entries[i] = Entry{Path: c.dest, Source: c.source, Part: c.dest}
		if top, _, nested := strings.Cut(c.dest, "/"); nested {
			entries[i].Part = top + "/"
		}
		entries[i].Data, errs[i] = fs.ReadFile(a.fs, c.source)
	})
	for i, c := range chosen {
		a.Files[c.source] = a.judge(c)
		a.Inputs = append(a.Inputs, c.source)
		if errs[i] != nil {
			a.Diagnostics = append(a.Diagnostics, unreadable(c.source, errs[i]))
		} else if source.IsLFSPointer(entries[i].Data) {
			a.Diagnostics.Add(diag.LFSPointer, diag.File(c.source), "", "this is a Git LFS pointer, not the file itself")
		}
	}
	return entries
}
