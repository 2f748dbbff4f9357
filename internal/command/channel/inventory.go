package channel

import (
	"io/fs"
	"maps"
	"path"
	"slices"

	"tilebake/bundle"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/command/disk"
)

// Generated is the role of a file in the zip that tilebake made.
const Generated tree.Role = "generated"

// An Item is a file of the project, an entry of the zip, or both. It mirrors schemas/files.schema.json.
type Item struct {
	Path    string    `json:"path,omitzero"` // from the project's folder; empty if it is Generated
	Role    tree.Role `json:"role"`
	Why     string    `json:"why"`
	ZipPath string    `json:"zipPath,omitzero"` // empty if it does not ship
	Bytes   int       `json:"bytes"`            // in the zip, headers included

	HostedPath    string `json:"hostedPath,omitzero"` // if it is one file on the server
	HostedBytes   int    `json:"hostedBytes,omitzero"`
	DownloadBytes int    `json:"downloadBytes,omitzero"` // what a device with an empty cache fetches for it
}

func (item Item) hostedAs(file *bundle.HostedFile) Item {
	item.HostedPath, item.HostedBytes = bundle.HostedDir+"/"+file.Name, len(file.Data)
	return item
}

// Inventory lists every file of the project, and then what tilebake made of them.
// It only gathers the decisions that the compiler and Assemble took.
func (p *Package) Inventory(wholeProject bool) (items []Item) {
	shipped := map[string][]Entry{} // by source
	for _, entry := range p.Entries {
		shipped[entry.Source] = append(shipped[entry.Source], entry)
	}
	files, downloads := p.listFiles(wholeProject), p.downloads()
	for _, name := range slices.Sorted(maps.Keys(files)) {
		item := Item{Path: source.Relative(p.Result.Root, name), Role: files[name].Role, Why: files[name].Why}
		if files[name].Folder {
			item.Path += "/"
		}
		for _, entry := range shipped[name] {
			file := files[name]
			if own := p.roles[name]; own.Role == Chosen && !disk.Within(tree.BundlesDir, entry.Path) {
				file = own // the channel's globs chose a bundle's file too
			}
			items = append(items, Item{Path: item.Path, Role: file.Role, Why: file.Why, ZipPath: entry.Path, Bytes: entry.Bytes})
		}
		if shipped[name] != nil {
			continue
		}
		if download, isHosted := downloads[name]; isHosted {
			item.DownloadBytes = download.Bytes()
			if download.Files[0].Source != "" {
				item = item.hostedAs(download.Files[0])
			}
		}
		items = append(items, item)
	}
	for _, entry := range shipped[""] {
		items = append(items, Item{Role: Generated, Why: entry.Part, ZipPath: entry.Path, Bytes: entry.Bytes})
	}
	for _, file := range p.HostedFiles {
		if file.Source == "" {
			items = append(items, Item{Role: Generated, Why: "levels, art or an index of a bundle that has a url"}.hostedAs(file))
		}
	}
	return items
}

// listFiles gives the decision on each of the project's files.
func (p *Package) listFiles(wholeProject bool) map[string]tree.File {
	l := &lister{p, maps.Clone(p.roles), tree.NewRecords(p.files, p.Result.Root, p.root)}
	for _, name := range p.Result.Sources {
		if p.files.Has(name) {
			l.found[name] = tree.File{Path: name, Role: tree.Source, Why: whySource}
		}
	}
	for _, file := range p.Result.Roles {
		if file.Folder && file.Role == tree.Excluded {
			l.walk(file.Path)
		} else if file.Role != tree.Excluded || l.found[file.Path].Role != tree.Source { // what a map uses is compiled even so
			l.found[file.Path] = file
		}
	}
	if wholeProject {
		l.walk(p.Result.Root)
	}
	return l.found
}

// A lister finds the files that neither a bundle nor a glob led to.
type lister struct {
	*Package
	found   map[string]tree.File
	outputs *tree.Records
}

func (l *lister) walk(dir string) {
	entries, _ := fs.ReadDir(l.fs, dir) // Assemble has reported any unreadable folder that matters
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if _, known := l.found[name]; known || len(l.found) > 2*tree.MaxFiles {
			continue
		}
		if file := l.judge(name, entry); file.Why == "" {
			l.walk(name)
		} else if entry.Type()&fs.ModeSymlink == 0 || !l.leadsToKnown(name) {
			l.found[name] = file
		}
	}
}

func (l *lister) leadsToKnown(link string) bool {
	for name := range l.found {
		if disk.Within(link, name) {
			return true
		}
	}
	return false
}

// judge says why a file is not shipped. It gives no reason for a folder whose files are to be listed one by one.
func (l *lister) judge(name string, entry fs.DirEntry) tree.File {
	file := tree.ByName(name)
	switch excluded := l.Result.Excludes(name); {
	case name == path.Join(l.Result.Root, tree.BuildDir):
		file.Role, file.Why = tree.Output, tree.WhyBuildDir
	case entry.IsDir() && file.Role != tree.Ignored:
		file.Why = ""
	case excluded != "":
		file.Role, file.Why = tree.Excluded, excluded
	case l.outputs.Wrote(name):
		file.Role, file.Why = tree.Output, tree.WhyWritten
	case file.Role != tree.Asset:
	case l.Viewer:
		file.Role, file.Why = tree.Ignored, "in no bundle, and there is no manifest"
	default:
		file.Role, file.Why = tree.Ignored, `in no bundle, and no glob under "files" chooses it`
	}
	file.Folder = entry.IsDir()
	return file
}
