' The ground is the lowest layer of an opaque chunk. It is most of the chunk, so it is painted straight into the bitmap
' and not listed first. Ground repeats itself, so a bitmap that is reused may show the right tile in a cell already.
' pooled.ground says what each cell of the bitmap shows: the kind that is alone there, NO_KIND for the background, or:
const MIXED = -2

' Paints the ground under the calls that have been listed. Returns false if the layer must be listed like any other.
function Hs2dPaintGround(renderer as Object, layer as Object, chunk as Object) as Boolean
    if Hs2dOverhangs(layer) or layer._tinted <> invalid then return false
    x0 = layer._area[X0] - chunk.x
    y0 = layer._area[Y0] - chunk.y
    x1 = layer._area[X1] - chunk.x
    y1 = layer._area[Y1] - chunk.y
    if x0 < 0 then x0 = 0
    if y0 < 0 then y0 = 0
    if x1 > chunk.dirty[X1] then x1 = chunk.dirty[X1]
    if y1 > chunk.dirty[Y1] then y1 = chunk.dirty[Y1]
    if x1 < x0 or y1 < y0 then return true
    surface = chunk.surfaces[0]
    spansChunk = x1 - x0 = chunk.dirty[X1] and y1 - y0 = chunk.dirty[Y1]
    if not Hs2dTakeBitmap(renderer, chunk, surface, true, spansChunk) then return false
    ground = surface.pooled.ground
    if ground.Count() = 0 then ground.Append(renderer._noKinds)
    bitmap = surface.bitmap
    level = renderer._level
    cells = level._cells
    palette = layer._palette
    high = layer._high
    flags = level._atlas.kinds
    regions = level._regions
    plainSlots = renderer._plainSlots
    covered = renderer._covered
    cellTimers = renderer._cellTimers
    listed = renderer._listed
    for each call in listed
        ' The ground under an animated tile is redrawn with it, and so must be listed even if it shows already.
        if cellTimers[Hs2dCellOf(call)] <> 0 then ground[Hs2dCellOf(call)] = MIXED
    end for
    for row = y0 to y1
        start = layer._start + (chunk.y + row) * level.width + chunk.x - Hs2dCellAt(0, row)
        for cell = Hs2dCellAt(x0, row) to Hs2dCellAt(x1, row)
            kind = Hs2dCellKind(cells, start + cell, palette, high)
            if kind <> ground[cell] and not covered[cell] then
                x = Hs2dColumnOf(cell) * renderer._cellWidth
                y = row * renderer._cellHeight
                opaque = kind <> NO_KIND and (flags[kind] and KIND_OPAQUE) <> 0
                if not opaque and ground[cell] <> NO_KIND then bitmap.DrawObject(x, y, renderer._regions[BACKGROUND_SLOT])
                ground[cell] = kind
                if kind = NO_KIND then
                    ' The background is all that this cell shows.
                else if plainSlots[kind] = invalid then
                    slices = Hs2dSlices(renderer, kind)
                    for each slice in slices
                        Hs2dListSlice(renderer, slice, cell, true)
                    end for
                else if cellTimers[cell] = 0 then
                    bitmap.DrawObject(x, y, regions[kind])
                else
                    listed.Push(Hs2dCall(plainSlots[kind], cell))
                    covered[cell] = opaque
                end if
            end if
        end for
    end for
    for each call in listed
        ground[Hs2dCellOf(call)] = MIXED
    end for
    bitmap.Finish()
    return true
end function
