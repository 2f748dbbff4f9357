package compiler_test

import (
	"cmp"
	"fmt"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"tilebake/compiler"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
	"tilebake/internal/command/disk"
)

const lfsPointer = "version https://git-lfs.github.com/spec/v1\noid sha256:4d7a\nsize 12345\n"

// A fault is a fixture, and what the message about it must tell.
type fault struct {
	files   files
	path    string // what is compiled, if not the folder
	prep    bool   // through prep-level
	file    string // that the message names, if not map.tmx
	excerpt string // on the line that it points to
	tells   string // in its message or place
}

func faults() map[diag.Code]fault {
	plain := simple("1 2", sheet())
	small := merge(plenty(), oneMap(simple(counting(1, 65), sheet())))
	return map[diag.Code]fault{
		diag.Unreadable:       {path: "gone", file: "gone"},
		diag.BadSyntax:        {files: oneMap(replace(plain, "</data>", "</date>")), excerpt: "</date>"},
		diag.MergeConflict:    {files: oneMap(replace(plain, "<data", "<<<<<<< HEAD\n=======\n>>>>>>> main\n<data")), excerpt: "<<<<<<<"},
		diag.LFSPointer:       {files: files{"map.tmx": plain, "sheet.png": lfsPointer}, file: "sheet.png"},
		diag.OverLimit:        {files: oneMap(tmx(1<<20, 1<<20, "", sheet(), terrain("1"))), tells: "limit"},
		diag.TooManyProblems:  {files: oneMap(tmx(1, 1, "", objects(strings.Repeat(object(`x="left"`), 500))))},
		diag.NoLevels:         {file: "game"},
		diag.OutsideBundle:    {files: files{"asset-bundles/one/a.tmx": tmx(1, 1, ""), "asset-bundles/map.tmx": tmx(1, 1, "")}},
		diag.UnmatchedExclude: {files: merge(oneMap(plain), withConfig(`{"exclude": ["drafts"]}`)), file: "tilebake.json", tells: "drafts"},
		diag.ShipExcluded:     {files: merge(oneMap(plain), files{"a.txt": "", "tilebake.json": `{"exclude": ["*.txt"], "ship": ["a.txt"]}`}), file: "tilebake.json", tells: "*.txt"},
		diag.UnmatchedShip:    {files: merge(oneMap(plain), withConfig(`{"ship": ["art/font.png"]}`)), file: "tilebake.json", tells: "art/font.png"},
		diag.NameClash:        {files: files{"Map.tmj": tmj(`"type": "map"`, ""), "map.tmx": plain}, tells: "Map.tmj"},

		diag.WrongFileType:  {files: oneMap(sheet())},
		diag.BadValue:       {files: oneMap(tmx(1, 1, "", properties("hp:int=lots"))), excerpt: "lots", tells: "hp"},
		diag.OldProject:     {files: files{"a.ldtk": `{"jsonVersion": "0.9.3"}`}, file: "a.ldtk", excerpt: "0.9.3", tells: "1.0"},
		diag.LayerGrid:      {files: merge(changedCave(withGrid(4)), forHs2d()), file: "game.ldtk", tells: "terrain"},
		diag.ScaledEntities: {files: changedCave(withScaledEntities), file: "game.ldtk", tells: "things"},
		diag.BadCellData:    {files: oneMap(replace(plain, "1,2", "1")), excerpt: "<data", tells: "terrain"},
		diag.NotOrthogonal:  {files: oneMap(replace(plain, "orthogonal", "isometric")), prep: true, excerpt: "<map", tells: "isometric"},
		diag.UnknownTile:    {files: oneMap(simple("1 1 1 / 1 1 99", sheet())), tells: "2, 1"},
		diag.TemplateCycle:  {files: templateCycle(), file: "b.tx", excerpt: "a.tx", tells: "a.tx"},
		diag.ArrayGap:       {files: oneMap(tmx(1, 1, "", objects(object(`id="7"`, properties("a[0]=", "a[2]="))))), excerpt: "a[2]", tells: "7"},
		diag.BadImage:       {files: files{"map.tmx": plain, "sheet.png": artPNG(16, 8, 1)[:60]}, file: "sheet.png"},
		diag.MissingFile:    {files: oneMap(simple("1", `<tileset firstgid="1" source="gone.tsx"/>`)), excerpt: "gone.tsx", tells: "gone.tsx"},
		diag.BrokenLink:     {files: oneMap(tmx(1, 1, "", properties("tune:file=gone.mp3"))), excerpt: "gone.mp3", tells: "gone.mp3"},
		diag.MissingObject:  {files: oneMap(tmx(1, 1, "", properties("boss:object=42"))), tells: "boss"},
		diag.LetterCase:     {files: oneMap(replace(plain, "sheet.png", "SHEET.png")), excerpt: "SHEET", tells: "sheet.png"},
		diag.UnportablePath: {files: files{"repo/.git/HEAD": "", "repo/map.tmx": replace(plain, "sheet.png", "../sheet.png")}, path: "repo", excerpt: "../sheet.png"},
		diag.ColumnsChanged: {files: oneMap(replace(simple("1", tileset(1, "sheet", 4, 4, `columns="3"`)), "<image", `<image width="12"`)), tells: "sheet"},

		diag.DuplicateLayer:    {files: oneMap(tmx(1, 1, "", sheet(), terrain("1"), layer("terrain", `id="2"`, "2"))), excerpt: `id="2"`, tells: "terrain"},
		diag.MixedSolidity:     {files: oneMap(simple("1 11", sheet(solid(0, ":bool=true")), tall())), excerpt: "terrain", tells: "tall"},
		diag.ParallaxOrigin:    {files: oneMap(tmx(1, 1, `parallaxoriginx="8"`, sheet(), layer("far", `parallaxx="0"`, "1"))), excerpt: "<map", tells: "far"},
		diag.BlendMode:         {files: oneMap(tmx(1, 1, "", sheet(), layer("glow", `mode="add"`, "1"))), excerpt: "glow", tells: "add"},
		diag.DoubtfulProperty:  {files: oneMap(simple("1", sheet(tile(0, properties("Solid=true"))))), excerpt: "Solid", tells: `only "solid"`},
		diag.DuplicateObjectID: {files: oneMap(tmx(1, 1, "", objects(`<object id="5"/>`, `<object id="5" name="door"/>`))), excerpt: "door", tells: "object 5"},
		diag.MissingObjectID:   {files: oneMap(tmx(1, 1, "", objects(`<object name="door"/>`))), excerpt: "door", tells: "no id"},
		diag.CellsOutsideMap:   {files: oneMap(tmx(1, 1, "", sheet(), terrain("1 2"))), tells: "terrain"},
		diag.UnmatchedTiles:    {files: merge(oneMap(plain), withConfig(`{"tiles": [{"tileset": "shete", "properties": {}}]}`)), file: "tilebake.json", tells: "shete"},
		diag.UnmatchedKeep:     {files: merge(oneMap(plain), withConfig(`{"atlas": {"keep": [{"tileset": "shete"}]}}`)), file: "tilebake.json", tells: "shete"},
		diag.AtlasOverflow:     {files: merge(small, withConfig(`{"runtime": "hs2d", "atlas": {"maxSize": 32}}`)), tells: "sheet"},
		diag.NoPreparedJSON:    {files: merge(small, withConfig(`{"atlas": {"maxSize": 32}}`))},

		diag.Hs2dLoss:      {files: merge(oneMap(tmx(1, 1, "", objects(object(`id="7" rotation="5"`)))), forHs2d()), excerpt: "rotation", tells: "rotation"},
		diag.UnusedTileset: {files: oneMap(simple("1", sheet(), tall())), prep: true, excerpt: "tall", tells: "tall"},
		diag.NeedsOutput:   {files: oneMap(simple("1h", sheet())), prep: true},
	}
}

func templateCycle() files {
	return files{
		"map.tmx": tmx(1, 1, "", objects(object(`template="a.tx"`))),
		"a.tx":    element("template", "", object(`template="b.tx"`)),
		"b.tx":    element("template", "", object(`template="a.tx"`)),
	}
}

func TestEveryCodeHasAFixture(t *testing.T) {
	t.Parallel()
	for _, entry := range diag.MissingFile.Section() {
		t.Run(string(entry.Code), func(t *testing.T) {
			f, ok := faults()[entry.Code]
			if !ok {
				t.Fatal("no fixture")
			}
			dir := folder(t, withArt(f.files))
			b := attempt(t, filepath.Join(dir, f.path))
			diagnostics, output := b.Diagnostics, b.Files
			if f.prep {
				result := compiler.PrepLevel(compiler.PrepOptions{FS: disk.FS{}, Map: source.Path(dir) + "/map.tmx"})
				diagnostics, output = result.Diagnostics, result.Files
			}
			equal(t, "nothing is output", len(output) == 0, diagnostics.HasErrors())
			if !slices.ContainsFunc(diagnostics, func(d diag.Diagnostic) bool {
				return d.Code == entry.Code && d.Fix != "" && path.Base(d.File) == cmp.Or(f.file, "map.tmx") &&
					strings.Contains(d.Excerpt, f.excerpt) && strings.Contains(d.Message+" "+d.Where, f.tells)
			}) {
				t.Errorf("want a message in %q, at %q, that tells %q; got:\n%s", cmp.Or(f.file, "map.tmx"), f.excerpt, f.tells, listing(diagnostics))
			}
		})
	}
}

func TestAllProblemsAreReportedInOrderAndInPlace(t *testing.T) {
	t.Parallel()
	b := attempt(t, folder(t, withArt(files{
		"b.tmx":    "\ufeff" + strings.ReplaceAll(tmx(1, 1, "", "<!-- é --> "+`<properties><property name="é" type="int" value="x"/>`+"\n"+`<property name="f" type="float" value="y"/></properties>`), "\n", "\r\n"),
		"a.tmj":    "{\n\"type\": \"map\",\n  oops}",
		"good.tmx": simple("1", sheet()),
	})))
	var got []string
	for _, d := range b.Diagnostics {
		got = append(got, fmt.Sprintf("%s:%d:%d %s", path.Base(d.File), d.Line, d.Column, d.Code))
	}
	equal(t, "places", got, []string{"a.tmj:3:3 bad-syntax", "b.tmx:2:24 bad-value", "b.tmx:3:1 bad-value"})
	equal(t, "files", len(b.Files), 0)
}

// A file that is cut anywhere is an error that names it, and never an asset.
func TestCutFiles(t *testing.T) {
	t.Parallel()
	const opening = `{ "compressionlevel":-1,` // before that, it could be any JSON
	game := merge(cleanGame(), files{"maps/three.json": opening + `"height":1, "infinite":false, "layers":[], "orientation":"orthogonal",
		"tileheight":4, "tilewidth":4, "type":"map", "width":1}`})
	for name, content := range game {
		whole := strings.TrimSpace(content)
		if path.Ext(name) == ".png" {
			whole = whole[:len(whole)-12] // the last chunk holds nothing
		}
		for cut := range len(whole) {
			if path.Ext(name) == ".json" && cut < len(opening) {
				continue
			}
			result := compileInMemory(merge(game, files{name: whole[:cut]}))
			if !slices.ContainsFunc(result.Diagnostics, func(d diag.Diagnostic) bool { return d.Severity == diag.Error && d.File == "game/"+name }) {
				t.Errorf("%s, cut after %q:\n%s", name, whole[max(cut-20, 0):cut], listing(result.Diagnostics))
				break
			}
		}
	}
}
