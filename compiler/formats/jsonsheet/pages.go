package jsonsheet

import (
	"path"
	"slices"

	"tilebake/compiler/art/page"
	"tilebake/compiler/diag"
	"tilebake/compiler/support/source"
)

// A jsonImage is an image, with the frames that a JSON file finds in it.
type jsonImage struct {
	*document
	frames list[jsonFrame]
	image  page.Ref
}

// pages follows a JSON sheet's references. The file's own pages come first.
type pages struct {
	documents []*document
	pages     []jsonImage
	uses      []string
	problems  diag.List
}

func findPages(files *source.Files, name string) (found pages) {
	seen := map[string]bool{name: true}
	use := func(file string) (isNew bool) {
		if seen[file] {
			return false
		}
		seen[file] = true
		found.uses = append(found.uses, file)
		return true
	}
	followed := map[[2]string]bool{} // every page lists all the others
	for queue := []string{name}; len(queue) > 0; queue = queue[1:] {
		d := loadDocument(files, queue[0])
		if d.problems != nil {
			found.problems.Extend(d.problems)
			continue
		}
		found.documents = append(found.documents, d)
		own := slices.Clone(d.Textures)
		if d.Frames != nil {
			own = append(own, located[jsonPage]{value: jsonPage{Image: d.Meta.Image, Size: d.Meta.Size, Frames: d.Frames}})
		}
		for _, p := range own {
			ref := page.Ref{File: p.value.Image.value, Size: p.value.Size.size(), At: d.at(p.value.Image.offset), Only: len(own) == 1, Misfit: diag.BadSheet}
			image, _ := ref.Find(files)
			use(image)
			found.pages = append(found.pages, jsonImage{d, p.value.Frames, ref})
		}
		dir := path.Dir(queue[0])
		for _, ref := range d.Meta.Related {
			if followed[[2]string{dir, ref.value}] {
				continue
			}
			followed[[2]string{dir, ref.value}] = true
			match := files.Find(dir, ref.value)
			switch {
			case !match.Found:
				found.problems.Add(diag.MissingFile, d.at(ref.offset), "", "the page %q is not there", ref.value)
			case match.Recased:
				found.problems.Add(diag.LetterCase, d.at(ref.offset), "", "%q is really named %q", ref.value, path.Base(match.Path))
			}
			if use(match.Path) && match.Found {
				queue = append(queue, match.Path)
			}
		}
	}
	return found
}
