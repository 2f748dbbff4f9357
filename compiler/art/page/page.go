// Package page finds and opens the images that the description of a sprite
// sheet or of a font names.
package page

import (
	"image"
	"path"
	"regexp"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/pixels"
	"tilebake/compiler/support/source"
)

// A Ref is what a description says of one of its images.
type Ref struct {
	File   string      // as it is written; empty if the description names none
	Size   image.Point // zero if the description does not say
	At     diag.Pos    // where the description names it
	Only   bool        // the description has no other image
	Misfit diag.Code   // the error for an image of another size

	// StillFits may accept an image of another size by its pixels. If it is nil, none is accepted.
	StillFits func(*image.NRGBA) bool
}

// Find returns the image's path, whether it is there or not.
//
// Exporters write the path as it was on the artist's machine, and people rename
// both files afterwards. So an image that is not there is looked for beside the
// description: by its name, and then by the description's own.
func (r Ref) Find(files *source.Files) (string, diag.List) {
	var problems diag.List
	dir := path.Dir(r.At.Text.Path)
	match := files.Find(dir, r.File)
	match.Found = match.Found && r.File != ""
	if match.Absolute || !match.Found {
		for _, name := range r.namesBeside() {
			beside := files.Find(dir, name)
			if beside.Found && r.fits(files, beside.Path) {
				match = beside
				break
			}
			if beside.Found && !match.Found {
				match = beside // so that Open can say what is wrong with it
			}
		}
	}
	switch {
	case !match.Found && r.File == "":
		match.Path = path.Join(dir, r.ownName()+".png")
		problems.Add(diag.MissingFile, r.At, "", "no image is named, and %q is not there", path.Base(match.Path))
	case !match.Found:
		problems.Add(diag.MissingFile, r.At, "", "the image %q is not there", r.File)
	case match.Recased && r.File != "":
		problems.Add(diag.LetterCase, r.At, "", "%q is really named %q", r.File, path.Base(match.Path))
	case match.Absolute:
		problems.Add(diag.UnportablePath, r.At, "", "%q is an absolute path", r.File)
	}
	return match.Path, problems
}

// Open finds and decodes the image. It returns nil if one of the problems is an error.
func (r Ref) Open(files *source.Files) (*image.NRGBA, diag.List) {
	name, problems := r.Find(files)
	if problems.HasErrors() {
		return nil, problems
	}
	file := files.Read(name)
	if file.Problems != nil {
		return nil, append(problems, file.Problems...)
	}
	img, damage := pixels.Open(file.Data, diag.File(name))
	if img == nil {
		return nil, append(problems, damage...)
	}
	if size := img.Rect.Size(); r.statesSize() && size != r.Size && (r.StillFits == nil || !r.StillFits(img)) {
		problems.Add(r.Misfit, r.At, "", "this describes an image of %d×%d, but %s is %d×%d", r.Size.X, r.Size.Y, path.Base(name), size.X, size.Y)
		return nil, problems
	}
	return img, problems
}

// pageNumber is how exporters end the names of several pages, as in "font_0" or "sheet-1".
var pageNumber = regexp.MustCompile(`[-_][0-9]+$`)

// namesBeside lists the names that the image may have beside its description, the likeliest first.
func (r Ref) namesBeside() (names []string) {
	base := r.File[strings.LastIndexAny(r.File, `/\`)+1:]
	extension := path.Ext(base)
	if base != "" {
		names = append(names, base)
	}
	if number := pageNumber.FindString(strings.TrimSuffix(base, extension)); number != "" {
		names = append(names, r.ownName()+number+extension)
	}
	if r.Only && extension != "" {
		names = append(names, r.ownName()+extension)
	}
	if r.Only {
		names = append(names, r.ownName()+".png")
	}
	return names
}

func (r Ref) ownName() string {
	base := path.Base(r.At.Text.Path)
	return strings.TrimSuffix(base, path.Ext(base))
}

func (r Ref) statesSize() bool { return r.Size.X > 0 && r.Size.Y > 0 }

func (r Ref) fits(files *source.Files, name string) bool {
	header, err := pixels.ReadHeader(files.Read(name).Data)
	return err == nil && (!r.statesSize() || header.Size == r.Size)
}
