// Package libgdx parses libGDX's texture atlases, in both their old form and the shorter one of version 1.9.13.
//
// An atlas is a list of pages, with an empty line between them. A page is its image's name,
// followed by its regions' names. Each name may be followed by lines of the form "key: values".
package libgdx

import (
	"cmp"
	"errors"
	"fmt"
	"image"
	"regexp"
	"strconv"
	"strings"

	"tilebake/compiler/art/page"
	"tilebake/compiler/art/sheet"
	"tilebake/compiler/diag"
	"tilebake/compiler/formats"
	"tilebake/compiler/formats/atlas"
	"tilebake/compiler/support/pixels"
)

var marks = regexp.MustCompile(`(?m)^\s*((xy|bounds) ?: ?\d+ ?,|filter ?: ?(Nearest|Linear|MipMap))`)

// Format is for package atlas.
var Format = atlas.Format{
	Recognises: func(text *diag.Text) bool { return marks.MatchString(text.Body) },
	Parse:      parse,
}

// An item is a page or a region, as the file has it.
type item struct {
	name   string
	at     diag.Pos
	isPage bool
	fields map[string]string
	err    error // about the first field that is wrong
}

func parse(text *diag.Text) *atlas.Description {
	items := split(text)
	if len(items) > 2*sheet.MaxFrames {
		return atlas.Refuse(diag.OverLimit, diag.File(text.Path), "frames: more than the limit of %d", sheet.MaxFrames)
	}
	d := new(atlas.Description)
	for _, it := range items {
		if it.isPage {
			d.Pages = append(d.Pages, it.page())
		} else {
			last := &d.Pages[len(d.Pages)-1]
			last.Regions = append(last.Regions, it.region())
		}
		if it.err != nil {
			return atlas.Refuse(diag.BadSheet, it.at, "%q %v", it.name, it.err)
		}
	}
	return d
}

// split stops once it has more items than a sheet can have pages and frames.
func split(text *diag.Text) (items []*item) {
	offset, betweenPages := 0, true
	for line := range strings.Lines(text.Body) {
		at := diag.Pos{Text: text, Offset: offset}
		offset += len(line)
		line = strings.TrimSpace(line)
		key, value, isField := strings.Cut(line, ":")
		switch {
		case len(items) > 2*sheet.MaxFrames:
			return items
		case line == "":
			betweenPages = true
		case !isField || betweenPages && formats.IsImageName(line): // whose path may start with a drive
			items = append(items, &item{name: line, at: at, isPage: betweenPages, fields: map[string]string{}})
			betweenPages = false
		case items != nil:
			items[len(items)-1].fields[strings.TrimSpace(key)] = strings.TrimSpace(value)
		}
	}
	return items
}

// numbers returns nil for a field that is not there, or that is wrong.
func (it *item) numbers(key string, count int) (numbers []int) {
	value, isThere := it.fields[key]
	if !isThere {
		return nil
	}
	for text := range strings.SplitSeq(value, ",") {
		number, err := strconv.ParseInt(strings.TrimSpace(text), 10, 32)
		if err != nil || strings.Count(value, ",") != count-1 {
			it.err = cmp.Or(it.err, fmt.Errorf("cannot have %q as its %s", value, key))
			return nil
		}
		numbers = append(numbers, int(number))
	}
	return numbers
}

// point reads a pair that the old form has as a field of its own, and the new form as half of a field of four numbers.
func (it *item) point(oldKey, newKey string, half int) (_ image.Point, isThere bool) {
	if four := it.numbers(newKey, 4); four != nil {
		return image.Pt(four[2*half], four[2*half+1]), true
	}
	if two := it.numbers(oldKey, 2); two != nil {
		return image.Pt(two[0], two[1]), true
	}
	return image.Point{}, false
}

func (it *item) page() sheet.Page {
	size, _ := it.point("size", "", 0)
	return sheet.Page{Image: page.Ref{File: it.name, Size: size, At: it.at}, Premultiplied: it.fields["pma"] == "true"}
}

// uprights undo each value of "rotate", which is in degrees anticlockwise.
var uprights = map[string]pixels.Flip{
	"": 0, "false": 0, "0": 0,
	"true": pixels.Diagonal | pixels.Horizontal, "90": pixels.Diagonal | pixels.Horizontal,
	"180": pixels.Horizontal | pixels.Vertical,
	"270": pixels.Diagonal | pixels.Vertical,
}

func (it *item) region() sheet.Region {
	corner, hasCorner := it.point("xy", "bounds", 0)
	kept, hasSize := it.point("size", "bounds", 1) // before rotation
	if !hasCorner || !hasSize || kept.X < 0 || kept.Y < 0 {
		it.err = cmp.Or(it.err, errors.New("has no place and size"))
	}
	upright, isKnown := uprights[it.fields["rotate"]]
	if !isKnown {
		it.err = cmp.Or(it.err, fmt.Errorf("cannot have %q as its rotate", it.fields["rotate"]))
	}
	made := sheet.Region{Name: it.name, At: it.at, Rect: image.Rectangle{corner, corner.Add(kept)}, Upright: upright, Size: kept}
	if upright&pixels.Diagonal != 0 {
		made.Rect.Max = corner.Add(image.Pt(kept.Y, kept.X))
	}
	if whole, _ := it.point("orig", "offsets", 1); whole.X > 0 && whole.Y > 0 {
		fromBottom, _ := it.point("offset", "offsets", 0)
		made.Size = whole
		made.Offset = image.Pt(fromBottom.X, whole.Y-kept.Y-fromBottom.Y)
	}
	// The packer takes the number off a file's name, as in walk_3.png, and stores it as the index.
	if index := it.numbers("index", 1); index != nil && index[0] >= 0 {
		made.Name += "_" + strconv.Itoa(index[0])
	}
	return made
}
