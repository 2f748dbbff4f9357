package prepared

import "tilebake/bundle"

// Losses reports what Hs2d ignores of a layer and its objects. report gets an object's index, or -1 for
// the layer itself. anchored says whether a tile object's X, Y is some other point than its top-left corner.
func Losses(layer *bundle.Layer, target bundle.Target, anchored func(object int) bool, report func(object int, message string)) {
	if layer.Opacity != 1 || layer.Tint != bundle.White {
		report(-1, "Hs2d draws layers without their opacity and tint")
	}
	if target.Verbatim && (layer.RepeatX || layer.RepeatY) {
		report(-1, "Hs2d's rules do not say that an image layer repeats")
	}
	for i := range layer.Objects {
		switch shape := layer.Objects[i].Shape; {
		case shape == bundle.ShapeTile && target.Verbatim && anchored(i):
			report(i, "Hs2d drops a tile object's gid, and reads its anchor as its top-left corner")
		case shape == bundle.ShapeTile:
			report(i, "Hs2d drops a tile object's gid, so its tile is not drawn")
		case shape != bundle.ShapeRectangle && shape != bundle.ShapePoint:
			report(i, "Hs2d keeps only x, y, width and height of "+string(shape)+" objects")
		}
		if layer.Objects[i].Rotation != 0 {
			report(i, "Hs2d drops an object's rotation")
		}
	}
}
