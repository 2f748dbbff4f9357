// Package schemas holds the JSON Schemas of what tilebake reads and writes.
package schemas

import "embed"

// FS has every *.schema.json of this folder.
//
//go:embed *.schema.json
var FS embed.FS
