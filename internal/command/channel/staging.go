package channel

import (
	"io/fs"
	"path"

	"tilebake/brs"
	"tilebake/compiler/config"
	"tilebake/compiler/config/deployconfig"
	"tilebake/compiler/support/source"
	"tilebake/compiler/tree"
)

// StagedFor reports whether dir is bsc's staging folder, and returns the project
// whose bundles go with it.
func StagedFor(fsys fs.FS, dir string) (project string, ok bool) {
	has := func(dir, name string) bool {
		_, err := fs.Stat(fsys, path.Join(dir, name))
		return err == nil
	}
	project, bsc, ok := deployconfig.Above(source.New(fsys, nil), dir)
	// bsc may have been given the folder on its command line, and the runtime's copy gives that away.
	unlisted := dir != bsc.RootDir && has(dir, brs.Dir) && has(dir, manifestName) && !has(dir, config.FileName)
	if !ok || dir != bsc.StagingDir && !unlisted {
		return "", false
	}
	if has(dir, tree.BundlesDir) && !has(project, config.FileName) && !has(project, tree.BundlesDir) && !has(bsc.RootDir, tree.BundlesDir) {
		return dir, true // bsc fetched the maps from elsewhere
	}
	return project, true
}
