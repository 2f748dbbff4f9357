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
	AsCheck      bool     // Pack also reports what build would, and a zip over its budget is an error

	// Shown lists the files whose levels, sheets and fonts the viewer shows. If it is nil, the viewer shows all.
	Shown func(*compiler.Result) []string
}

// An Entry is one file of the zip.
type Entry struct {
	Path   string
	Source string // where it was read; empty if tilebake made it
	Data   []byte
	Part   string // the heading that its size is reported under
	Bytes  int    // in the zip, with its headers and those of the folders that it is the first to need
}

// A Package is a channel's zip, and what went into it.
type Package struct {
	Result        *compiler.Result
	Entries       []Entry // sorted by path
	Data          []byte  // the zip, once Zip has made it
	HostedFiles   []*bundle.HostedFile
	Viewer        bool              // the app is the level viewer, as the project has none
	ViewerEntries []brs.ViewerEntry // what the viewer can open; nothing if the channel itself has an error
	Diagnostics   diag.List
	Inputs        []string // every file and folder that was read or looked for

	settings  Settings
	fs        fs.FS         // holds the channel's files; may be git's index
	disk      fs.FS         // the real disk, even then
	files     *source.Files // reads the project
	passwords secret.Passwords
	deploy    deployconfig.Config
	root      string // the folder of the user's channel
	globs     []deployconfig.Glob
	roles     map[string]tree.File // what became of each file that the globs matched
	records   *tree.Records        // nil unless the app is the user's
	seen      int                  // the files and folders that the globs have led through
}

func newPackage(fsys fs.FS, result *compiler.Result, settings Settings) *Package {
	p := &Package{Result: result, HostedFiles: HostedFiles(result), settings: settings, fs: fsys, disk: fsys, files: source.New(fsys, nil), roles: map[string]tree.File{}}
	p.passwords = slices.Concat(settings.Passwords, deployconfig.Passwords(p.files, result.Root))
	if settings.Disk != nil {
		p.disk = settings.Disk
		p.passwords = append(p.passwords, deployconfig.Passwords(source.New(p.disk, nil), result.Root)...)
	}
	return p
}

// Assemble chooses and checks the files of the zip. When the compiler failed it
// still checks all that it can, so that one run lists every problem.
func Assemble(fsys fs.FS, result *compiler.Result, settings Settings) *Package {
	p := newPackage(fsys, result, settings)
	p.deploy, p.Diagnostics = deployconfig.Load(p.files, result.Root)
	p.Inputs = slices.Clone(p.deploy.Inputs)
	p.addCompiled()
	if !p.Diagnostics.HasErrors() && p.addApp() {
		p.dropUnusedRuntime()
		slices.SortStableFunc(p.Entries, func(a, b Entry) int { return cmp.Compare(a.Path, b.Path) })
		p.check()
	}
	if p.Diagnostics.HasErrors() {
		p.ViewerEntries = nil
	}
	p.hideSecrets(p.Diagnostics)
	p.Diagnostics = p.Diagnostics.Sorted()
	return p
}

// addApp adds the user's channel or the level viewer. It reports false if the zip would be past the limits.
func (p *Package) addApp() bool {
	if !p.settings.LevelsOnly && p.findApp() {
		p.records = tree.NewRecords(source.New(p.fs, nil), p.root, p.Result.Root)
		chosen := p.choose()
		if !p.fits(chosen) {
			return false
		}
		p.Entries = append(p.leaveOutSecrets(p.read(chosen)), p.Entries...)
		return true
	}
	if !p.settings.LevelsOnly {
		p.checkNoApp()
	}
	p.addViewer()
	return p.fits(nil)
}

func (p *Package) check() {
	p.checkSecrets(p.Entries, scheme)
	p.checkHostedSecrets()
	p.checkSounds()
	byPath := p.checkNames()
	code := p.readCode()
	p.checkManifest(byPath, code)
	p.checkLevels(byPath)
	if !p.Viewer {
		p.checkCode(byPath, code)
	}
}

func (p *Package) failed() bool { return p.Result.Diagnostics.HasErrors() }

// place is the position that stands for a whole entry.
func (p *Package) place(entry *Entry) diag.Pos {
	return diag.File(cmp.Or(entry.Source, p.Result.Root))
}

func (p *Package) compiled() []bundle.File {
	if p.failed() {
		return p.Result.Partial
	}
	return p.Result.Files
}

func (p *Package) addCompiled() {
	known := map[string]Entry{}
	for _, b := range p.Result.Bundles {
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
	for _, file := range p.compiled() {
		if !file.Shipped {
			continue
		}
		entry := known[file.Path]
		entry.Path, entry.Data = file.Path, file.Data
		if entry.Part == "" {
			entry.Part = "runtime and tables"
			if b := p.bundleOf(file.Path); b != "" {
				entry.Part = b + " levels"
			}
		}
		p.Entries = append(p.Entries, entry)
	}
}

// bundleOf names the bundle whose folder or index has the given path in the zip.
func (p *Package) bundleOf(name string) string {
	for _, b := range p.Result.Bundles {
		if rest, ok := strings.CutPrefix(name, b.Dir); ok && (rest == ".json" || strings.HasPrefix(rest, "/")) {
			return b.Name
		}
	}
	return ""
}
