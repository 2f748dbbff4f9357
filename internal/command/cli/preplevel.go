package cli

import (
	"bytes"
	"encoding/json"
	"image"
	"io/fs"
	"maps"
	"path"
	"slices"

	"github.com/urfave/cli/v2"

	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/output"
)

func (s *session) prepLevelCommand() *cli.Command {
	return &cli.Command{
		Name:      "prep-level",
		Aliases:   []string{"game:prep-level"},
		Usage:     "turn one map into the JSON that Hs2d loads, in place of hst game:prep-level",
		ArgsUsage: "MAP",
		Description: "A map that needs new pixels, for flipped tiles or several tilesets, gets an atlas\nbeside the output.\n\n" + examples(
			"tilebake prep-level levels/level-1.tmx -o asset-bundles/my-game/levels/level-1.json",
			"tilebake prep-level levels/level-1.json --pretty"),
		Flags: []cli.Flag{
			outputFlag("write to `FILE` (default: standard output)"),
			&cli.BoolFlag{Name: "pretty", Usage: "indent the JSON", DisableDefaultText: true},
		},
		Action: s.prepLevel,
	}
}

func (s *session) prepLevel(c *cli.Context) error {
	if c.NArg() != 1 {
		return usagef(c, "prep-level takes one map")
	}
	options := compiler.PrepOptions{FS: s.fs, Map: s.path(c.Args().First()), Pretty: c.Bool("pretty")}
	if c.String("output") != "" {
		target, named := s.outputFile(c, options.Map)
		if !named {
			return usagef(c, "-o names the JSON file to write, not a folder")
		}
		options.Output = target
	}
	result := compiler.PrepLevel(options)
	if err := s.diagnose(result.Diagnostics); err != nil {
		return err
	}
	if options.Output == "" {
		_, err := s.stdout.Write(result.Files[len(result.Files)-1].Data)
		return err
	}
	if err := s.diagnose(s.foreignImages(result)); err != nil {
		return err
	}
	return output.WriteFiles(result.Files, result.Inputs)
}

// foreignImages reports the user's files that have the names of prep-level's new
// images. The level that -o replaces is the record of those that it wrote before.
func (s *session) foreignImages(result *compiler.PrepResult) (problems diag.List) {
	files, last := source.New(s.fs, nil), len(result.Files)-1
	for _, img := range result.Files[:last] {
		if _, err := fs.Lstat(s.fs, img.Path); err != nil {
			continue
		}
		old := files.Read(img.Path).Data
		size, _, err := image.DecodeConfig(bytes.NewReader(old))
		var level any
		_ = json.Unmarshal(files.Read(result.Files[last].Path).Data, &level) // what is no level names no image
		if !bytes.Equal(old, img.Data) && (err != nil || !namesImage(level, path.Base(img.Path), size)) {
			d := diag.New(diag.FileInTheWay, diag.File(img.Path), "", "the level needs a new image of this name, and this file is not one that prep-level wrote for it")
			d.Fix = "Move or delete it, or give -o another name."
			problems = append(problems, d)
		}
	}
	return problems
}

// namesImage reports whether a JSON value holds a tileset, tile or layer with that image.
func namesImage(value any, name string, size image.Config) bool {
	children, _ := value.([]any)
	if fields, ok := value.(map[string]any); ok {
		if fields["image"] == name && fields["imagewidth"] == float64(size.Width) && fields["imageheight"] == float64(size.Height) {
			return true
		}
		children = slices.Collect(maps.Values(fields))
	}
	return slices.ContainsFunc(children, func(child any) bool { return namesImage(child, name, size) })
}
