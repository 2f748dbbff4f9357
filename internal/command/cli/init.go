package cli

import (
	"bytes"
	"errors"
	"io/fs"
	"path"

	"github.com/urfave/cli/v2"

	"tilebake/bundle"
	"tilebake/compiler/config"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	samples "tilebake/examples"
	"tilebake/internal/command/output"
	"tilebake/schemas"
)

func (s *session) initCommand() *cli.Command {
	return &cli.Command{
		Name:        "init",
		Usage:       "write a sample game as a new project",
		ArgsUsage:   "[DIR]",
		Description: "If a file of yours has the name of one of the game's, init writes nothing.\n\n" + examples("tilebake init my-game", "tilebake init my-game --template top-down"),
		Flags:       []cli.Flag{&cli.StringFlag{Name: "template", Value: "platformer", Usage: "write `GAME`: platformer or top-down"}},
		Action:      s.initialize,
	}
}

func (s *session) initialize(c *cli.Context) error {
	dir, err := s.pathArgument(c)
	if err != nil {
		return err
	}
	game, ok := map[string]fs.FS{"platformer": samples.Platformer, "top-down": samples.TopDown}[c.String("template")]
	if !ok {
		return usagef(c, "--template must be platformer or top-down")
	}
	var files []bundle.File
	var obstacles diag.List
	foreign := false
	for _, file := range sampleFiles(game) {
		// A new repository often has these two, and the game runs without ours.
		optional := file.Path == ".gitignore" || file.Path == "README.md"
		file.Path = path.Join(dir, file.Path)
		if _, err := fs.Lstat(s.fs, file.Path); errors.Is(err, fs.ErrNotExist) {
			files = append(files, file)
		} else if err != nil {
			return err
		} else if !optional {
			foreign = foreign || !bytes.Equal(source.New(s.fs, nil).Read(file.Path).Data, file.Data)
			d := diag.New(diag.FileInTheWay, diag.File(file.Path), "", "this is here already, and init overwrites nothing")
			d.Fix = "Name a new folder: tilebake init my-game."
			obstacles = append(obstacles, d)
		}
	}
	if foreign || len(files) == 0 { // else they are what a killed init left
		return s.diagnose(obstacles)
	}
	if err := output.WriteFiles(files, nil); err != nil {
		return err
	}
	s.resultf("Wrote the sample game into %s", s.show(dir))
	s.resultf("In that folder, try:")
	s.resultf("  tilebake play --watch              to run it in the browser")
	s.resultf("  tilebake sideload --host ADDRESS   to run it on a Roku")
	return nil
}

// sampleFiles reads what is embedded in the program, which cannot fail.
func sampleFiles(game fs.FS) []bundle.File {
	schema, _ := schemas.FS.ReadFile("config.schema.json")
	files := []bundle.File{{Path: config.SchemaFileName, Data: schema}}
	_ = fs.WalkDir(game, ".", func(name string, entry fs.DirEntry, _ error) error {
		if !entry.IsDir() {
			data, _ := fs.ReadFile(game, name)
			files = append(files, bundle.File{Path: name, Data: data})
		}
		return nil
	})
	return files
}
