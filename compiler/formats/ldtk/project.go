package ldtk

import (
	"path"
	"strconv"
	"strings"
	"sync"

	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/parallel"
)

// maxSide bounds a grid, a tile and an entity's picture, in pixels.
const maxSide = 1 << 14

// A project is a parsed project, with its level files.
type project struct {
	*formats.Project
	*document
	name     string
	text     *diag.Text
	problems diag.List

	grid       int // the side of the cells of every level
	layerDefs  map[int]*layerDef
	entityDefs map[int]entityDef
	worlds     []*projectWorld
	levels     []*projectLevel
	levelByIID map[string]*projectLevel

	linking  sync.Once
	tilesets map[int]*tileset // by the tileset's uid
	intGrids map[int]*tileset // by the layer's uid
}

// A projectLevel is a level, whether the project's file holds it or its own.
type projectLevel struct {
	*level   // nil if it has problems
	project  *project
	name     string // see formats.Level
	listed   *level // as the project's file has it
	listedAt diag.Pos
	file     string
	at       diag.Pos
	problems diag.List

	claimedIn string // empty if the level's file is excluded, or lies in no bundle
}

func readProject(in *formats.Project, name string) *project {
	f := load[document](in.Files, name)
	p := &project{Project: in, document: &f.content, name: name, text: f.text}
	switch version := p.Version.Value; {
	case strings.HasPrefix(version, "0."): // first, since an old format may well fail to parse
		p.problems.Add(diag.OldProject, p.at(p.Version.Offset), "", "this project was saved by LDtk %.20s, and tilebake reads those of 1.0 and later", version)
	case f.problems != nil:
		p.problems = f.problems
	case version == "":
		p.problems.Add(diag.WrongFileType, diag.File(name), "", `this is not an LDtk project: it has no "jsonVersion"`)
	}
	if p.problems != nil {
		return p
	}
	p.readDefs()
	p.listLevels()
	if p.problems.HasErrors() {
		return p
	}
	parallel.For(len(p.levels), func(i int) { p.levels[i].load() })
	p.checkReferences()
	return p
}

func (p *project) at(offset int) diag.Pos { return source.JSONPos(p.text, offset) }

func (p *project) readDefs() {
	p.layerDefs, p.entityDefs = map[int]*layerDef{}, map[int]entityDef{}
	for i, def := range p.Defs.Layers {
		p.layerDefs[def.Value.UID] = &p.Defs.Layers[i].Value
		p.checkRange(def.Offset, "the layer's grid size", def.Value.Grid, 1, maxSide)
		if max(def.Value.ParallaxX, -def.Value.ParallaxX, def.Value.ParallaxY, -def.Value.ParallaxY) > 1 {
			p.problems.Add(diag.BadValue, p.at(def.Offset), "", "the layer's parallax factors must be from -1 to 1")
		}
		if min(def.Value.PivotX, def.Value.PivotY) < 0 || max(def.Value.PivotX, def.Value.PivotY) > 1 {
			p.problems.Add(diag.BadValue, p.at(def.Offset), "", "the layer's tile pivot must be from 0 to 1")
		}
	}
	for _, def := range p.Defs.Entities {
		p.entityDefs[def.UID] = def
	}
	for _, def := range p.Defs.Tilesets {
		p.checkRange(def.Offset, "the tileset's grid size", def.Value.Grid, 1, maxSide)
		p.checkRange(def.Offset, "the tileset's spacing", def.Value.Spacing, 0, maxSide)
		p.checkRange(def.Offset, "the tileset's padding", def.Value.Padding, 0, maxSide)
		p.checkRange(def.Offset, "the tileset's columns", def.Value.Columns, 0, maxSide)
		p.checkRange(def.Offset, "the tileset's rows", def.Value.Rows, 0, maxSide)
		if def.Value.Path.Value != "" {
			p.Follow(def.Value.Path.Value, p.at(def.Value.Path.Offset), &p.problems)
		}
	}
	p.grid = p.chooseGrid()
}

func (p *project) checkRange(offset int, what string, value, low, high int) {
	if value < low || value > high {
		p.problems.Add(diag.BadValue, p.at(offset), "", "%s is %d, and must be from %d to %d", what, value, low, high)
	}
}

func (p *project) listLevels() {
	worlds := p.Worlds
	if len(worlds) == 0 {
		worlds = []world{p.world}
	}
	p.levelByIID = map[string]*projectLevel{}
	for _, from := range worlds {
		w := &projectWorld{name: formats.WithoutExtension(p.name), layout: from.Layout}
		if len(worlds) > 1 {
			w.name = p.below(w.name, from.Identifier, diag.File(p.name))
		}
		for i := range from.Levels {
			listed, at := &from.Levels[i].Value, p.at(from.Levels[i].Offset)
			l := &projectLevel{project: p, name: p.below(w.name, listed.Identifier, at), listed: listed, listedAt: at}
			w.levels = append(w.levels, l)
			p.levelByIID[listed.IID] = l
		}
		p.worlds = append(p.worlds, w)
		p.levels = append(p.levels, w.levels...)
	}
}

// below adds an identifier to a path. LDtk allows none that could lead elsewhere, but a file may have been edited.
func (p *project) below(dir, identifier string, at diag.Pos) string {
	if identifier == "" || strings.ContainsAny(identifier, `./\`) {
		p.problems.Add(diag.BadValue, at, "", "%.40q is not an identifier", identifier)
	}
	return dir + "/" + identifier
}

// load finds the level's content.
func (l *projectLevel) load() {
	p, ref := l.project, l.listed.File
	if ref.Value == "" {
		l.level = l.listed
		l.file = p.name
		l.at = l.listedAt
		return
	}
	match := p.Files.Find(path.Dir(p.name), ref.Value)
	l.file = match.Path
	if !match.Found {
		l.problems.Add(diag.MissingFile, p.at(ref.Offset), l.String(), "the level's file %q is not there", ref.Value)
		return
	}
	f := load[level](p.Files, match.Path)
	l.problems = f.problems
	switch {
	case f.problems != nil:
	case f.content.IID != l.listed.IID:
		l.problems.Add(diag.WrongFileType, p.at(ref.Offset), l.String(), "%q does not hold this level: its iid is another", ref.Value)
	default:
		l.level, l.at = &f.content, diag.Pos{Text: f.text}
	}
}

func (l *projectLevel) String() string { return "level " + strconv.Quote(l.listed.Identifier) }

// position is for the offset of something in the level's content.
func (l *projectLevel) position(offset int) diag.Pos { return source.JSONPos(l.at.Text, offset) }
