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
		Boxes         any
	}
	boxRow struct {
		Name                string
		X, Y, Width, Height int
	}
	clipRow struct {
		Name  string
		Loop  bool
		Ms    int
		Steps []stepRow
	}
	// A clip that does not loop ends with a step of 0 ms.
	stepRow struct{ Frame, Ms, After int }
)

func keyedSheet(sheet *bundle.Sheet) keyed {
	return keyed{&sheet.Art, func() object { return sheetMembers(sheet) }}
}

func sheetMembers(sheet *bundle.Sheet) object {
	frames := sheet.Frames
	var rows []frameRow
	var details distinct
	for i, frame := range frames {
		region, origin := sheet.Regions[frame.Picture], *cmp.Or(frame.Pivot, &image.Point{})
		at := frame.Offset.Sub(origin)
		rows = append(rows, frameRow{
			Page: slices.Index(sheet.Pages, region.Image), PageX: region.From.Min.X, PageY: region.From.Min.Y,
			X: at.X, Y: at.Y, Width: region.From.Dx(), Height: region.From.Dy(), Mirrored: flag(1, frame.Mirrored),
			Detail: details.number(newDetailRow(frame, origin, sheet.Clips[0].Steps[i].Ms)),
		})
	}
	return object{
		{"frames", rows},
		{"details", details.values},
		{"needsMirror", slices.ContainsFunc(frames, func(f bundle.SheetFrame) bool { return f.Mirrored })},
		{"sameSize", !slices.ContainsFunc(frames, func(f bundle.SheetFrame) bool { return f.Size != frames[0].Size })},
		{"names", firstByName(len(frames), func(i int) (string, int) { return frames[i].Name, i })},
		{"clips", each(sheet.Clips[1:], newClipRow)},
	}
}

func newClipRow(clip bundle.Clip) clipRow {
	row := clipRow{Name: clip.Name, Loop: clip.Loop}
	for i, step := range clip.Steps {
		row.Ms += step.Ms
		row.Steps = append(row.Steps, stepRow{step.Frame, step.Ms, i + 1})
	}
	if clip.Loop {
		row.Steps[len(row.Steps)-1].After = 0
	} else {
		row.Steps = append(row.Steps, stepRow{})
	}
	return row
}

func newDetailRow(frame bundle.SheetFrame, origin image.Point, ms int) detailRow {
	row := detailRow{Width: frame.Size.X, Height: frame.Size.Y, Ms: ms}
	if frame.Pivot == nil {
		row.SpanX, row.SpanY = frame.Size.X, frame.Size.Y
	}
	if frame.Boxes != nil {
		row.Boxes = each(frame.Boxes, func(box bundle.Box) boxRow {
			r := box.Rect.Sub(origin)
			return boxRow{box.Name, r.Min.X, r.Min.Y, r.Dx(), r.Dy()}
		})
	}
	return row
}
