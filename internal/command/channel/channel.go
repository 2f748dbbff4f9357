// Package channel puts the user's channel and the compiler's files together, as
// the zip that a Roku installs. It reads through an fs.FS and writes nothing.
package channel

import (
	"cmp"
	"io/fs"
	"slices"
	"strings"

	"tilebake/brs"
	"tilebake/bundle"
	"tilebake/compiler"
	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
	"tilebake/internal/base/secret"
)

const manifestName = "manifest"

// Settings change the zip, and never the user's files.
type Settings struct {
	Staging      string // a folder whose whole content is the channel; overrides the config's
	Disk         fs.FS  // the real disk, if the project is read from git's index, which lacks the staging folder and ignored configs
	LevelsOnly   bool   // the app is the level viewer, even if the project has its own
	BuildVersion string // replaces the manifest's, if set
	Constants    []Constant
	Passwords    []string // to keep out of the zip, besides those in the project's configs

	// Shown lists the files whose levels, sheets and fonts the viewer shows. If it is nil, the viewer shows all.
	Shown func(*compiler.Result) []string
}

// An Entry is one file of the zip.
type Entry struct {
	Path   string
	Source string // where it was read; empty if tilebake made it
	Data   []byte
	Part   string // the heading that its size is reported under
}

// A Package is the content of a zip. It is fit to install only if neither it nor
// the compiler's result has an error.
type Package struct {
	Entries       []Entry              // sorted by path
	Viewer        bool                 // the app is the level viewer, as the project has none
	ViewerEntries []brs.ViewerEntry    // what the viewer can open
	Root          string               // the folder of the user's channel
	Files         map[string]tree.File // what became of each file that the channel's globs matched
	Diagnostics   diag.List
	Inputs        []string // every file and folder that was read or looked for

	cacheDir    string
	passwords   secret.Passwords
	wouldChoose func(name string) bool
}

// An assembly is a Package in the making.
type assembly struct {
	Package
	fs       fs.FS         // holds the channel's files; may be git's index
	disk     fs.FS         // the real disk, even then
	files    *source.Files // reads the project
	result   *compiler.Result
	settings Settings
	deploy   deployconfig.Config
	globs    []deployconfig.Glob
	records  *tree.Records
	seen     int // the files and folders that the globs have led through
}

// Assemble chooses and checks the files of the zip. When the compiler failed it
// still checks all that it can, so that one run lists every problem.
func Assemble(fsys fs.FS, result *compiler.Result, settings Settings) *Package {
	a := &assembly{fs: fsys, disk: fsys, files: source.New(fsys, nil), result: result, settings: settings}
	a.Files = map[string]tree.File{}
	a.cacheDir = result.CacheDir
	a.passwords = slices.Concat(settings.Passwords, deployconfig.Passwords(a.files, result.Root))
	if settings.Disk != nil {
		a.disk = settings.Disk
		a.passwords = append(a.passwords, deployconfig.Passwords(source.New(a.disk, nil), result.Root)...)
	}
	a.deploy, a.Diagnostics = deployconfig.Load(a.files, result.Root)
	a.Inputs = a.deploy.Inputs
	a.addCompiled()
	if !a.Diagnostics.HasErrors() && a.addApp() {
		a.dropUnusedRuntime()
		slices.SortStableFunc(a.Entries, func(x, y Entry) int { return cmp.Compare(x.Path, y.Path) })
		a.check()
	}
	a.HideSecrets(a.Diagnostics)
	a.Diagnostics = a.Diagnostics.Sorted()
	return &a.Package
}

// addApp adds the user's channel or the level viewer. It reports false if the zip would be past the limits.
func (a *assembly) addApp() bool {
	if !a.settings.LevelsOnly && a.findApp() {
		a.records = tree.NewRecords(source.New(a.fs, nil), a.Root, a.result.Root)
		a.wouldChoose = a.chooses
		chosen := a.choose()
		if !a.fits(chosen) {
			return false
		}
		a.Entries = append(a.leaveOutSecrets(a.read(chosen)), a.Entries...)
		return true
	}
	if !a.settings.LevelsOnly {
		a.checkNoApp()
	}
	a.addViewer()
	return a.fits(nil)
}

func (a *assembly) check() {
	a.checkSecrets(a.Entries, scheme)
	a.checkSecrets(hostedEntries(a.result), bundle.HostedDir+"/")
	a.checkSounds()
	byPath := a.checkNames()
	a.checkManifest(byPath)
	a.checkLevels(byPath)
	if !a.Viewer {
		a.checkCode(byPath)
	}
}

func (a *assembly) failed() bool { return a.result.Diagnostics.HasErrors() }

func (a *assembly) compiled() []bundle.File {
	if a.failed() {
		return a.result.Partial
	}
	return a.result.Files
}

func (a *assembly) addCompiled() {
	known := map[string]Entry{}
	for _, b := range a.result.Bundles {
		for _, image := range b.Images {
			known[image.Path] = Entry{Part: b.Name + " atlases"}
		}
		for _, page := range b.ArtPages() {
			known[page.Path] = Entry{Part: b.Name + " sprites and fonts"}
		}
		for _, asset := range b.Assets {
			known[asset.Path] = Entry{Part: b.Name + " assets", Source: asset.Source}
		}
	}
	for _, file := range a.compiled() {
		if !file.Shipped {
			continue
		}
		entry := known[file.Path]
		entry.Path, entry.Data = file.Path, file.Data
		if entry.Part == "" {
			entry.Part = "runtime and tables"
			if b := a.bundleOf(file.Path); b != "" {
				entry.Part = b + " levels"
			}
		}
		a.Entries = append(a.Entries, entry)
	}
}

// bundleOf names the bundle whose folder or index has the given path in the zip.
func (a *assembly) bundleOf(name string) string {
	for _, b := range a.result.Bundles {
		if rest, ok := strings.CutPrefix(name, b.Dir); ok && (rest == ".json" || strings.HasPrefix(rest, "/")) {
			return b.Name
		}
	}
	return ""
}

// place is the position that stands for a whole entry.
func (a *assembly) place(entry *Entry) diag.Pos {
	return diag.File(cmp.Or(entry.Source, a.result.Root))
}
