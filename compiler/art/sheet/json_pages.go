package sheet

import (
	"path"
	"slices"
	"strings"

	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// A page is an image, with the frames that a JSON file finds in it.
type page struct {
	*document
	frames list[jsonFrame]
	image  string
}

// pages follows a JSON sheet's references. The file's own pages come first.
type pages struct {
	documents []*document
	pages     []page
	uses      []string
	problems  diag.List
}

// Uses lists the other files that a sheet is made of, whether they are there or
// not. For a Tiled tileset, ask Tiled's reader.
func Uses(files *source.Files, name string) []string {
	if !isJSON(name) {
		return nil
	}
	return findPages(files, name).uses
}

func findPages(files *source.Files, name string) (found pages) {
	seen := map[string]bool{name: true}
	follow := func(d *document, ref located[string], what string) (file string, isNew bool) {
		match := find(files, path.Dir(d.text.Path), ref.value)
		switch {
		case !match.Found:
			found.problems.Add(diag.MissingFile, d.at(ref.offset), "", "the %s %q is not there", what, ref.value)
		case match.Recased:
			found.problems.Add(diag.LetterCase, d.at(ref.offset), "", "%q is really named %q", ref.value, path.Base(match.Path))
		case match.Absolute:
			found.problems.Add(diag.UnportablePath, d.at(ref.offset), "", "%q is an absolute path", ref.value)
		}
		if isNew = !seen[match.Path]; isNew {
			seen[match.Path], found.uses = true, append(found.uses, match.Path)
		}
		return match.Path, isNew && match.Found
	}
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		d := loadDocument(files, queue[0])
		if found.problems.Extend(d.problems); d.problems != nil {
			continue
		}
		found.documents = append(found.documents, d)
		own := slices.Clone(d.Textures)
		if d.Frames != nil {
			own = append(own, located[jsonPage]{value: jsonPage{Image: d.Meta.Image, Frames: d.Frames}})
		}
		for _, p := range own {
			ref := p.value.Image
			if ref.value == "" { // Aseprite names no image if it was exported by another command
				ref.value = strings.TrimSuffix(path.Base(queue[0]), path.Ext(queue[0])) + ".png"
			}
			image, _ := follow(d, ref, "image")
			found.pages = append(found.pages, page{d, p.value.Frames, image})
		}
		for _, ref := range d.Meta.Related {
			if file, isNew := follow(d, ref, "page"); isNew {
				queue = append(queue, file)
			}
		}
	}
	return found
}

// find looks beside the sheet too, since Aseprite has written the image's path
// as it was on the artist's machine, or as it was typed in another folder.
func find(files *source.Files, dir, ref string) source.Match {
	match := files.Find(dir, ref)
	if match.Absolute || !match.Found {
		if beside := files.Find(dir, ref[strings.LastIndexAny(ref, `/\`)+1:]); beside.Found {
			return beside
		}
	}
	return match
}
