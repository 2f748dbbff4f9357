package diskcache

import (
	"fmt"
	"os"
	"path/filepath"
	"runtime/debug"
	"strings"
	"sync"
)

// Variable names the environment variable that moves the user's cache. Set to Off, it switches the cache off.
const (
	Variable = "TILEBAKE_CACHE"
	Off      = "off"
)

// UserDir returns the folder of the user's cache, or "" for none.
func UserDir() string {
	if dir := os.Getenv(Variable); dir == Off {
		return ""
	} else if dir != "" {
		return dir
	}
	dir, err := os.UserCacheDir()
	if err != nil {
		return ""
	}
	return filepath.Join(dir, "tilebake")
}

// program tells this tilebake from any other, whose conversions may give other bytes.
var program = sync.OnceValue(func() string {
	build, ok := debug.ReadBuildInfo()
	if ok && strings.HasPrefix(build.Main.Version, "v") && !strings.HasSuffix(build.Main.Version, "+dirty") {
		return build.String()
	}
	// No version names the code that this was built from. Some installers give every file the same date, so the size counts too.
	path, _ := os.Executable()
	if file, err := os.Stat(path); err == nil {
		return fmt.Sprint(path, file.ModTime().UTC(), file.Size(), build)
	}
	return path
})
