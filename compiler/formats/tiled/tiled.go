// Package tiled is the reader of Tiled's maps, worlds and tilesets. Package tmx parses
// each file. This package follows the references between them, so a scene has nothing left to look up.
package tiled

import (
	"bytes"
	"slices"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/tiled/tmx"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/memo"
)

// MapExtensions are those of the files that are always maps.
var MapExtensions = []string{".tmx", ".tmj"}

// A reader holds what all the maps of a project share.
type reader struct {
	*formats.Project
	classFiles []string
	projects   []project
}

// Claim is the reader.
func Claim(p *formats.Project, names []string) []formats.Claim {
	r := &reader{Project: p, classFiles: findClassFiles(p)}
	outside := slices.DeleteFunc(slices.Clone(r.classFiles), func(name string) bool { return slices.Contains(names, name) })
	claims := formats.Each(r.claimFile)(p, slices.Concat(names, outside))
	for _, c := range claims {
		if c.Levels == nil && tmx.DefinesClasses(p.Files, c.Path) && !slices.Contains(r.classFiles, c.Path) {
			r.classFiles = append(r.classFiles, c.Path)
		}
	}
	if claims != nil {
		r.projects, claims[0].Problems = readProjects(p, r.classFiles)
	}
	if p.SingleMap {
		return claims
	}
	return r.claimRules(names, claims)
}

func (r *reader) claimFile(p *formats.Project, name string) *formats.Claim {
	c := &formats.Claim{Why: WhySource(name)}
	isNamed := p.SingleMap && name == p.Names[0] && !isProjectName(name)
	switch kind := jsonKind(p.Files, name); {
	case isNamed:
		c.Why, c.Levels = "the map that was named", r.level(name)
	case IsMap(p.Files, name):
		c.Why, c.Levels = "a Tiled map", r.level(name)
	case formats.HasExtension(name, ".world"):
		return &formats.Claim{Why: "a Tiled world", Worlds: r.world(name)}
	case (kind == "tileset" || formats.HasExtension(name, ".tsx", ".tsj")) && p.SpritesFor(name) != nil:
		c.Why, c.Art = formats.WhySheet, r.sheet(name)
	case c.Why != "":
	case (kind == "tileset" || kind == "template") && bytes.Contains(p.Files.Read(name).Data, []byte(`"tiledversion"`)):
		// A game's own data can have the same keys. Without Tiled's mark, only its use makes it a source.
		c.Why = "a " + kind + " that Tiled saved"
	case tmx.DefinesClasses(p.Files, name):
		c.Why = "types exported from Tiled"
	default:
		return nil
	}
	c.Uses = tmx.Uses(p.Files, name)
	return c
}

// jsonKind says which of Tiled's files a .json is, if any. A broken one counts as a map, so that it gets an error.
func jsonKind(files *source.Files, name string) string {
	if !formats.HasExtension(name, ".json") || files.Read(name).Problems != nil || !tmx.LooksLikeTiled(files.Read(name).Data) {
		return ""
	}
	document := tmx.Load(files, name)
	if document.Type != "tileset" && document.Type != "template" && document.Problems.HasErrors() {
		return "map"
	}
	return document.Type
}

// IsMap also knows a map that was saved as .json.
func IsMap(files *source.Files, name string) bool {
	return formats.HasExtension(name, MapExtensions...) || jsonKind(files, name) == "map"
}

// WhySource says what one of the editor's own files is, or returns "".
func WhySource(name string) string {
	if isProjectName(name) || formats.HasExtension(name, ".tsx", ".tsj", ".tx", ".tj", ".tiled-session", ".world") {
		return "one of Tiled's files"
	}
	return ""
}

type linkerKey string

func (r *reader) linker(b *formats.Build) *linker {
	return memo.Get(b.Shared, linkerKey(strings.Join(r.classFiles, "\x00")), func() *linker { return &linker{Build: b, projects: r.projects} })
}

func (r *reader) level(name string) []formats.Level {
	read := func(b *formats.Build) (*scene.Scene, diag.List) {
		if !b.Watching {
			defer tmx.Forget(b.Files, name)
		}
		return r.linker(b).link(name)
	}
	return []formats.Level{{Name: formats.WithoutExtension(name), Read: read}}
}

func (r *reader) world(name string) []formats.World {
	read := func(b *formats.Build, levels formats.Levels) (bundle.World, diag.List) {
		return r.linker(b).world(name, levels)
	}
	return []formats.World{{Name: formats.WithoutExtension(name), Read: read}}
}

// Verbatim reads one map for prep-level. Its properties stay as the file has them.
func Verbatim(files *source.Files, name string) (*scene.Scene, diag.List) {
	l := linker{Build: &formats.Build{Project: &formats.Project{Files: files}}, verbatim: true}
	return l.link(name)
}
