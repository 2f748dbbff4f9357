package diag

// Problems in tilebake.json, and breaches of the rules that it sets.
const (
	BadConfig Code = "bad-config"
)

var ruleCodes = []Entry{
	{BadConfig, Error, "tilebake.json cannot be read, or has a value that is not allowed.", "Correct it; docs/config.md lists every key."},
}
