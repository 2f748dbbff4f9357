package formats

import (
	"path"
	"strings"

	"tilebake/bundle"
	"tilebake/compiler/diag"
	"tilebake/compiler/scene"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// Image reads the header of the image that a reference names. It keeps any problem for those who draw it.
func (b *Build) Image(ref string, at diag.Pos) *scene.Image {
	match := b.Files.Find(path.Dir(at.Text.Path), ref)
	if !match.Found {
		img := &scene.Image{Path: match.Path, NamedAt: at, At: diag.File(match.Path)}
		img.Problems.Add(diag.MissingFile, at, "", "the image %q is not there", ref)
		return img
	}
	img := b.ImageOf(b.Files.Read(match.Path), diag.File(match.Path))
	img.Path, img.NamedAt = match.Path, at
	return img
}

// ImageOf is Image for content that has been found, such as an image inside a map.
func (b *Build) ImageOf(file *source.File, at diag.Pos) *scene.Image {
	img := &scene.Image{NamedAt: at, At: at, Problems: file.Problems, Lossy: b.IsLossy != nil && b.IsLossy(at.Text.Path)}
	if img.Problems != nil {
		return img
	}
	header, problems := pixels.Check(file.Data, at)
	img.Problems = problems
	if problems == nil {
		img.Header, img.Data, img.Hash = header, file.Data, file.Hash
	}
	return img
}

// FileProperty gives a property that names a file the name that the file has on the device.
// One that names a level becomes a string. where describes the property's owner.
func (b *Build) FileProperty(ref string, at diag.Pos, where func() string, problems *diag.List) bundle.Property {
	asTyped := bundle.Property{Type: "file", Value: ref}
	if ref == "" || ref == "." || strings.HasPrefix(ref, "pkg:") || strings.Contains(ref, "://") {
		return asTyped
	}
	match := b.Follow(ref, at, problems)
	if !match.Found || b.Target == nil {
		return asTyped
	}
	target, isLevel, problem := b.Target(at.Text.Path, match.Path)
	if problem != "" {
		problems.Add(diag.BrokenLink, at, where(), "%q %s", ref, problem)
	}
	switch {
	case target == "":
		return asTyped
	case isLevel:
		return bundle.Property{Type: "string", Value: target}
	}
	return bundle.Property{Type: "file", Value: target}
}
