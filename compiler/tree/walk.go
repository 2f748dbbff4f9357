package tree

import (
	"io/fs"
	"path"
	"slices"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
)

// MaxFiles bounds the files and folders of a project's bundles.
const MaxFiles = 200_000

// maxLinks bounds the links to folders, a few of which can lead to a vast tree.
const maxLinks = 1000

// A walker lists the files that are left for the sorter, and decides on the rest.
type walker struct {
	files       *source.Files
	tree        *Tree
	outputs     []string
	records     *Records
	seen, links int
}

// A folder knows the way that led to it, so that no link is followed round a loop.
type folder struct {
	path  string
	links []string // the real folders in which links were followed
}

// walk lists the files at and below dir.
func (w *walker) walk(dir folder) []string {
	files, dirs := w.list(dir)
	for _, sub := range dirs {
		if !slices.ContainsFunc(w.tree.Bundles, func(b *Bundle) bool { return b.Dir == sub.path }) {
			files = append(files, w.walk(sub)...)
		}
	}
	return files
}

func (w *walker) list(dir folder) (files []string, dirs []folder) {
	for _, entry := range w.entries(dir.path) {
		sub, mode := folder{path.Join(dir.path, entry.Name()), dir.links}, entry.Type()
		role, why := w.passOver(sub.path, mode)
		if why == "" && mode&fs.ModeSymlink != 0 {
			mode, why = w.follow(&sub)
			if why == "" {
				role, why = w.passOver(sub.path, mode)
			}
		}
		switch {
		case why != "":
			w.tree.Files = append(w.tree.Files, File{Path: sub.path, Role: role, Why: why, Folder: mode.IsDir()})
		case mode.IsDir():
			dirs = append(dirs, sub)
		default:
			files = append(files, sub.path)
		}
	}
	return files, dirs
}

func (w *walker) entries(dir string) []fs.DirEntry {
	if w.seen > MaxFiles || w.links > maxLinks {
		return nil
	}
	list := w.files.List
	if w.inOutput(dir) {
		list = w.files.Peek // not watched, or each build's output would start another build
	}
	listing := list(dir)
	if listing.Err != nil {
		w.tree.Problems.Add(diag.Unreadable, diag.File(dir), "", "cannot read the folder: %v", source.Reason(listing.Err))
	}
	w.seen += len(listing.Entries)
	if w.seen > MaxFiles {
		w.tree.Problems.Add(diag.OverLimit, diag.File(w.tree.Root), "", "the bundles have more than the limit of %d files", MaxFiles)
		return nil
	}
	return listing.Entries
}

func (w *walker) inOutput(name string) bool {
	return slices.ContainsFunc(w.outputs, func(out string) bool { return within(out, name) })
}

// passOver says why an entry is neither compiled nor shipped, if that needs no look inside it.
func (w *walker) passOver(name string, mode fs.FileMode) (Role, string) {
	t := w.tree
	if why := formats.WhyIgnored(path.Base(name)); why != "" {
		return Ignored, why
	}
	if why := t.Excludes(name); why != "" && (mode.IsRegular() || !t.mayTakeBack(name)) {
		return Excluded, why
	}
	switch {
	case name == path.Join(t.Root, BuildDir):
		w.checkBuildDir(name)
		return Output, WhyBuildDir
	case mode.IsDir():
		if (slices.Contains(w.outputs, name) || w.files.Has(path.Join(name, OutputRecord))) && w.files.Has(path.Join(name, "manifest")) {
			return Output, "a channel that tilebake builds into"
		}
	case mode.IsRegular():
		if slices.Contains(w.outputs, name) || w.records.Wrote(name) {
			return Output, WhyWritten
		}
	case mode&fs.ModeSymlink == 0:
		return Ignored, "neither a file nor a folder"
	}
	return Ignored, ""
}

// The reasons for the role Output.
const (
	WhyBuildDir = "the project's build folder"
	WhyWritten  = "tilebake wrote it"
)

// checkBuildDir warns of maps in the build folder, since a user may have given a folder of their own that name.
func (w *walker) checkBuildDir(dir string) {
	for _, entry := range w.files.Peek(dir).Entries {
		if name := path.Join(dir, entry.Name()); isMapName(name) {
			w.tree.Problems.Add(diag.OutsideBundle, diag.File(name), "", "this is in no bundle, since %s/ is for output", BuildDir)
		} else if entry.IsDir() && entry.Name() != BundlesDir {
			w.checkBuildDir(name)
		}
	}
}

// follow returns the type of what a link leads to, or why it is not followed.
func (w *walker) follow(link *folder) (mode fs.FileMode, why string) {
	t := w.tree
	target, err := w.files.Stat(link.path)
	if err != nil {
		t.Problems.Add(diag.BrokenLink, diag.File(link.path), "", "this symbolic link leads nowhere")
		return 0, "a link that leads nowhere"
	}
	if !target.IsDir() {
		return target.Mode(), ""
	}
	w.links++
	if w.links == maxLinks+1 {
		t.Problems.Add(diag.OverLimit, diag.File(link.path), "", "the bundles have more than the limit of %d links to folders", maxLinks)
	}
	real, root := w.files.RealPath(link.path), w.files.RealPath(t.Root)
	link.links = append(slices.Clip(link.links), w.files.RealPath(path.Dir(link.path)))
	switch {
	case within(real, root) || slices.ContainsFunc(link.links, func(dir string) bool { return within(real, dir) }):
		return fs.ModeDir, "a link to a folder that holds it"
	case within(path.Join(root, BuildDir), real):
		return fs.ModeDir, "a link into the build folder"
	}
	return fs.ModeDir, ""
}
