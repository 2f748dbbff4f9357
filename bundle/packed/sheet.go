package packed

import (
	"cmp"
	"image"
	"slices"

	"tilebake/bundle"
)

// Positions in these rows are counted from the frame's pivot, or else its corner.
type (
	frameRow struct {
		Page, PageX, PageY int
		X, Y               int // of what is left after trimming
		Width, Height      int
		Mirrored           int // 1 if the page has it from right to left
		Detail             int
	}
	// A detailRow is what most frames of a sheet have in common.
	detailRow struct {
		Width, Height int // before trimming
		SpanX, SpanY  int // twice the point about which it flips
		Ms            int // when every frame is played in turn
		Boxes         func()
	}
	boxRow struct {
		Name                string
		X, Y, Width, Height int
	}
	clipRow struct {
		Name  string
		Loop  bool
		Ms    int
		Steps func()
	}
	// A clip that does not loop ends with a step of 0 ms.
	stepRow struct{ Frame, Ms, After int }
)

func sheets(b *bundle.Bundle) (all []keyed) {
	for _, sheet := range b.Sheets {
		all = append(all, keyed{&sheet.Art, func(w *writer) { w.sheet(sheet) }})
	}
	return all
}

func (w *writer) sheet(sheet *bundle.Sheet) {
	frames := sheet.Frames
	w.frames(sheet)
	w.key("needsMirror").bool(slices.ContainsFunc(frames, func(f bundle.SheetFrame) bool { return f.Mirrored }))
	w.key("sameSize").bool(!slices.ContainsFunc(frames, func(f bundle.SheetFrame) bool { return f.Size != frames[0].Size }))
	w.key("names").object(func() {
		named := map[string]bool{"": true}
		for i, frame := range frames {
			if !named[frame.Name] {
				named[frame.Name] = true
				w.member(frame.Name, int64(i))
			}
		}
	})
	each(w.key("clips"), sheet.Clips[1:], w.clip)
}

func (w *writer) clip(clip *bundle.Clip) {
	row := clipRow{Name: clip.Name, Loop: clip.Loop}
	var steps []stepRow
	for i, step := range clip.Steps {
		row.Ms += step.Ms
		steps = append(steps, stepRow{step.Frame, step.Ms, i + 1})
	}
	if clip.Loop {
		steps[len(steps)-1].After = 0
	} else {
		steps = append(steps, stepRow{})
	}
	row.Steps = func() { each(w, steps, func(step *stepRow) { w.row(*step) }) }
	w.row(row)
}

func (w *writer) frames(sheet *bundle.Sheet) {
	var details distinct
	w.key("frames").array(func() {
		for i, frame := range sheet.Frames {
			region, origin := sheet.Regions[frame.Picture], *cmp.Or(frame.Pivot, &image.Point{})
			detail := details.number(func(one *writer) { one.detail(frame, origin, sheet.Clips[0].Steps[i].Ms) })
			at := frame.Offset.Sub(origin)
			row := frameRow{
				Page: slices.Index(sheet.Pages, region.Image), PageX: region.From.Min.X, PageY: region.From.Min.Y,
				X: at.X, Y: at.Y, Width: region.From.Dx(), Height: region.From.Dy(), Detail: detail,
			}
			if frame.Mirrored {
				row.Mirrored = 1
			}
			w.row(row)
		}
	})
	w.key("details").distinct(&details)
}

func (w *writer) detail(frame bundle.SheetFrame, origin image.Point, ms int) {
	row := detailRow{Width: frame.Size.X, Height: frame.Size.Y, Ms: ms}
	if frame.Pivot == nil {
		row.SpanX, row.SpanY = frame.Size.X, frame.Size.Y
	}
	if frame.Boxes != nil {
		row.Boxes = func() {
			each(w, frame.Boxes, func(box *bundle.Box) {
				r := box.Rect.Sub(origin)
				w.row(boxRow{box.Name, r.Min.X, r.Min.Y, r.Dx(), r.Dy()})
			})
		}
	}
	w.row(row)
}
