package diskcache

import (
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"regexp"
	"slices"
)

// entryName matches an entry, or the part of one that a killed run left. Nothing else is ever removed.
var entryName = regexp.MustCompile(`^[0-9a-f]{32}(\.[0-9]+)?$`)

// IsEntry reports whether a slash-separated path is that of an entry in some cache. CI often keeps
// the cache inside the project, where it must not be taken for the project's own files.
func IsEntry(name string) bool {
	return path.Base(path.Dir(name)) == folderName && entryName.MatchString(path.Base(name))
}

// Trim removes the entries that were used longest ago, until the rest fit. Call
// it after a build; it costs nothing if that added no entry.
func (c *Cache) Trim() {
	if c == nil || !c.grown.Swap(false) {
		return
	}
	files, _ := os.ReadDir(c.dir)
	var entries []fs.FileInfo
	for _, file := range files {
		if info, err := file.Info(); err == nil && entryName.MatchString(file.Name()) {
			entries = append(entries, info)
		}
	}
	slices.SortFunc(entries, func(a, b fs.FileInfo) int { return b.ModTime().Compare(a.ModTime()) })
	var total int64
	for _, entry := range entries {
		total += entry.Size()
		if total > c.maxBytes {
			_ = os.Remove(filepath.Join(c.dir, entry.Name()))
		}
	}
}
