package formats

import (
	"path"
	"slices"
	"strings"

	"tilebake/compiler/config"
	"tilebake/compiler/config/deployconfig"
)

// HasExtension ignores the letter case of a file's name. Give extensions in lower case, with their dots.
func HasExtension(name string, extensions ...string) bool {
	return slices.Contains(extensions, strings.ToLower(path.Ext(name)))
}

// WithoutExtension is the usual Name of a file's level or world.
func WithoutExtension(name string) string { return strings.TrimSuffix(name, path.Ext(name)) }

// IsImageName reports whether a file is named as an image that a device might load.
func IsImageName(name string) bool {
	return HasExtension(name, ".png", ".jpg", ".jpeg", ".gif", ".bmp", ".webp")
}

// HasPixels reports whether a file is named as one that the compiler can decode into an image.
func HasPixels(name string) bool { return IsImageName(name) || HasExtension(name, ".aseprite", ".ase") }

// WhyIgnored says why a file or folder of this name is never read, or returns "".
// It covers tools' configs, and what editors and file managers leave about.
func WhyIgnored(name string) string {
	switch name = strings.ToLower(name); {
	case strings.HasPrefix(name, "."):
		return "its name starts with a dot"
	case HasExtension(name, ".zip"):
		return "a zip"
	case HasExtension(name, ".swp", ".bak", ".orig"), strings.HasSuffix(name, "~"), strings.HasPrefix(name, "#") && strings.HasSuffix(name, "#"):
		return "an editor's backup"
	case name == config.FileName, name == deployconfig.RokuDeploy, name == deployconfig.BSConfig:
		return "a tool's config"
	case name == "node_modules":
		return "npm's packages"
	case name == "thumbs.db", name == "desktop.ini", name == "__macosx":
		return "left by a file manager"
	}
	return ""
}
