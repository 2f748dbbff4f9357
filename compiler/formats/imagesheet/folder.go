package imagesheet

import (
	"image"
	"maps"
	"path"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"

	"tilebake/compiler/art/sheet"
	"tilebake/compiler/config"
	"tilebake/compiler/formats"
	"tilebake/compiler/support/source"
	"tilebake/internal/base/parallel"
)

// Folders claims the folders that "sprites" names. Each is one sheet, whose subfolders are its clips.
func Folders(p *formats.Project, names []string) (claims []formats.Claim) {
	if !slices.ContainsFunc(p.Config.Sprites, func(entry config.Sprites) bool { return entry.Folders != nil }) {
		return nil
	}
	images := map[string][]string{} // below each folder inside a bundle
	for _, name := range names {
		if !formats.IsImageName(name) {
			continue
		}
		bundleDir := p.BundleOf(name)
		for dir := path.Dir(name); dir != bundleDir && dir != "."; dir = path.Dir(dir) {
			images[dir] = append(images[dir], name)
		}
	}
	globs := config.NewIndex(p.Config.Sprites, func(entry config.Sprites) []string { return entry.Folders })
	for _, dir := range slices.Sorted(maps.Keys(images)) {
		entries := globs.Files(source.Relative(p.Root, dir))
		if parent := path.Dir(dir); parent != p.BundleOf(dir) { // of the folders that an entry matches, the outermost is the sheet
			outer := globs.Files(source.Relative(p.Root, parent))
			entries = slices.DeleteFunc(entries, func(entry int) bool { return slices.Contains(outer, entry) })
		}
		if len(entries) == 0 {
			continue
		}
		frames, entry := images[dir], slices.Max(entries)
		sortNaturally(frames)
		// An image that a later entry names is also a sheet by itself.
		parts := slices.DeleteFunc(slices.Clone(frames), func(name string) bool { return p.Globs.Sprites.Last(source.Relative(p.Root, name)) > entry })
		read := func(*formats.Build) *sheet.Sheet {
			return sheet.Build(p.Files, dir, p.Config.Sprites[entry], func(b *sheet.Builder) { fill(b, frames) })
		}
		claims = append(claims, formats.Claim{Path: dir, IsFolder: true, Why: formats.WhySheet, Uses: frames, Parts: parts, Art: []formats.Art{{ReadSheet: read}}})
	}
	return claims
}

func fill(b *sheet.Builder, names []string) {
	if !b.Within("frames", len(names), sheet.MaxFrames) {
		return
	}
	pictures := parallel.Map(names, func(name string) *picture { return look(b.Files.Read(name)) })
	for _, p := range pictures {
		b.Problems.Extend(p.problems)
		b.Spend(image.Pt(p.size.X*len(p.frames), p.size.Y))
	}
	byFolder := map[string][]int{}
	for len(pictures) > 0 && !b.Failed() {
		batch := nextBatch(pictures)
		pictures = pictures[len(batch):]
		if b.Entry.Frame == nil {
			parallel.For(len(batch), func(i int) { batch[i].trimStill() })
		}
		for _, p := range batch {
			name, _ := source.Within(b.Path, p.path)
			name = norm.NFC.String(name) // macOS stores accents decomposed
			frames := p.addTo(b, name)
			if len(frames) > 1 { // it is animated, or the entry cuts it into a grid
				b.AddLoop(formats.WithoutExtension(name), frames)
			}
			if len(frames) == 1 || strings.Contains(name, "/") {
				byFolder[path.Dir(name)] = append(byFolder[path.Dir(name)], frames...)
			}
		}
	}
	for _, dir := range slices.Sorted(maps.Keys(byFolder)) {
		if dir != "." {
			b.AddLoop(dir, byFolder[dir])
		}
	}
	b.AddNumberedClips(byFolder["."])
}

// nextBatch takes as many pictures as are decoded at once.
func nextBatch(pictures []*picture) []*picture {
	const batchPixels = 1 << 20
	count := 0
	for held := 0; count < len(pictures) && held < batchPixels; count++ {
		held += pictures[count].size.X * pictures[count].size.Y
	}
	return pictures[:count]
}
