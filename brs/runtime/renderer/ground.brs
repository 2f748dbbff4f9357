' Most of an opaque chunk is its lowest layer, the ground, so that goes straight into the bitmap without being
' listed first. Ground repeats itself, so each bitmap remembers what it shows, and a cell that is right already
' is not drawn. Cells that animate are listed all the same. Returns false if the whole layer must be listed.
function Hs2dPaintGround(renderer as Object, layer as Object, chunk as Object) as Boolean
    reach = layer._reach
    if reach[0] + reach[1] <> reach[2] + reach[3] or layer._tinted <> invalid then return false
    x0 = layer._area[0] - chunk.x
    y0 = layer._area[1] - chunk.y
    x1 = layer._area[2] - chunk.x
    y1 = layer._area[3] - chunk.y
    if x0 < 0 then x0 = 0
    if y0 < 0 then y0 = 0
    if x1 > chunk.dirty[2] then x1 = chunk.dirty[2]
    if y1 > chunk.dirty[3] then y1 = chunk.dirty[3]
    if x1 < x0 or y1 < y0 then return true
    surface = chunk.surfaces[0]
    if not Hs2dTakeBitmap(renderer, chunk, surface, true, x1 - x0 = chunk.dirty[2] and y1 - y0 = chunk.dirty[3]) then return false
    ground = surface.pooled.ground ' by cell: kind + 1 where it shows that alone, 0 for the background, else -1
    if ground.Count() = 0 then ground.Append(renderer._zeros)
    bitmap = surface.bitmap
    cells = renderer._level._cells
    palette = layer._palette
    high = layer._high
    flags = renderer._level._atlas.kinds
    regions = renderer._level._regions
    plain = renderer._plain
    states = renderer._states
    listed = renderer._listed
    for each call in listed
        if states[call and 4095] > 0 then ground[call and 4095] = -1 ' it will be drawn again under an animation
    end for
    for row = y0 to y1
        start = layer._start + (chunk.y + row) * renderer._level.width + chunk.x - row * 64
        for cell = row * 64 + x0 to row * 64 + x1
            if high > 0 then kind = palette[(cells.GetSignedByte(start + cell) and 255) + 255 * (cells.GetSignedByte(start + cell + high) and 255)] else kind = palette[cells.GetSignedByte(start + cell) and 255]
            if kind + 1 <> ground[cell] and states[cell] >= 0 then
                x = (cell and 63) * renderer._cellWidth
                y = row * renderer._cellHeight
                if ground[cell] <> 0 and (kind < 0 or (flags[kind] and KIND_OPAQUE) = 0) then bitmap.DrawObject(x, y, renderer._regions[0])
                ground[cell] = kind + 1
                if kind >= 0 then
                    call = plain[kind]
                    if call = invalid then
                        for each slice in Hs2dSlices(renderer, kind)
                            listed.Push(slice.call + cell)
                            states[cell] = states[cell] or slice.state
                        end for
                    else if states[cell] = 0 then
                        bitmap.DrawObject(x, y, regions[kind])
                    else
                        listed.Push((call and &h7FFFFFFF) + cell)
                        states[cell] = states[cell] or (call and &h80000000)
                    end if
                end if
            end if
        end for
    end for
    for each call in listed
        ground[call and 4095] = -1
    end for
    bitmap.Finish()
    return true
end function
