package diag

// Problems in the tree, in Tiled's files and in what they draw.
const (
	Unreadable       Code = "unreadable"
	BadSyntax        Code = "bad-syntax"
	MergeConflict    Code = "merge-conflict"
	LFSPointer       Code = "lfs-pointer"
	OverLimit        Code = "over-limit"
	TooManyProblems  Code = "too-many-problems"
	NoLevels         Code = "no-levels"
	OutsideBundle    Code = "outside-bundle"
	UnmatchedExclude Code = "unmatched-exclude"
	ShipExcluded     Code = "ship-excluded"
	UnmatchedShip    Code = "unmatched-ship"
	NameClash        Code = "name-clash"

	WrongFileType  Code = "wrong-file-type"
	BadValue       Code = "bad-value"
	OldProject     Code = "old-project"
	BadCellData    Code = "bad-cell-data"
	NotOrthogonal  Code = "not-orthogonal"
	UnknownTile    Code = "unknown-tile"
	TemplateCycle  Code = "template-cycle"
	ArrayGap       Code = "array-gap"
	BadImage       Code = "bad-image"
	MissingFile    Code = "missing-file"
	BrokenLink     Code = "broken-link"
	MissingObject  Code = "missing-object"
	LetterCase     Code = "letter-case"
	UnportablePath Code = "unportable-path"
	ColumnsChanged Code = "columns-changed"

	DuplicateLayer    Code = "duplicate-layer"
	MixedSolidity     Code = "mixed-solidity"
	DoubtfulProperty  Code = "doubtful-property"
	DuplicateObjectID Code = "duplicate-object-id"
	MissingObjectID   Code = "missing-object-id"
	BlendMode         Code = "blend-mode"
	ScaledEntities    Code = "scaled-entities"
	ParallaxOrigin    Code = "parallax-origin"
	CellsOutsideMap   Code = "cells-outside-map"
	UnmatchedKeep     Code = "unmatched-keep"
	UnmatchedTiles    Code = "unmatched-tiles"
	AtlasOverflow     Code = "atlas-overflow"
	NoPreparedJSON    Code = "no-prepared-json"

	LayerGrid     Code = "layer-grid"
	Hs2dLoss      Code = "hs2d-loss"
	UnusedTileset Code = "unused-tileset"
	NeedsOutput   Code = "needs-output"
)

var mapCodes = []Entry{
	{Unreadable, Error, "A file or folder cannot be read.", "Check that it exists and that you may read it."},
	{BadSyntax, Error, "A map's file is cut short, or is not well-formed XML or JSON.", "Save it again from the editor, or restore it from version control."},
	{MergeConflict, Error, "A file has merge-conflict markers.", "Finish the merge, then check that the editor opens the file."},
	{LFSPointer, Error, "A file is a Git LFS pointer, not the content that it stands for.", "Run `git lfs pull`."},
	{OverLimit, Error, "The input is past one of the limits in docs/limits.md.", "Make it smaller, or split it."},
	{TooManyProblems, Warning, "A file has more problems than are worth listing.", "Fix those listed, and run again."},
	{NoLevels, Error, "A folder has no map, no asset-bundles folder and no manifest.", "Name a project or a folder of maps, or start one with `tilebake init`."},
	{OutsideBundle, Warning, "A file or folder in asset-bundles is in no bundle, so it does not ship.", "Move it into a bundle's folder, or list it under \"bundles\" or \"exclude\" in tilebake.json."},
	{UnmatchedExclude, Warning, "A glob under \"exclude\" in tilebake.json has no effect, so files may ship that should not.", "Correct or remove it. Globs start from the project's folder, not the bundle's."},
	{ShipExcluded, Warning, "Every file that a glob under \"ship\" in tilebake.json matches is also excluded, so none of them ships.", "Make an exception: add the glob, after a \"!\", to the end of \"exclude\"."},
	{UnmatchedShip, Warning, "A glob under \"ship\" in tilebake.json matches no file, so the game may lack one.", "Correct it. Globs start from the project's folder, not the bundle's."},
	{NameClash, Error, "Two files would get the same level id or output path. A Roku ignores letter case.", "Rename or delete one, or leave one out with \"exclude\" in tilebake.json."},

	{WrongFileType, Error, "A file is not the map, tileset or template that it is used as.", "Point to the right file, or leave this one out with \"exclude\" in tilebake.json."},
	{BadValue, Error, "An attribute or property has a value that its type does not allow.", "Correct the value, in the editor or in the file."},
	{OldProject, Error, "An LDtk project is older than LDtk 1.0.", "Open it in a current LDtk, and save it."},
	{BadCellData, Error, "A tile layer's data cannot be decoded, or has the wrong length.", "Save the map again from the editor, or restore it from version control."},
	{NotOrthogonal, Error, "The build is for Hs2d, which cannot load an isometric, staggered, hexagonal or oblique map.", "Build it for tilebake's own runtime, or leave it out with \"exclude\" in tilebake.json."},
	{UnknownTile, Error, "A cell, object or animation frame names a tile that no tileset has.", "Erase or replace it, or restore the tile to its tileset."},
	{TemplateCycle, Error, "A template or class contains itself, directly or through others.", "Take one link out of the cycle."},
	{ArrayGap, Error, "Properties named name[0], name[1] and so on do not make one whole array.", "Number them from 0 with no gaps, and give no other property the bare name."},
	{BadImage, Error, "An image is damaged, or is not PNG, JPEG, GIF, BMP, WebP or an Aseprite file.", "Export it again, as PNG."},
	{MissingFile, Error, "A tileset, template, image or level file that the level needs is not there.", "Add the file, or correct the path in the editor."},
	{BrokenLink, Warning, "A map or a world refers to a file that is missing or does not ship. No level's picture needs that file.", "Add the file, correct the path in the editor, or remove the reference."},
	{MissingObject, Warning, "An object property names an object that the map does not have.", "Pick the object again, or clear the property."},
	{LetterCase, Warning, "A path differs from its file's name in letter case, so an editor finds it only on some systems.", "Make the path and the name agree."},
	{UnportablePath, Warning, "A path is absolute or leaves the repository, so the project builds on one machine only.", "Move the file into the repository, and pick it again in the editor."},
	{ColumnsChanged, Warning, "A tileset's image has gained or lost columns since the tileset was saved, so its tile ids have shifted.", "Open the map in Tiled, let it adjust the tiles, and save."},

	{DuplicateLayer, Warning, "Layers have the same name, and games find layers by name.", "Give each layer a name of its own."},
	{MixedSolidity, Warning, "A layer uses one tileset that has \"solid\" properties and a second that has none, so no tile of the second is solid.", "Give a tile of the second tileset a \"solid\" property, true or false."},
	{ParallaxOrigin, Warning, "The map has a parallax origin, which Tiled 1.11 and later apply the other way round from Tiled's manual and the game.", "Set the map's parallax origin to 0, 0, and place the layers with their offsets."},
	{ScaledEntities, Warning, "LDtk scales an entity layer for its parallax, and the game does not.", "Turn off the layer's parallax scaling."},
	{DoubtfulProperty, Warning, "A property looks like solid, oneWay or spawn, but its spelling or its value keeps it from having that effect.", "Spell it exactly so, and make solid and oneWay bools."},
	{DuplicateObjectID, Warning, "Two objects of a map have the same id, perhaps after a merge, so they have the same key in saved games.", "Cut and paste one of them in Tiled, which gives it a new id."},
	{MissingObjectID, Warning, "Some objects of a map have no id, so their keys in saved games depend on their order in the layer.", "Open the map in Tiled and save it, which gives every object an id. That changes those keys, so do it before players have saved games."},
	{BlendMode, Warning, "A layer has a blend mode. A Roku has none, so it is drawn normally.", "Set the mode to Normal, and paint the effect into the art."},
	{CellsOutsideMap, Warning, "A layer has tiles outside the map, which are dropped.", "Resize the map in Tiled, or make it infinite."},
	{UnmatchedKeep, Warning, "An entry of atlas.keep in tilebake.json matches no tile of any level's tilesets.", "Correct the tileset's name or the tile ids."},
	{UnmatchedTiles, Warning, "An entry of tiles in tilebake.json matches no tile of any level's tilesets.", "Correct the tileset's name or the tile ids."},
	{AtlasOverflow, Error, "A level has more tiles, or larger ones, than its runtime can load.", "Use fewer or smaller tiles, split the level, or raise atlas.maxSize."},
	{NoPreparedJSON, Warning, "A level cannot be written as a map with one tileset. It runs all the same on tilebake's runtime.", "If you need the JSON, use fewer tiles or split the level."},

	{LayerGrid, Error, "Hs2d allows one grid size in a level, and a layer with another size would lose data if it were converted.", "Give the layers one grid size, or build for tilebake's runtime."},
	{Hs2dLoss, Warning, "Hosanna's loader ignores something that the map relies on.", "Carry it in custom properties or in the art, or build for tilebake's runtime."},
	{UnusedTileset, Warning, "prep-level dropped a tileset of which no tile is placed.", "Remove it from the map in Tiled."},
	{NeedsOutput, Error, "prep-level must write a new atlas, and has no folder for it.", "Pass -o FILE; the atlas is written beside it."},
}
