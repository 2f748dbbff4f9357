package cli

import (
	_ "embed"
	"runtime/debug"
	"strings"
)

// nextVersion is the version that this source will be released as.
//
//go:embed version.txt
var nextVersion string

// releasedVersion is set by scripts/release, through the linker.
var releasedVersion string

// version names a release. For any other build it names the next release, and
// the commit if the Go toolchain recorded one.
func version() string {
	if releasedVersion != "" {
		return releasedVersion
	}
	name := strings.TrimSpace(nextVersion) + "-dev"
	if info, ok := debug.ReadBuildInfo(); ok {
		for _, setting := range info.Settings {
			if setting.Key == "vcs.revision" {
				return name + ".g" + setting.Value[:min(len(setting.Value), 7)]
			}
		}
	}
	return name
}
