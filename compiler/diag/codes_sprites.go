package diag

// Problems in sprite sheets.
const (
	BadSheet           Code = "bad-sheet"
	UnknownSheetFormat Code = "unknown-sheet-format"
	UnknownLayer       Code = "unknown-layer"
	BadClip            Code = "bad-clip"
	RepeatedTag        Code = "repeated-tag"
	AmbiguousExport    Code = "ambiguous-export"
	OffGrid            Code = "off-grid"
)

var spriteCodes = []Entry{
	{BadSheet, Error, "A file that \"sprites\" in tilebake.json names is damaged, does not fit its image, or has something that tilebake cannot draw.", "Export it again, or narrow the entry's globs. docs/sprites.md lists what a sheet may be."},
	{UnknownSheetFormat, Error, "A file that \"sprites\" names is not in a format that tilebake reads.", "Export it as JSON (hash or array), Sparrow XML or a libGDX atlas. If it is no sheet, narrow the entry's globs."},
	{UnknownLayer, Error, "An entry under \"sprites\" lists a layer that its Aseprite file does not have.", "Correct the name, or give this file an entry of its own, later in \"sprites\"."},
	{BadClip, Error, "A clip names a frame that its sheet does not have.", "Correct the clip; frames count from 0. Or give this file an entry of its own, later in \"sprites\"."},
	{AmbiguousExport, Error, "A sheet from Aseprite holds only some of a file's frames, or several files, and its frames' names do not show which frames belong to a tag or a slice.", "Export it with --filename-format '{title} #{tag} {tagframe}' and without --frame-range. Or list each such tag's frames under \"clips\"."},
	{RepeatedTag, Warning, "Clips of one sheet have the same name, so the game can play only the first.", "Give each tag or tile a name of its own."},
	{OffGrid, Warning, "A sheet has pixels that lie in no whole frame of its grid, and so do not ship.", "Correct the entry's frame, margin or spacing, or give this file an entry of its own, later in \"sprites\"."},
}
