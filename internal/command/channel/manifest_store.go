package channel

import (
	"bytes"
	"fmt"
	"image"
	_ "image/jpeg" // for Decode
	_ "image/png"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"tilebake/compiler/diag"
)

// checkForStore warns of what a Roku installs, but Roku's store refuses.
func (p *Package) checkForStore(m *manifest, byPath index, code []codeFile) {
	p.checkEntries(m)
	p.checkStrayFiles()
	uses := p.checkScripts(m, code)
	missing := p.checkImages(m, byPath)
	need := func(has bool, what string) {
		if !has {
			missing = append(missing, what)
		}
	}
	sceneGraphVersion, _ := strconv.ParseFloat(m.keys["rsg_version"].value, 64) // 0 if there is none
	need(sceneGraphVersion >= 1.3, "rsg_version=1.3")
	need(m.keys["game"].value == "1" || !uses[`"roscreen"`], "game=1")
	need(m.keys["supports_input_launch"].value == "1", "supports_input_launch=1")
	need(uses[`"roinput"`], "an roInput that takes deep links")
	need(uses[`"roappmemorymonitor"`] && uses["enablememorywarningevent"], "an roAppMemoryMonitor that calls EnableMemoryWarningEvent")
	if missing != nil {
		p.Diagnostics.Add(diag.ManifestForStore, diag.File(m.text.Path), "", "to be published, the channel needs %s", strings.Join(missing, ", "))
	}
}

func (p *Package) checkEntries(m *manifest) {
	const tooLong = 255
	for name, attr := range m.keys {
		if length := utf8.RuneCountInString(m.lines[attr.line]); length >= tooLong {
			p.Diagnostics.Add(diag.ManifestForStore, attr.at, "", "the entry for %s has %d characters, and Roku asks for fewer than %d", name, length, tooLong)
		}
		if name == "subtitle" || name == "mm_icon_focus_sd" || strings.HasPrefix(name, "mm_icon_side_") {
			p.Diagnostics.Add(diag.ManifestForStore, attr.at, "", "Roku has deprecated %s", name)
		}
	}
	major := m.keys["major_version"]
	if version := major.value + m.keys["minor_version"].value + m.keys["build_version"].value; major.value != "" && strings.Trim(version, "0") == "" {
		p.Diagnostics.Add(diag.ManifestForStore, major.at, "", "Roku refuses the version 0.0.0")
	}
}

// A storeImage is an icon or a splash screen that the store asks for.
type storeImage struct {
	key           string
	width, height int
}

var storeImages = []storeImage{
	{"mm_icon_focus_fhd", 540, 405},
	{"mm_icon_focus_hd", 290, 218},
	{"splash_screen_fhd", 1920, 1080},
	{"splash_screen_hd", 1280, 720},
	{"splash_screen_sd", 720, 480},
}

// checkImages checks the files that the manifest names, and returns the images that it does not name.
func (p *Package) checkImages(m *manifest, byPath index) (missing []string) {
	others := maps.Clone(m.keys)
	for _, want := range storeImages {
		attr := m.keys[want.key]
		delete(others, want.key)
		if attr.value == "" {
			missing = append(missing, fmt.Sprintf("%s (%d×%d)", want.key, want.width, want.height))
		} else if entry := byPath.resolve(attr.value); entry != nil {
			p.checkImage(attr, entry.Data, want)
		} else if !p.mayBeCompiled(attr.value) {
			p.Diagnostics.Add(diag.ManifestImage, attr.at, "", "%s is not in the zip", attr.value)
		}
	}
	for _, attr := range others {
		p.checkAddress(attr.at, attr.value, byPath)
	}
	return missing
}

func (p *Package) checkImage(attr attribute, data []byte, want storeImage) {
	switch got, format, err := image.DecodeConfig(bytes.NewReader(data)); {
	case err != nil:
		p.Diagnostics.Add(diag.ManifestImage, attr.at, "", "%s is not a PNG or JPEG image", attr.value)
	case !slices.Contains([]string{"png", "jpeg"}, format):
		p.Diagnostics.Add(diag.ManifestForStore, attr.at, "", "%s is a %s image, and Roku asks for PNG or JPEG", want.key, strings.ToUpper(format))
	case got.Width != want.width || got.Height != want.height:
		p.Diagnostics.Add(diag.ManifestForStore, attr.at, "", "%s is %d×%d, and Roku asks for %d×%d", want.key, got.Width, got.Height, want.width, want.height)
	case strings.HasPrefix(want.key, "mm_icon") && format == "png" && hasTransparency(data):
		p.Diagnostics.Add(diag.ManifestForStore, attr.at, "", "%s has transparent pixels, and Roku asks for an opaque icon", want.key)
	}
}

func hasTransparency(data []byte) bool {
	decoded, _, _ := image.Decode(bytes.NewReader(data))
	img, ok := decoded.(interface{ Opaque() bool })
	return ok && !img.Opaque()
}
