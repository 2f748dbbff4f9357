// Package tree finds a project's bundles, and decides what each file in them
// is, and why.
package tree

import (
	"cmp"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/config"
	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/readers"
	"tilebake/compiler/support/source"
)

const (
	// BundlesDir holds the bundles, in a project and in the output alike.
	BundlesDir = "asset-bundles"

	// BuildDir is the folder in a project that output goes to by default.
	BuildDir = "build"
)

// A Tree is a project.
type Tree struct {
	Root       string
	Repository string // the folder with .git, or empty
	Channel    string // the folder with the manifest, or empty
	ConfigPath string // empty if there is none
	SingleMap  bool
	IsProject  bool // it has a manifest or bundles; otherwise it is just a folder of maps
	Config     config.Config
	Globs      config.Globs // of Config
	Deploy     deployconfig.Config
	Bundles    []*Bundle
	Files      []File              // all that is in the bundles, sorted by path
	Project    *formats.Project    // what the readers were told
	Sources    []string            // sorted
	Uses       map[string][]string // what each level refers to
	ArtUses    map[string][]string // what each sheet or font refers to
	Problems   diag.List
}

// A Bundle is a folder of levels and assets.
type Bundle struct {
	Name   string
	Dir    string
	OutDir string
	URL    string // empty unless it is hosted

	// Each list is sorted by Key.
	Levels []Item[formats.Level]
	Worlds []Item[formats.World]
	Art    []Item[formats.Art]
	Assets []Entry
}

// An Item is an entry that a reader yields.
type Item[T any] struct {
	Entry
	From T
}

// An Entry is a level, a world, a sheet, a font or an asset.
type Entry struct {
	Source string // a file, or a folder of frames
	Key    string // a level's ID or an asset's key
	Out    string // its safe path in the output; a level's has no extension

	Conversion *config.Sound // the entry that converts an asset, if any
}

// Scan reads the project at a path. outputs are the files and folders that this run writes.
func Scan(files *source.Files, at string, outputs []string) *Tree {
	return ScanWith(files, at, outputs, nil)
}

// ScanWith is Scan with other entries for images and sounds than the config's, unless quality is nil.
func ScanWith(files *source.Files, at string, outputs []string, quality *config.Quality) *Tree {
	t, w := locate(files, at, outputs, quality)
	if w == nil {
		return t
	}
	found := [][]string{{at}}
	if !t.SingleMap {
		found = make([][]string, len(t.Bundles))
		for i, bundle := range t.Bundles {
			found[i] = w.walk(folder{path: bundle.Dir})
		}
		// An excluded folder is a bundle only if a "!" glob takes back some of its files.
		for i, bundle := range slices.Backward(t.Bundles) {
			if len(found[i]) == 0 && len(t.Config.Bundles) == 0 && t.Excludes(bundle.Dir) != "" {
				t.Bundles = slices.Delete(t.Bundles, i, i+1)
				found = slices.Delete(found, i, i+1)
			}
		}
	}
	(&sorter{walker: w}).sort(found)
	slices.SortFunc(t.Files, func(a, b File) int { return cmp.Compare(a.Path, b.Path) })
	if !t.SingleMap && !t.Problems.HasErrors() {
		w.checkGlobs()
		if !t.IsProject && !slices.ContainsFunc(t.Files, File.isCompiled) {
			t.Problems.Add(diag.NoLevels, diag.File(at), "", "there is no map in this folder, such as a file that ends in %s", strings.Join(readers.MapExtensions, " or "))
		}
	}
	t.checkNames()
	return t
}

func (f File) isCompiled() bool { return slices.Contains([]Role{Level, Sheet, Font, Sound}, f.Role) }

// Locate finds a project's config, channel and bundles, without a look inside the bundles.
func Locate(files *source.Files, at string) *Tree {
	t, _ := locate(files, at, nil, nil)
	return t
}

// locate returns no walker if it cannot tell where the bundles are.
func locate(files *source.Files, at string, outputs []string, quality *config.Quality) (*Tree, *walker) {
	t := &Tree{Root: at, Config: config.Default(), Uses: map[string][]string{}, ArtUses: map[string][]string{}}
	t.Globs = t.Config.Globs()
	info, err := files.Stat(at)
	if err != nil {
		files.Read(at) // so that watch mode notices its return
		t.Problems.Add(diag.Unreadable, diag.File(at), "", "cannot read this path: %v", source.Reason(err))
		return t, nil
	}
	t.SingleMap = !info.IsDir()
	if t.SingleMap {
		t.Root = path.Dir(at)
	}
	t.Repository = files.Repository(t.Root)
	t.readConfig(files)
	if t.Problems.HasErrors() {
		return t, nil
	}
	if quality != nil {
		t.Config.Images, t.Config.Sounds = quality.Images, quality.Sounds
		t.Globs = t.Config.Globs()
	}
	w := &walker{files: files, tree: t, outputs: outputs}
	if t.SingleMap {
		t.addBundle(path.Base(t.Root), t.Root)
	} else {
		w.findBundles()
	}
	return t, w
}

// BundleDirs lists the folder of each bundle.
func (t *Tree) BundleDirs() (dirs []string) {
	for _, b := range t.Bundles {
		dirs = append(dirs, b.Dir)
	}
	return dirs
}

// File returns the decision on a file of a bundle.
func (t *Tree) File(name string) (File, bool) {
	i, ok := slices.BinarySearchFunc(t.Files, name, func(f File, name string) int { return cmp.Compare(f.Path, name) })
	if !ok {
		return File{}, false
	}
	return t.Files[i], true
}

func (t *Tree) readConfig(files *source.Files) {
	match := files.Find(t.Root, config.FileName)
	if !match.Found {
		return
	}
	t.ConfigPath = match.Path
	file := files.Read(match.Path)
	t.Problems = slices.Clone(file.Problems)
	if t.Problems == nil {
		t.Config, t.Problems = config.Parse(&diag.Text{Path: file.Path, Body: source.Text(file.Data)})
		t.Globs = t.Config.Globs()
	}
}
