package channel

import (
	"cmp"
	"io/fs"
	"maps"
	"path"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/command/disk"
)

// Generated is the role of a file in the zip that tilebake made.
const Generated tree.Role = "generated"

// An Item is a file of the project, an entry of the zip, or both.
type Item struct {
	tree.File        // with no Path, if it is Generated
	InZip     string // empty if it does not ship
	Bytes     int    // in the zip, headers included

	Hosted   *bundle.HostedFile // what it is on the server, if it is one file there
	Download int                // what a device with an empty cache fetches for it, if its bundle is hosted
}

// Inventory lists every file of the project, and then what tilebake made of them.
// It only gathers the decisions that the compiler and Assemble took.
func (p *Package) Inventory(fsys fs.FS, result *compiler.Result, z *Archive, wholeProject bool) []Item {
	l := &lister{fs: fsys, result: result, pkg: p, files: maps.Clone(p.Files), records: tree.NewRecords(source.New(fsys, nil), result.Root, p.Root)}
	for _, name := range result.Sources {
		if _, err := fs.Stat(fsys, name); err == nil {
			l.files[name] = tree.File{Path: name, Role: tree.Source, Why: whySource}
		}
	}
	for _, file := range result.Roles {
		if file.Folder && file.Role == tree.Excluded {
			l.walk(file.Path)
		} else if file.Role != tree.Excluded || l.files[file.Path].Role != tree.Source { // what a map uses is compiled even so
			l.files[file.Path] = file
		}
	}
	if wholeProject {
		l.walk(result.Root)
	}

	var items, generated []Item
	unshipped := maps.Clone(l.files)
	for i, entry := range p.Entries {
		file := l.files[entry.Source]
		if own := p.Files[entry.Source]; own.Role == Chosen && !disk.Within(tree.BundlesDir, entry.Path) {
			file = own // the channel's globs chose a bundle's file too
		}
		if entry.Source == "" {
			generated = append(generated, Item{File: tree.File{Role: Generated, Why: entry.Part}, InZip: entry.Path, Bytes: z.Sizes[i]})
		} else {
			items = append(items, Item{File: file, InZip: entry.Path, Bytes: z.Sizes[i]})
			delete(unshipped, entry.Source)
		}
	}
	for _, file := range unshipped {
		items = append(items, Item{File: file})
	}
	slices.SortStableFunc(items, func(a, b Item) int { return cmp.Compare(a.Path, b.Path) })
	generated = append(generated, markHosted(items, result)...)
	return append(items, generated...)
}

// A lister finds the files that neither a bundle nor a glob led to.
type lister struct {
	fs      fs.FS
	result  *compiler.Result
	pkg     *Package
	records *tree.Records
	files   map[string]tree.File
}

func (l *lister) walk(dir string) {
	entries, _ := fs.ReadDir(l.fs, dir) // Assemble has reported any unreadable folder that matters
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if _, known := l.files[name]; known || len(l.files) > 2*tree.MaxFiles {
			continue
		}
		if file := l.judge(name, entry); file.Why == "" {
			l.walk(name)
		} else if entry.Type()&fs.ModeSymlink == 0 || !l.leadsToKnown(name) {
			l.files[name] = file
		}
	}
}

func (l *lister) leadsToKnown(link string) bool {
	for name := range l.files {
		if disk.Within(link, name) {
			return true
		}
	}
	return false
}

// judge says why a file is not shipped. It gives no reason for a folder whose files are to be listed one by one.
func (l *lister) judge(name string, entry fs.DirEntry) tree.File {
	file := tree.ByName(name)
	switch excluded := l.result.Excludes(name); {
	case name == path.Join(l.result.Root, tree.BuildDir):
		file.Role, file.Why = tree.Output, tree.WhyBuildDir
	case entry.IsDir() && file.Role != tree.Ignored:
		file.Why = ""
	case excluded != "":
		file.Role, file.Why = tree.Excluded, excluded
	case l.records.Wrote(name):
		file.Role, file.Why = tree.Output, tree.WhyWritten
	case file.Role != tree.Asset:
	case l.pkg.Viewer:
		file.Role, file.Why = tree.Ignored, "in no bundle, and there is no manifest"
	default:
		file.Role, file.Why = tree.Ignored, `in no bundle, and no glob under "files" chooses it`
	}
	file.Folder = entry.IsDir()
	return file
}
