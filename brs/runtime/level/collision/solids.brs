' A layer's solid cells, merged into rectangles. A span is a run of such cells in one row.

function Hs2dRectLayer(level as Object, layerId as Dynamic) as Dynamic
    if level._lattice = invalid then return Hs2dTileLayer(level, layerId)
    Hs2dMistake(level, "level " + Hs2dQuoted(level.id) + " is " + level.orientation + ", so its cells make no rectangles: use isSolidTile, moveBox or castRay")
    return invalid
end function

' Returns a layer's solid and one-way cells, merged into rectangles {x, y, width, height, oneWay}.
function Hs2dGetSolidRects(layerId = "terrain" as Dynamic) as Object
    layer = Hs2dRectLayer(m, layerId)
    if layer = invalid then return m._nothing
    if layer._rects = invalid then
        if layer._solidRows = invalid then layer._solidRows = []
        layer._rects = Hs2dMergeSolids(m, layer, layer._area[0], layer._area[1], layer._area[2], layer._area[3], layer._solidRows)
    end if
    return layer._rects
end function

' Returns rectangles of a layer's solid and one-way cells that overlap an area {x, y, width, height}. It fills into if it is given.
function Hs2dGetSolidRectsIn(area as Object, layerId = "terrain" as Dynamic, into = invalid as Dynamic) as Object
    rects = Hs2dResults(into)
    layer = Hs2dRectLayer(m, layerId)
    if layer <> invalid then
        if layer._rectBlocks = invalid then layer._rectBlocks = []
        Hs2dSearchBlocks(m, layer, layer._rectBlocks, Hs2dMergeSolids, 0, area, rects)
    end if
    return rects
end function

' Merges cells along each row, and then a wall with an equal one in the row above. Given an array, it keeps
' each row's spans there, so that after a change it reads only the rows that have been taken out of it.
function Hs2dMergeSolids(level as Object, layer as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer, rows = [] as Object) as Object
    tops = [] ' the spans that start a rectangle
    latest = [] ' the last of those in each column
    Hs2dPad(latest, x1 - x0)
    Hs2dPad(rows, y0)
    for y = y0 to y1
        if rows[y] = invalid then rows[y] = Hs2dSolidSpans(level, layer, y, x0, x1)
        for each span in rows[y]
            above = latest[span.x - x0]
            if above <> invalid and above.y + above.rows = y and above.columns = span.columns and not (above.oneWay or span.oneWay) then
                above.rows += 1
            else
                span.rows = 1
                latest[span.x - x0] = span
                tops.Push(span)
            end if
        end for
    end for
    rects = []
    for each span in tops
        if span.rectRows <> span.rows then
            span.rectRows = span.rows
            span.rect = Hs2dCellBox(level, layer, span.x, span.y, span.columns, span.rows)
            span.rect["oneWay"] = span.oneWay
        end if
        rects.Push(span.rect)
    end for
    return rects
end function

function Hs2dSolidSpans(level as Object, layer as Object, y as Integer, x0 as Integer, x1 as Integer) as Object
    spans = []
    cells = level._cells
    start = layer._start + y * layer.width
    span = invalid
    after = -1 ' the offset of a cell that would lengthen the span
    for offset = start + x0 to start + x1
        if Hs2dCellHasTile(cells, offset) then
            kind = Hs2dCellKind(cells, offset, layer._palette, layer._high)
            barrier = Hs2dBarrier(level, layer, kind)
            if barrier <> BARRIER_NONE then
                oneWay = barrier = BARRIER_ONE_WAY
                if offset = after and oneWay = span.oneWay then
                    span.columns += 1
                else
                    span = { x: offset - start, y: y, columns: 1, oneWay: oneWay }
                    spans.Push(span)
                end if
                after = offset + 1
            end if
        end if
    end for
    return spans
end function
