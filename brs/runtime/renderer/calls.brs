' Arrays that frames reuse, so that they allocate nothing.
sub Hs2dAddScratch(renderer as Object)
    renderer._reach = [0, 0, 0, 0]
    renderer._listed = []
    renderer._states = [] ' by row << 6 or column, as the next two are
    renderer._depths = []
    renderer._zeros = Hs2dFillCells(renderer, 0)
end sub

' Returns an array with one number for every cell of a chunk.
function Hs2dFillCells(renderer as Object, number as Integer) as Object
    row = []
    cells = []
    while row.Count() < 64
        row.Push(number)
    end while
    while cells.Count() < 64 * renderer._level._header.chunk[1]
        cells.Append(row)
    end while
    return cells
end function

' Works out the draw calls of a chunk's dirty cells, and adds them to its surfaces. It goes from the top tile
' down, to leave out what is covered.
sub Hs2dListCalls(renderer as Object, pass as Object, chunk as Object, whole as Boolean)
    listed = renderer._listed
    listed.Clear()
    renderer._states.Clear()
    renderer._states.Append(renderer._zeros)
    if renderer._lines <> invalid then
        if whole and pass.opaque then renderer._paintWhole(renderer, pass, chunk)
        whole = false
    end if
    mask = &hFFFFFFFF
    if (pass.color and 255) < 255 then mask = &h7FFFFFFF ' in a translucent layer no tile covers another
    lowest = invalid
    for each layer in pass.layers
        ' The hint no longer holds once the extent has grown.
        if layer.visible and (Len(layer._filled) <> pass.columns * pass.rows or Mid(layer._filled, chunk.key + 1, 1) = "1") then
            if lowest <> invalid then renderer._listLayer(renderer, lowest, chunk, mask)
            lowest = layer
        end if
    end for
    if lowest <> invalid and not (whole and pass.opaque and Hs2dPaintGround(renderer, lowest, chunk)) then renderer._listLayer(renderer, lowest, chunk, mask)
    listed.Reverse()
    if pass.sorted then Hs2dKeepCalls(chunk, listed)
    if listed.Count() = 0 then return
    if pass.opaque then Hs2dFlatten(renderer, chunk) else Hs2dStack(renderer, chunk)
end sub

sub Hs2dListLayer(renderer as Object, layer as Object, chunk as Object, mask as Integer)
    x0 = chunk.dirty[0]
    y0 = chunk.dirty[1]
    x1 = chunk.dirty[2]
    y1 = chunk.dirty[3]
    chunkX = chunk.x
    walk = Hs2dWalkCells(renderer._level, layer, chunkX + x0, chunk.y + y0, chunkX + x1, chunk.y + y1)
    cells = renderer._level._cells
    palette = layer._palette
    high = layer._high
    tinted = layer._tinted
    listed = renderer._listed
    states = renderer._states
    plain = renderer._plain
    for row = walk.y1 to walk.y0 step -walk.stepY
        start = layer._start + row * renderer._level.width + chunkX
        cellY = row - chunk.y
        for cellX = walk.x1 - chunkX to walk.x0 - chunkX step -walk.stepX
            code = cells.GetSignedByte(start + cellX)
            if code <> 0 then
                if high > 0 then kind = palette[(code and 255) + 255 * (cells.GetSignedByte(start + cellX + high) and 255)] else kind = palette[code and 255]
                if tinted <> invalid then kind = tinted[kind][0]
                call = plain[kind]
                if call = invalid then
                    if renderer._slices[kind] = invalid then Hs2dSlices(renderer, kind)
                    for each slice in renderer._slices[kind]
                        x = cellX + slice.dx
                        y = cellY + slice.dy
                        if x >= x0 and x <= x1 and y >= y0 and y <= y1 and states[y * 64 + x] >= 0 then
                            cell = y * 64 + x
                            listed.Push(slice.call + cell)
                            states[cell] = states[cell] or (slice.state and mask)
                        end if
                    end for
                else if cellX >= x0 and cellX <= x1 and cellY >= y0 and cellY <= y1 and states[cellY * 64 + cellX] >= 0 then
                    cell = cellY * 64 + cellX
                    listed.Push((call and &h7FFFFFFF) + cell)
                    if (call and mask) < 0 then states[cell] = states[cell] or &h80000000
                end if
            end if
        end for
    end for
end sub

' In an opaque chunk a cell that animates is redrawn whole, from the background up if nothing covers it.
sub Hs2dFlatten(renderer as Object, chunk as Object)
    surface = chunk.surfaces[0]
    surface.pending.Append(renderer._listed)
    if renderer._timers.Count() > 0 then
        states = renderer._states
        animated = surface.animated
        written = 0
        for each call in renderer._listed
            state = states[call and 4095]
            if (state and &h7FFFFFFF) <> 0 then
                if (state or &h80000000) <> written then
                    written = state or &h80000000
                    animated.Push(written)
                    chunk.timers = chunk.timers or state
                end if
                if state > 0 then
                    animated.Push(call and 4095)
                    states[call and 4095] = written
                end if
                animated.Push(call)
            end if
        end for
    end if
end sub

' In a translucent chunk each of a cell's calls goes to a surface of its own, where it replaces what was there.
sub Hs2dStack(renderer as Object, chunk as Object)
    depths = renderer._depths
    depths.Clear()
    depths.Append(renderer._zeros)
    timerBits = renderer._timerBits
    surfaces = chunk.surfaces
    last = surfaces.Count() - 1
    for each call in renderer._listed
        depth = depths[call and 4095]
        if depth < last then depths[call and 4095] = depth + 1
        surface = surfaces[depth]
        surface.pending.Push(call)
        bit = timerBits[call >> 12]
        if bit <> 0 then
            surface.animated.Push(bit or &h80000000)
            surface.animated.Push(call)
            chunk.timers = chunk.timers or bit
        end if
    end for
end sub
