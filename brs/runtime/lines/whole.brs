' An opaque chunk can take slices whole, blended in Tiled's order, at a quarter of the draws that cut ones need.
' If the level has animations, chunk.whole keeps these numbers for each slice, so that the chunk can be painted again.
const WHOLE_X = 0
const WHOLE_Y = 1
const WHOLE_SLOT = 2
const WHOLE_NUMBERS = 3
const CUT_COST = 30 ' to redraw one slice's squares costs about as much as this many whole slices

' Paints a chunk, and leaves dirty only the squares whose cuts must be listed too.
sub Hs2dPaintWhole(renderer as Object, pass as Object, chunk as Object)
    chunk.whole.Clear()
    starved = renderer._pool.free.Count() = 0
    if starved and renderer._cuttable then return ' and so its cuts are listed
    Hs2dSetCorners(chunk.dirty, 0, 0, -1, -1)
    chunk.filled = not starved
    if starved then return
    renderer._lines.animated.Clear()
    x = chunk.x * renderer._cellWidth
    y = chunk.y * renderer._cellHeight
    surface = chunk.surfaces[0]
    for i = pass.layers.Count() - 1 to 0 step -1
        layer = pass.layers[i]
        if layer.visible then
            lines = Hs2dWalkLines(renderer, layer, x, y, x + pass.width - 1, y + pass.height - 1)
            if lines.Count() > 0 and surface.bitmap = invalid then Hs2dTakeBitmap(renderer, chunk, surface, true, false)
            Hs2dPaintLines(renderer, pass, chunk, layer, lines)
        end if
    end for
    if surface.bitmap <> invalid then surface.bitmap.Finish()

    ' If much animates, the whole chunk is painted again for each frame. If little does, only those squares are.
    animated = renderer._lines.animated ' places in chunk.whole
    repaints = CUT_COST * animated.Count() > chunk.whole.Count() \ WHOLE_NUMBERS or not renderer._cuttable
    for each at in animated
        if repaints then
            chunk.timers = chunk.timers or renderer._timerBits[chunk.whole[at + WHOLE_SLOT]]
        else
            Hs2dDirtySquares(renderer, pass, chunk, chunk.whole[at + WHOLE_X], chunk.whole[at + WHOLE_Y])
        end if
    end for
    if not repaints then chunk.whole.Clear()
end sub

' Brings a chunk in which much animates up to date.
sub Hs2dRepaintWhole(renderer as Object, chunk as Object)
    bitmap = chunk.surfaces[0].bitmap
    regions = renderer._regions
    whole = chunk.whole
    bitmap.Clear(renderer._background)
    for at = 0 to whole.Count() - 1 step WHOLE_NUMBERS
        bitmap.DrawObject(whole[at + WHOLE_X], whole[at + WHOLE_Y], regions[whole[at + WHOLE_SLOT]])
    end for
    bitmap.Finish()
end sub

sub Hs2dPaintLines(renderer as Object, pass as Object, chunk as Object, layer as Object, lines as Object)
    level = renderer._level
    bitmap = chunk.surfaces[0].bitmap
    cells = level._cells
    stride = level._lattice.stride
    pitch = level._lattice.pitch
    width = level.tileWidth
    height = level.tileHeight
    chunkX = chunk.x * renderer._cellWidth
    chunkY = chunk.y * renderer._cellHeight
    regions = renderer._regions
    noting = level._atlas.animations.Count() > 0
    for at = 0 to lines.Count() - 1 step LINE_NUMBERS
        start = lines[at + LINE_START]
        lineX = lines[at + LINE_X] - chunkX
        lineY = lines[at + LINE_Y] - chunkY
        for i = lines[at + LINE_FIRST] to lines[at + LINE_LAST]
            if Hs2dCellHasTile(cells, start + i * stride) then
                kind = Hs2dDrawnKind(cells, start + i * stride, layer)
                slices = Hs2dSlices(renderer, kind)
                for each slice in slices
                    x = lineX + i * pitch + slice.dx * width
                    y = lineY + slice.dy * height
                    if y > -height and y < pass.height and x > -width and x < pass.width then
                        bitmap.DrawObject(x, y, regions[slice.slot])
                        if noting then
                            if slice.timerBit <> 0 then renderer._lines.animated.Push(chunk.whole.Count())
                            chunk.whole.Push(x)
                            chunk.whole.Push(y)
                            chunk.whole.Push(slice.slot)
                        end if
                    end if
                end for
            end if
        end for
    end for
end sub

' Erases the squares under an animated slice at x, y, and marks them dirty, so that their cuts are listed.
' The other squares within the dirty corners are painted already, and are marked as covered so that theirs are not.
sub Hs2dDirtySquares(renderer as Object, pass as Object, chunk as Object, x as Integer, y as Integer)
    covered = renderer._covered
    if Hs2dHasNoArea(chunk.dirty) then
        Hs2dRefill(covered, renderer._lines.trues)
    end if
    x1 = x + renderer._level.tileWidth
    y1 = y + renderer._level.tileHeight
    if x1 > pass.width then x1 = pass.width
    if y1 > pass.height then y1 = pass.height
    if x > 0 then x = x \ renderer._cellWidth else x = 0
    if y > 0 then y = y \ renderer._cellHeight else y = 0
    x1 = (x1 - 1) \ renderer._cellWidth
    y1 = (y1 - 1) \ renderer._cellHeight
    Hs2dInclude(chunk.dirty, x, y, x1, y1)
    for row = y to y1
        for square = Hs2dCellAt(x, row) to Hs2dCellAt(x1, row)
            if covered[square] then chunk.surfaces[0].pending.Push(Hs2dCall(BACKGROUND_SLOT, square))
            covered[square] = false
        end for
    end for
end sub
