package disk

import (
	"os"
	"path"
	"runtime"
	"strings"
)

// Spell returns a path in FS in the letter case in which the disk stores it, as far as it exists.
// Windows and macOS open "MAPS" as "maps", but tilebake compares paths as text.
func Spell(name string) string {
	dir, base := path.Dir(name), path.Base(name)
	if name == "." {
		return name
	}
	if dir == "." && runtime.GOOS == "windows" {
		return strings.ToUpper(base) // a drive's letter, which no folder lists
	}
	dir = Spell(dir)
	name = path.Join(dir, base)
	if !exists(path.Join(dir, strings.ToUpper(base))) || !exists(path.Join(dir, strings.ToLower(base))) {
		return name // this disk minds the case, or there is no such file
	}
	stored := name
	entries, _ := os.ReadDir(OSPath(dir))
	for _, entry := range entries {
		if entry.Name() == base {
			return name
		}
		if strings.EqualFold(entry.Name(), base) && exists(name) {
			stored = path.Join(dir, entry.Name())
		}
	}
	return stored
}

func exists(name string) bool {
	_, err := os.Lstat(OSPath(name))
	return err == nil
}
