// Package ldtk is the reader of LDtk's projects. Each level becomes a scene, and each
// world a world. It runs no auto-layer rules: it draws the tiles that LDtk saved.
package ldtk

import (
	"path"
	"regexp"
	"slices"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/parallel"
)

// IsProject also knows a project that was saved as .json, by the header that LDtk writes first.
func IsProject(files *source.Files, name string) bool {
	const headerBytes = 256
	if !formats.HasExtension(name, ".json") {
		return formats.HasExtension(name, ".ldtk")
	}
	data := files.Read(name).Data
	return strings.Contains(source.Text(data[:min(len(data), headerBytes)]), `"LDtk Project JSON"`)
}

// WhySource says what one of the editor's own files is, or returns "".
func WhySource(name string) string {
	if formats.HasExtension(name, ".ldtkl") {
		return "a level file that no LDtk project lists"
	}
	return ""
}

// backupName matches the dated folders that hold backups, wherever the project keeps them, and the older backup files.
var backupName = regexp.MustCompile(`_\d{4}-\d\d-\d\d_\d\d-\d\d-\d\d[^/]*/|\.backup\.ldtk$`)

// outputFolders are those that LDtk fills, inside the folder that has the project's name.
var outputFolders = []string{"backups", "png", "simplified", "tiled"}

// Claim is the reader.
func Claim(p *formats.Project, names []string) (claims []formats.Claim) {
	if p.SingleMap && formats.HasExtension(names[0], ".ldtkl") {
		problem := diag.New(diag.WrongFileType, diag.File(names[0]), "", "this is only one level of an LDtk project; name the project's .ldtk file")
		return []formats.Claim{{Path: names[0], Problems: diag.List{problem}}}
	}
	var projects []string
	for i, is := range parallel.Map(names, func(name string) bool { return IsProject(p.Files, name) }) {
		if is {
			projects = append(projects, names[i])
		}
	}
	if projects == nil {
		return nil
	}
	isBackup := func(name string) bool { return !p.SingleMap && backupName.MatchString(source.Relative(p.Root, name)) }
	unclaimed, outputs := map[string]bool{}, map[string]string{}
	for _, name := range names {
		unclaimed[name] = true
	}
	for _, name := range projects {
		if isBackup(name) {
			claims = append(claims, formats.Claim{Path: name, Why: "a backup that LDtk made"})
			continue
		}
		claims = append(claims, readProject(p, name).claims(unclaimed)...)
		for _, folder := range outputFolders {
			outputs[path.Join(formats.WithoutExtension(name), folder)] = path.Base(name)
		}
	}
	for _, c := range claims {
		delete(unclaimed, c.Path)
	}
	for _, name := range names {
		for dir := path.Dir(name); unclaimed[name] && dir != "."; dir = path.Dir(dir) {
			if outputs[dir] != "" {
				claims = append(claims, formats.Claim{Path: name, Why: "an export or a backup of " + outputs[dir]})
				break
			}
		}
	}
	return claims
}

// claims takes the project's file, and each of its level files that is still unclaimed.
func (p *project) claims(unclaimed map[string]bool) []formats.Claim {
	own := formats.Claim{Path: p.name, Why: "an LDtk project", MayShip: true}
	if p.problems.HasErrors() {
		fail := func(*formats.Build) (*scene.Scene, diag.List) { return nil, p.problems }
		own.Levels = []formats.Level{{Name: formats.WithoutExtension(p.name), Read: fail}}
		return []formats.Claim{own}
	}
	var images []string
	for _, def := range p.Defs.Tilesets {
		images = p.appendUse(images, def.Value.Path)
	}
	own.Uses = slices.Clone(images)
	var others []formats.Claim
	for _, l := range p.levels {
		item := formats.Level{Name: l.name, Read: l.read}
		own.Uses = p.appendUse(p.appendUse(own.Uses, l.listed.File), l.listed.Image)
		switch {
		case unclaimed[l.file] && l.file != p.name:
			unclaimed[l.file] = false
			uses := p.appendUse(slices.Concat([]string{p.name}, images), l.listed.Image)
			others = append(others, formats.Claim{Path: l.file, Why: "a level of " + path.Base(p.name), MayShip: true, Uses: uses, Levels: []formats.Level{item}})
			l.claimedIn = l.file
		case l.file == p.name || p.SingleMap || l.problems != nil:
			own.Levels = append(own.Levels, item)
			l.claimedIn = p.name
		}
	}
	slices.Sort(own.Uses)
	own.Uses = slices.Compact(own.Uses)
	for _, w := range p.worlds {
		own.Worlds = append(own.Worlds, formats.World{Name: w.name, Read: w.read})
	}
	own.Problems = p.problems
	return append(others, own)
}

func (p *project) appendUse(uses []string, ref source.Located[string]) []string {
	if ref.Value == "" {
		return uses
	}
	return append(uses, p.Files.Find(path.Dir(p.name), ref.Value).Path)
}
