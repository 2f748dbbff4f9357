package channel

import (
	"io/fs"
	"path"
	"slices"
	"strings"

	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
)

// findApp sets the folder of the user's channel and the globs that choose its
// files. It reports whether there is one.
func (p *Package) findApp() bool {
	p.root = p.settings.Staging
	if p.root == "" && p.Result.Config.Channel != "" {
		p.root = deployconfig.Resolve(p.Result.Root, p.Result.Config.Channel)
	}
	if p.root != "" { // bsc has chosen already, and its source maps are for the debugger
		p.fs = p.disk
		p.globs, _ = deployconfig.Globs(p.files, p.root, []deployconfig.Rule{{Src: []string{"**/*", "!**/*.{brs,bs,xml}.map"}, Bare: true}})
		return true
	}
	p.root, p.globs = p.deploy.RootDir, p.deploy.Globs
	manifest := p.files.Find(p.root, manifestName)
	p.Inputs = append(p.Inputs, manifest.Path)
	// A config may fetch the manifest from elsewhere, or be there only for the device's address.
	return manifest.Found || p.root != p.Result.Root || slices.ContainsFunc(p.deploy.Files, func(r deployconfig.Rule) bool { return !r.Bare })
}

// checkNoApp keeps the level viewer from standing in for a game that we failed to find.
func (p *Package) checkNoApp() {
	const depth = 3
	unstaged := path.Join(p.root, manifestName)
	if stray := p.findManifest(p.root, depth); stray != "" {
		p.Diagnostics.Add(diag.NoManifest, diag.File(stray), "",
			`this looks like the channel's manifest, but that must be named "manifest" and lie in the project's folder, or in its "rootDir"`)
	} else if info, err := fs.Stat(p.disk, unstaged); err == nil && !info.IsDir() {
		p.Diagnostics.Add(diag.NoManifest, diag.File(unstaged), "", "this is on the disk, but not in git's index")
	} else if code, _ := fs.ReadDir(p.fs, path.Join(p.root, "source")); slices.ContainsFunc(code, isCode) {
		p.Diagnostics.Add(diag.FileLeftOut, diag.File(path.Join(p.root, "source")), "", "there is no manifest, so the level viewer ships in place of this code")
	}
}

func isCode(entry fs.DirEntry) bool {
	return slices.Contains([]string{".brs", ".bs"}, strings.ToLower(path.Ext(entry.Name())))
}

// findManifest looks for a manifest that is misnamed, or that lies below dir.
func (p *Package) findManifest(dir string, depth int) string {
	entries, _ := fs.ReadDir(p.fs, dir)
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if tree.ByName(name).Role != tree.Asset || name == path.Join(p.Result.Root, tree.BuildDir) || p.Result.Excludes(name) != "" {
			continue
		}
		if !entry.IsDir() {
			if stem, _, _ := strings.Cut(strings.ToLower(entry.Name()), "."); stem == manifestName && IsManifest(p.files.Glance(name)) {
				return name
			}
		} else if depth > 0 && !p.files.Has(path.Join(name, tree.OutputRecord)) {
			if found := p.findManifest(name, depth-1); found != "" {
				return found
			}
		}
	}
	return ""
}

// IsManifest tells a channel's manifest from the other files that have its name.
func IsManifest(data []byte) bool {
	text := source.Text(data)
	return strings.Contains(text, "major_version") || strings.Contains(text, "title=")
}
