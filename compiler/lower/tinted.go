package lower

import (
	"slices"

	"tilebake/compiler/support/pixels"
	"tilebake/internal/base/memo"
)

// picture returns a kind that has pixels but no gameplay data: a slice or a tinted copy of the kind that it
// serves. It shows own, or is animated through bitmaps with the durations of that kind's frames.
func (s *kindSet) picture(serves *Kind, own *pixels.Bitmap, bitmaps []*pixels.Bitmap, overhang []Slice) *Kind {
	if !slices.ContainsFunc(bitmaps, func(b *pixels.Bitmap) bool { return b.Hash != own.Hash }) {
		bitmaps = nil
	}
	key := memo.Key{}.Text("picture").Hash(own.Hash).Number(len(bitmaps))
	for i, bitmap := range bitmaps {
		key = key.Hash(bitmap.Hash).Number(serves.Frames[i].DurationMs)
	}
	for _, part := range overhang {
		key = key.Number(part.Cell.X).Number(part.Cell.Y).Hash(part.Kind.Key)
	}
	if kind := s.kinds[key.Sum()]; kind != nil {
		return kind
	}
	kind := s.add(&Kind{Key: key.Sum(), Bitmap: own, Tile: serves.Tile, Overhang: overhang, PictureOnly: true})
	for i, bitmap := range bitmaps {
		frame := Frame{kind, serves.Frames[i].DurationMs}
		if bitmap.Hash != own.Hash {
			frame.Kind = s.picture(serves, bitmap, nil, nil)
		}
		kind.Frames = append(kind.Frames, frame)
	}
	return kind
}

// addTinted makes copies of kinds with their layer's tint and opacity applied, for the layers where
// tinting them on the device would not give Tiled's picture.
func (l *Level) addTinted(s *kindSet) {
	for i, layer := range l.Draft.level.Layers {
		tint := pixels.NewTint(layer.Tint, layer.Opacity)
		if !l.Draft.target.Tints || tint == (pixels.Tint{}) {
			continue
		}
		var kinds []*Kind
		for _, index := range l.Draft.layers[i].placed {
			kinds = append(kinds, l.nodes[index].kind)
		}
		if kinds == nil || !tint.NeedsBaking(slices.ContainsFunc(kinds, (*Kind).translucent)) {
			continue
		}
		if l.tinted == nil {
			l.tinted = map[int]map[*Kind]*Kind{}
		}
		l.tinted[i] = map[*Kind]*Kind{}
		slices.SortFunc(kinds, byRank)
		for _, kind := range kinds {
			l.tinted[i][kind] = s.tintedCopy(kind, tint)
		}
	}
}

func (k *Kind) translucent() bool {
	return k.Bitmap.Translucent ||
		slices.ContainsFunc(k.Frames, func(f Frame) bool { return f.Kind.Bitmap.Translucent }) ||
		slices.ContainsFunc(k.Overhang, func(s Slice) bool { return s.Kind.translucent() })
}

func (s *kindSet) tintedCopy(kind *Kind, tint pixels.Tint) *Kind {
	tinted := func(k *Kind) *pixels.Bitmap {
		img := pixels.Crop(k.Bitmap.NRGBA, k.Bitmap.Rect)
		tint.Apply(img)
		return pixels.NewBitmap(img).AllowingLoss(k.Bitmap.Lossy)
	}
	var bitmaps []*pixels.Bitmap
	for _, frame := range kind.Frames {
		bitmaps = append(bitmaps, tinted(frame.Kind))
	}
	var overhang []Slice
	for _, part := range kind.Overhang {
		overhang = append(overhang, Slice{part.Cell, s.tintedCopy(part.Kind, tint)})
	}
	return s.picture(kind, tinted(kind), bitmaps, overhang)
}
