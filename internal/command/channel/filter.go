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

func (p *Package) decide(name string, role tree.Role, format string, args ...any) {
	p.roles[name] = tree.File{Path: name, Role: role, Why: fmt.Sprintf(format, args...)}
}

// judge decides whether a file that the user's globs chose belongs in the zip.
func (p *Package) judge(c choice) tree.File {
	is := func(role tree.Role, why string) tree.File { return tree.File{Path: c.source, Role: role, Why: why} }
	inside := func(dir string) bool { return disk.Within(dir, c.source) }
	build := path.Join(p.Result.Root, tree.BuildDir)
	_, isSource := slices.BinarySearch(p.Result.Sources, c.source)
	byName := tree.ByName(c.source)
	// A zip that lies among the channel's files, and not where builds are put, may be a component library.
	isLibrary := path.Ext(c.dest) == ".zip" && path.Dir(c.dest) != "." && !disk.Within("out", c.dest)
	switch {
	case p.Result.Excludes(c.source) != "":
		return is(tree.Excluded, p.Result.Excludes(c.source))
	case isSource:
		return is(tree.Source, whySource)
	case strings.HasPrefix(path.Base(c.source), "."), strings.Contains("/"+c.dest, "/."):
		return is(tree.Ignored, "a name in its path starts with a dot")
	case byName.Role != tree.Asset && !isLibrary && !p.Result.IsShipped(c.source):
		return byName
	case strings.HasSuffix(c.dest, ".d.bs"):
		return is(tree.Ignored, "declarations, which only bsc reads")
	case slices.Contains(p.deploy.Inputs, c.source):
		return is(tree.Ignored, "a tool's config")
	case p.records.Wrote(c.source):
		return is(tree.Output, tree.WhyWritten)
	case inside(build) && !disk.Within(build, p.root) && disk.Within(tree.BuildDir, c.dest):
		return is(tree.Output, tree.WhyBuildDir)
	case p.isOldStaging(p.deploy.StagingDir, c), p.isOldStaging(p.deploy.OutDir, c):
		return is(tree.Ignored, "a copy of the channel that bsc or roku-deploy made")
	case disk.Within(tree.BundlesDir, c.dest) && (p.bundleOf(c.dest) != "" || slices.ContainsFunc(p.Result.BundleDirs, inside)):
		return is(tree.Ignored, "the compiled bundle takes its place")
	case disk.Within(brs.Dir, c.dest) && slices.ContainsFunc(p.compiled(), func(f bundle.File) bool { return f.Path == c.dest }):
		return is(tree.Output, "a copy of the runtime, which is written afresh")
	}
	return is(Chosen, fmt.Sprintf("%q chooses it", c.glob.Typed))
}

// isOldStaging reports whether a wildcard swept up a file of a staging folder that lies inside the channel's.
func (p *Package) isOldStaging(dir string, c choice) bool {
	below, inside := source.Within(p.root, dir)
	return inside && below != "." && disk.Within(dir, c.source) && disk.Within(below, c.dest) && p.files.Has(path.Join(dir, manifestName))
}

// WouldChoose reports whether a new file would be among the channel's.
func (p *Package) WouldChoose(name string) bool {
	for i, g := range p.globs {
		if dest, ok := g.Destination(name); ok && !p.Viewer && !g.Negated && g.Matches(name) && p.judge(choice{name, dest, &p.globs[i], 0}).Role == Chosen {
			return true
		}
	}
	return false
}

// fits reports whether the entries so far and the chosen files are within the limits, before any of those is read.
func (p *Package) fits(chosen []choice) bool {
	files, total := len(chosen)+len(p.Entries), int64(0)
	largest := choice{source: p.Result.Root}
	for _, entry := range p.Entries {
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
	p.Diagnostics.Add(diag.ChannelTooLarge, diag.File(largest.source), "",
		"the channel has %d files of %d MiB in all, and the limits are %d and %d MiB", files, total>>20, maxFiles, tree.MaxChannelBytes>>20)
	p.Entries = nil
	return false
}

func (p *Package) read(chosen []choice) []Entry {
	entries, errs := make([]Entry, len(chosen)), make([]error, len(chosen))
	parallel.For(len(chosen), func(i int) {
		c := chosen[i]
		entries[i] = Entry{Path: c.dest, Source: c.source, Part: c.dest}
		if top, _, nested := strings.Cut(c.dest, "/"); nested {
			entries[i].Part = top + "/"
		}
		entries[i].Data, errs[i] = fs.ReadFile(p.fs, c.source)
	})
	for i, c := range chosen {
		p.roles[c.source] = p.judge(c)
		p.Inputs = append(p.Inputs, c.source)
		if errs[i] != nil {
			p.Diagnostics = append(p.Diagnostics, unreadable(c.source, errs[i]))
		} else if source.IsLFSPointer(entries[i].Data) {
			p.Diagnostics.Add(diag.LFSPointer, diag.File(c.source), "", "this is a Git LFS pointer, not the file itself")
		}
	}
	return entries
}
