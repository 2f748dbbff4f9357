package channel

import (
	"io/fs"
	"path"
	"slices"

	"tilebake/brs"
	"tilebake/compiler/config"
	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
)

// StagedFor reports whether dir is bsc's staging folder, and returns the project
// whose bundles go with it.
func StagedFor(fsys fs.FS, dir string) (project string, ok bool) {
	files := source.New(fsys, nil)
	has := func(dir, name string) bool { return files.Has(path.Join(dir, name)) }
	project, configs := deployconfig.Above(files, dir)
	i := slices.IndexFunc(configs, func(bsc deployconfig.Config) bool {
		// bsc may have been given the folder on its command line, and the runtime's copy gives that away.
		unlisted := has(dir, brs.Dir) && !has(dir, config.FileName)
		return dir == bsc.StagingDir || (dir == bsc.OutDir || unlisted) && has(dir, manifestName)
	})
	if i < 0 || slices.ContainsFunc(configs, func(bsc deployconfig.Config) bool { return dir == bsc.RootDir }) {
		return "", false
	}
	if has(dir, tree.BundlesDir) && !has(project, config.FileName) && !has(project, tree.BundlesDir) && !has(configs[i].RootDir, tree.BundlesDir) {
		return dir, true // bsc fetched the maps from elsewhere
	}
	return project, true
}
