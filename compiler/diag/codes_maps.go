package diag

// Problems in the tree, in Tiled's files and in what they draw.
const (
	TooManyProblems Code = "too-many-problems"
)

var mapCodes = []Entry{
	{TooManyProblems, Warning, "A file has more problems than are worth listing.", "Fix those listed, and run again."},
}
