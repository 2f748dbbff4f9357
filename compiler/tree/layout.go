package tree

import (
	"path"
	"slices"

	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats/readers"
	"tilebake/compiler/support/source"
)

// findBundles lays the project out, from its configs and the names of its folders.
func (w *walker) findBundles() {
	t := w.tree
	// roku-deploy's config may say that the channel is in a folder of the project.
	t.Deploy, _ = deployconfig.Load(w.files, t.Root) // packaging reports what is wrong with it
	for _, dir := range []string{t.Root, t.Deploy.RootDir} {
		if w.files.Find(dir, "manifest").Found {
			t.Channel = dir
		}
	}
	w.records = NewRecords(w.files, t.Root, t.Deploy.RootDir)
	for _, bundle := range t.Config.Bundles {
		if match := w.files.Find(t.Root, bundle.Path); match.Found {
			t.addBundle(bundle.Name, match.Path).URL = bundle.URL
		} else {
			t.Problems.Add(diag.Unreadable, bundle.At, "", "the folder %q of bundle %q is not there", bundle.Path, bundle.Name)
		}
	}
	bundles := w.files.Find(t.Root, BundlesDir)
	if !bundles.Found {
		bundles = w.files.Find(t.Deploy.RootDir, BundlesDir)
	}
	if bundles.Found {
		w.addBundlesIn(bundles.Path)
	}
	t.IsProject = bundles.Found || len(t.Config.Bundles) > 0 || t.Channel != ""
	if !t.IsProject {
		t.addBundle(path.Base(t.Root), t.Root)
	}
}

// addBundlesIn makes a bundle of each folder, unless the config lists the bundles,
// and warns of what is then in none.
func (w *walker) addBundlesIn(parent string) {
	t := w.tree
	files, dirs := w.list(folder{path: parent})
	outside := slices.DeleteFunc(files, func(name string) bool { return readers.WhySource(name) != "" })
	for _, dir := range dirs {
		if len(t.Config.Bundles) == 0 {
			t.addBundle(path.Base(dir.path), dir.path)
		} else if t.Excludes(dir.path) == "" {
			outside = append(outside, dir.path)
		}
	}
	for _, name := range outside {
		if !slices.ContainsFunc(t.Bundles, func(b *Bundle) bool { return within(b.Dir, name) || within(name, b.Dir) }) {
			t.Problems.Add(diag.OutsideBundle, diag.File(name), "", "this is in no bundle")
		}
	}
}

func (t *Tree) addBundle(name, dir string) *Bundle {
	if name == "." { // the root of a disk has no name
		name = "game"
	}
	t.Bundles = append(t.Bundles, &Bundle{Name: asTyped(name), Dir: dir, OutDir: BundlesDir + "/" + SafePath(name)})
	return t.Bundles[len(t.Bundles)-1]
}

// bundleOf returns the innermost bundle that holds a file, or an empty one.
func (t *Tree) bundleOf(name string) *Bundle {
	owner := new(Bundle)
	for _, b := range t.Bundles {
		if len(b.Dir) > len(owner.Dir) && within(b.Dir, name) {
			owner = b
		}
	}
	return owner
}

func within(dir, name string) bool {
	_, ok := source.Within(dir, name)
	return ok
}
