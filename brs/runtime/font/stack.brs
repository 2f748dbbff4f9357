' A Roku cannot blend onto a translucent bitmap. So where a glyph's box covers an earlier one, that
' piece of it goes up a layer, and the layers are blended as they are drawn.
const TEXT_BUCKET_SIZE = 32

sub Hs2dStackGlyph(_font as Object, stack as Object, _x as Integer, _y as Integer, x as Integer, y as Integer, glyph as Object)
    Hs2dStackPiece(stack, 0, { glyph: glyph, x: x, y: y }, x, y, x + glyph.row[GLYPH_WIDTH], y + glyph.row[GLYPH_HEIGHT])
end sub

' A layer keeps its pieces in buckets, so that a long text costs no more for each glyph.
sub Hs2dStackPiece(stack as Object, depth as Integer, placed as Object, x1 as Integer, y1 as Integer, x2 as Integer, y2 as Integer)
    if x1 >= x2 or y1 >= y2 then return
    if depth = stack.layers.Count() then stack.layers.Push({ corners: [x1, y1, x2, y2], pieces: Hs2dNewBuckets([], stack.corners, TEXT_BUCKET_SIZE) })
    layer = stack.layers[depth]
    Hs2dSearchBuckets(layer.pieces, x1, y1, x2, y2, stack.found)
    under = stack.found[0]
    if under = invalid then
        Hs2dAddItem(layer.pieces, { placed: placed, minX: x1, minY: y1, maxX: x2, maxY: y2 })
        Hs2dInclude(layer.corners, x1, y1, x2, y2)
        return
    end if
    from = Hs2dMax(x1, under.minX)
    upTo = Hs2dMin(x2, under.maxX)
    Hs2dStackPiece(stack, depth, placed, x1, y1, from, y2)
    Hs2dStackPiece(stack, depth, placed, upTo, y1, x2, y2)
    Hs2dStackPiece(stack, depth, placed, from, y1, upTo, under.minY)
    Hs2dStackPiece(stack, depth, placed, from, under.maxY, upTo, y2)
    Hs2dStackPiece(stack, depth + 1, placed, from, Hs2dMax(y1, under.minY), upTo, Hs2dMin(y2, under.maxY))
end sub
