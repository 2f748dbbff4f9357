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
func (a *assembly) findApp() bool {
	a.Root = a.settings.Staging
	if a.Root == "" && a.result.Config.Channel != "" {
		a.Root = deployconfig.Resolve(a.result.Root, a.result.Config.Channel)
	}
	if a.Root != "" { // bsc has chosen already, and its source maps are for the debugger
		a.fs = a.disk
		a.globs, _ = deployconfig.Globs(a.files, a.Root, []deployconfig.Rule{{Src: []string{"**/*", "!**/*.{brs,bs,xml}.map"}, Bare: true}})
		return true
	}
	a.Root, a.globs = a.deploy.RootDir, a.deploy.Globs
	manifest := a.files.Find(a.Root, manifestName)
	a.Inputs = append(a.Inputs, manifest.Path)
	// A config may fetch the manifest from elsewhere, or be there only for the device's address.
	return manifest.Found || a.Root != a.result.Root || slices.ContainsFunc(a.deploy.Files, func(r deployconfig.Rule) bool { return !r.Bare })
}

// checkNoApp keeps the level viewer from standing in for a game that we failed to find.
func (a *assembly) checkNoApp() {
	const depth = 3
	unstaged := path.Join(a.Root, manifestName)
	if stray := a.findManifest(a.Root, depth); stray != "" {
		a.Diagnostics.Add(diag.NoManifest, diag.File(stray), "",
			`this looks like the channel's manifest, but that must be named "manifest" and lie in the project's folder, or in its "rootDir"`)
	} else if info, err := fs.Stat(a.disk, unstaged); err == nil && !info.IsDir() {
		a.Diagnostics.Add(diag.NoManifest, diag.File(unstaged), "", "this is on the disk, but not in git's index")
	} else if code, _ := fs.ReadDir(a.fs, path.Join(a.Root, "source")); slices.ContainsFunc(code, isCode) {
		a.Diagnostics.Add(diag.FileLeftOut, diag.File(path.Join(a.Root, "source")), "", "there is no manifest, so the level viewer ships in place of this code")
	}
}

func isCode(entry fs.DirEntry) bool {
	return slices.Contains([]string{".brs", ".bs"}, strings.ToLower(path.Ext(entry.Name())))
}

// findManifest looks for a manifest that is misnamed, or that lies below dir.
func (a *assembly) findManifest(dir string, depth int) string {
	entries, _ := fs.ReadDir(a.fs, dir)
	for _, entry := range entries {
		name := path.Join(dir, entry.Name())
		if tree.ByName(name).Role != tree.Asset || name == path.Join(a.result.Root, tree.BuildDir) || a.result.Excludes(name) != "" {
			continue
		}
		if !entry.IsDir() {
			if stem, _, _ := strings.Cut(strings.ToLower(entry.Name()), "."); stem == manifestName && IsManifest(a.files.Glance(name)) {
				return name
			}
		} else if depth > 0 && !a.files.Has(path.Join(name, tree.OutputRecord)) {
			if found := a.findManifest(name, depth-1); found != "" {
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
