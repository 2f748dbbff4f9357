' A call is one draw into a chunk: which slot to draw, and in which of the chunk's cells. It is packed into an Integer,
' so that a frame can list calls without making objects. A cell's number is row * CHUNK_SIDE + column.
const CELL_NUMBERS = 4096 ' CHUNK_SIDE squared

inline function Hs2dCellAt(column as Integer, row as Integer) as Integer
    return row * CHUNK_SIDE + column
end function

inline function Hs2dCall(slot as Integer, cell as Integer) as Integer
    return slot * CELL_NUMBERS + cell
end function

inline function Hs2dSlotOf(call as Integer) as Integer
    return call \ CELL_NUMBERS
end function

inline function Hs2dCellOf(call as Integer) as Integer
    return call mod CELL_NUMBERS
end function

inline function Hs2dColumnOf(callOrCell as Integer) as Integer
    return callOrCell mod CHUNK_SIDE
end function

inline function Hs2dRowOf(callOrCell as Integer) as Integer
    return callOrCell \ CHUNK_SIDE mod CHUNK_SIDE
end function

' Returns an array with one value, given as JSON, for every cell number of a chunk.
function Hs2dFillCells(renderer as Object, json as String) as Object
    return Hs2dRepeated(json, renderer._level._header.chunk[1] * CHUNK_SIDE)
end function

inline sub Hs2dRefill(values as Object, from as Object)
    values.Clear()
    values.Append(from)
end sub

' Works out the calls of a chunk's dirty cells, and adds them to its surfaces. It lists them in renderer._listed from
' the top tile down, so that it can leave out what is covered. As it goes, it notes two things about each cell:
' in _covered, whether it has met an opaque tile, and in _cellTimers, the timers of the tiles that show.
sub Hs2dListCalls(renderer as Object, pass as Object, chunk as Object, wholeChunk as Boolean)
    listed = renderer._listed
    listed.Clear()
    Hs2dRefill(renderer._covered, renderer._falses)
    Hs2dRefill(renderer._cellTimers, renderer._zeros)
    paintsFirst = wholeChunk and pass.opaque
    if paintsFirst and renderer._lines <> invalid then
        renderer._paintWhole(renderer, pass, chunk)
        paintsFirst = false
    end if
    covers = not Hs2dIsTranslucent(pass.color)
    lowest = invalid
    for each layer in pass.layers
        ' _filled says which chunks a layer has tiles in. It no longer holds once the level's extent has grown.
        if layer.visible and (Len(layer._filled) <> pass.columns * pass.rows or Mid(layer._filled, chunk.key + 1, 1) = "1") then
            if lowest <> invalid then renderer._listLayer(renderer, lowest, chunk, covers)
            lowest = layer
        end if
    end for
    if lowest <> invalid and not (paintsFirst and Hs2dPaintGround(renderer, lowest, chunk)) then renderer._listLayer(renderer, lowest, chunk, covers)
    listed.Reverse()
    if pass.sorted then Hs2dKeepCalls(chunk, listed)
    if listed.Count() = 0 then return
    if pass.opaque then Hs2dFlatten(renderer, chunk) else Hs2dStack(renderer, chunk)
end sub

' Lists one layer's calls, last drawn first. If covers is false, even an opaque tile hides nothing.
sub Hs2dListLayer(renderer as Object, layer as Object, chunk as Object, covers as Boolean)
    x0 = chunk.dirty[X0]
    y0 = chunk.dirty[Y0]
    x1 = chunk.dirty[X1]
    y1 = chunk.dirty[Y1]
    level = renderer._level
    walk = Hs2dWalkCells(level, layer, chunk.x + x0, chunk.y + y0, chunk.x + x1, chunk.y + y1)
    cells = level._cells
    flags = level._atlas.kinds
    listed = renderer._listed
    covered = renderer._covered
    plainSlots = renderer._plainSlots
    for levelRow = walk.y1 to walk.y0 step -walk.stepY
        start = layer._start + levelRow * level.width + chunk.x
        row = levelRow - chunk.y
        for column = walk.x1 - chunk.x to walk.x0 - chunk.x step -walk.stepX
            if Hs2dCellHasTile(cells, start + column) then
                kind = Hs2dDrawnKind(cells, start + column, layer)
                slot = plainSlots[kind]
                if slot = invalid then
                    slices = Hs2dSlices(renderer, kind)
                    for each slice in slices
                        x = column + slice.dx
                        y = row + slice.dy
                        if x >= x0 and x <= x1 and y >= y0 and y <= y1 then
                            Hs2dListSlice(renderer, slice, Hs2dCellAt(x, y), covers)
                        end if
                    end for
                else if column >= x0 and column <= x1 and row >= y0 and row <= y1 then
                    cell = Hs2dCellAt(column, row)
                    if not covered[cell] then
                        listed.Push(Hs2dCall(slot, cell))
                        if covers and (flags[kind] and KIND_OPAQUE) <> 0 then covered[cell] = true
                    end if
                end if
            end if
        end for
    end for
end sub

inline sub Hs2dListSlice(renderer as Object, slice as Object, cell as Integer, covers as Boolean)
    at = cell
    if not renderer._covered[at] then
        renderer._listed.Push(Hs2dCall(slice.slot, at))
        if slice.opaque and covers then renderer._covered[at] = true
        if slice.timerBit <> 0 then renderer._cellTimers[at] = renderer._cellTimers[at] or slice.timerBit
    end if
end sub

' An opaque chunk has one surface, onto which all its calls are blended. So when a tile animates, every
' call of its cell must be drawn again, and the background too unless an opaque tile covers that.
sub Hs2dFlatten(renderer as Object, chunk as Object)
    surface = chunk.surfaces[0]
    surface.pending.Append(renderer._listed)
    if renderer._timers.Count() = 0 then return
    cellTimers = renderer._cellTimers
    covered = renderer._covered
    for each call in renderer._listed
        cell = Hs2dCellOf(call)
        timers = cellTimers[cell]
        if timers <> 0 then
            if not covered[cell] then
                Hs2dAddAnimated(chunk, surface, Hs2dCall(BACKGROUND_SLOT, cell), timers)
                covered[cell] = true
            end if
            Hs2dAddAnimated(chunk, surface, call, timers)
        end if
    end for
end sub

' In a translucent chunk, each of a cell's calls goes to the next surface up. Those bitmaps have blending off,
' so a call replaces the cell's pixels. When a tile animates, only its own call must be drawn again.
sub Hs2dStack(renderer as Object, chunk as Object)
    depths = renderer._depths
    Hs2dRefill(depths, renderer._zeros)
    timerBits = renderer._timerBits
    surfaces = chunk.surfaces
    top = surfaces.Count() - 1
    for each call in renderer._listed
        cell = Hs2dCellOf(call)
        depth = depths[cell]
        if depth < top then depths[cell] = depth + 1
        surface = surfaces[depth]
        surface.pending.Push(call)
        timers = timerBits[Hs2dSlotOf(call)]
        if timers <> 0 then
            Hs2dAddAnimated(chunk, surface, call, timers)
        end if
    end for
end sub
