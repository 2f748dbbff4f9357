// Package selftest makes a channel that tests the runtime on a Roku, and reads
// its results from the console. The channel's project is in the folder of that name.
package selftest

import (
	"embed"
	"fmt"
	"io/fs"
	"slices"
	"strings"
	"testing/fstest"

	"tilebake/compiler"
	"tilebake/compiler/encode"
	"tilebake/internal/command/channel"
)

//go:embed channel
var sources embed.FS

const (
	projectDir = "channel"
	bundleDir  = "asset-bundles/test/"
)

// Zip compiles the self-test as any game is compiled. The channel prints its build's number first.
func Zip(build int) ([]byte, error) {
	project := fstest.MapFS{}
	_ = fs.WalkDir(sources, projectDir, func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			data, _ := sources.ReadFile(name) // what is embedded can always be read
			project[name] = &fstest.MapFile{Data: data}
		}
		return nil
	})
	for name, data := range madeFiles() {
		project[projectDir+"/"+name] = &fstest.MapFile{Data: data}
	}

	result := compiler.Compile(compiler.Options{FS: project, Path: projectDir})
	for i, file := range result.Files {
		if strings.HasPrefix(file.Path, bundleDir) {
			result.Files[i].Shipped = true // the plain loader reads the prepared JSON and its atlas
		}
	}
	pkg := channel.Assemble(project, result, channel.Settings{BuildVersion: fmt.Sprint(build)})
	if problems := slices.Concat(result.Diagnostics, pkg.Diagnostics); problems.HasErrors() {
		return nil, fmt.Errorf("the self-test does not compile: %v", problems)
	}
	pkg.Zip(encode.Quick, nil)
	return pkg.Data, nil
}
