' Gives a band of tile layers a window of chunks: enough for the view and half a chunk around it. Chunks
' are counted from the corner of the level's extent, and wrap round the window as the camera moves.
sub Hs2dAddChunks(renderer as Object, plan as Object, band as Object, opaque as Boolean)
    level = renderer._level
    extent = level._extent
    band.cellsX = level._header.chunk[0]
    band.cellsY = level._header.chunk[1]
    band.width = band.cellsX * level.tileWidth
    band.height = band.cellsY * level.tileHeight
    band.firstX = extent[0] * band.cellsX ' the cell at the corner of the extent
    band.firstY = extent[1] * band.cellsY
    band.columns = extent[2] - extent[0] + 1
    band.rows = extent[3] - extent[1] + 1
    band.windowX = Hs2dMin(band.columns, (renderer.viewWidth + band.width - 1) \ band.width + 2)
    band.windowY = Hs2dMin(band.rows, (renderer.viewHeight + band.height - 1) \ band.height + 2)
    band.opaque = opaque
    band.settled = -1
    band.draw = Hs2dDrawChunkBand

    ' Blending onto a translucent bitmap goes wrong on a Roku. So a translucent chunk has a plane for the
    ' lowest tile of each cell, one for the next, and so on; the last takes all the rest and is never cached.
    cached = 1
    if not opaque then
        cached = band.layers.Count()
        for each layer in band.layers
            if layer._reach[2] - layer._reach[0] + layer._reach[3] - layer._reach[1] > 0 then cached += 2
        end for
        cached = Hs2dMin(cached, 4)
    end if
    band.chunks = []
    for i = 1 to band.windowX * band.windowY
        band.chunks.Push(Hs2dNewChunk(cached, opaque))
    end for
    plan.chunks.Append(band.chunks)
    plan.bitmaps += cached * band.chunks.Count()
end sub

sub Hs2dDrawChunkBand(renderer as Object, screen as Object)
    width = m.width
    height = m.height
    x = renderer._x + m.firstX * renderer._level.tileWidth
    y = renderer._y + m.firstY * renderer._level.tileHeight
    span = renderer._span
    Hs2dSpanChunks(renderer, m, x, y, 0, 0)
    color = renderer._tint
    if m.color <> &hFFFFFFFF then color = Hs2dMultiply(m.color, color)
    chunks = m.chunks
    frame = renderer._frame
    windowX = m.windowX
    busy = false
    opaque = m.opaque
    if opaque then
        screen.SetAlphaEnable(false)
        if x > 0 or y > 0 or x + m.columns * width < renderer.viewWidth or y + m.rows * height < renderer.viewHeight then screen.Clear(Hs2dMultiply(renderer._background, color))
    end if
    for row = span.y0 to span.y1
        slot = (row mod m.windowY) * windowX
        key = row * m.columns
        for column = span.x0 to span.x1
            chunk = chunks[slot + column mod windowX]
            if chunk.key <> key + column or not chunk.ready then
                busy = busy or chunk.key <> key + column
                Hs2dRefreshChunk(renderer, m, chunk, column, row)
                if not chunk.ready then renderer._pool.starved = true
            end if
            chunk.shownAt = frame
            if opaque and chunk.bitmaps = 0 then screen.DrawRect(x + column * width, y + row * height, width, height, Hs2dMultiply(renderer._background, color))
            for each plane in chunk.shown
                if plane.bitmap = invalid then
                    Hs2dDrawStrokes(renderer, screen, plane.pending, x + column * width, y + row * height, color, opaque)
                else if color = &hFFFFFFFF then
                    screen.DrawObject(x + column * width, y + row * height, plane.bitmap)
                else
                    screen.DrawObject(x + column * width, y + row * height, plane.bitmap, color)
                end if
            end for
        end for
    end for
    if opaque then screen.SetAlphaEnable(true)
    if frame <= 2 or not busy then Hs2dFillAhead(renderer, m, x, y)
end sub

' Sets renderer._span to the chunks within a margin of the view, given where the first lies on the screen.
sub Hs2dSpanChunks(renderer as Object, band as Object, x as Integer, y as Integer, marginX as Integer, marginY as Integer)
    span = renderer._span
    span.x0 = (-x - marginX) \ band.width
    span.y0 = (-y - marginY) \ band.height
    span.x1 = (renderer.viewWidth - 1 + marginX - x + band.width) \ band.width - 1
    span.y1 = (renderer.viewHeight - 1 + marginY - y + band.height) \ band.height - 1
    if span.x0 < 0 then span.x0 = 0
    if span.y0 < 0 then span.y0 = 0
    if span.x1 >= band.columns then span.x1 = band.columns - 1
    if span.y1 >= band.rows then span.y1 = band.rows - 1
end sub

' Fills one chunk that is about to come into view; or, in the renderer's first frame, all of them.
sub Hs2dFillAhead(renderer as Object, band as Object, x as Integer, y as Integer)
    Hs2dSpanChunks(renderer, band, x, y, band.width \ 2, band.height \ 2)
    span = renderer._span
    corners = span.x0 + span.x1 + 2 * band.columns * (span.y0 + span.y1)
    if corners <> band.settled then
        for row = span.y0 to span.y1
            for column = span.x0 to span.x1
                chunk = band.chunks[(row mod band.windowY) * band.windowX + column mod band.windowX]
                if chunk.key <> row * band.columns + column then
                    Hs2dRefreshChunk(renderer, band, chunk, column, row)
                    if renderer._frame > 2 then return
                end if
            end for
        end for
        band.settled = corners
    end if
end sub

' Marks an area of cells to be redrawn in the chunks that hold it.
sub Hs2dSoil(band as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer)
    for each chunk in band.chunks
        if chunk.key >= 0 and x1 >= chunk.x and y1 >= chunk.y and x0 < chunk.x + band.cellsX and y0 < chunk.y + band.cellsY then
            Hs2dInclude(chunk.soiled, Hs2dMax(x0 - chunk.x, 0), Hs2dMax(y0 - chunk.y, 0), Hs2dMin(x1 - chunk.x, band.cellsX - 1), Hs2dMin(y1 - chunk.y, band.cellsY - 1))
            chunk.ready = false
        end if
    end for
end sub

' Draws a plane that has no bitmap straight to the screen.
sub Hs2dDrawStrokes(renderer as Object, screen as Object, strokes as Object, x as Integer, y as Integer, color as Integer, opaque as Boolean)
    if opaque then screen.SetAlphaEnable(true)
    regions = renderer._regions
    width = renderer._level.tileWidth
    height = renderer._level.tileHeight
    for each stroke in strokes
        if color = &hFFFFFFFF then
            screen.DrawObject(x + (stroke and 63) * width, y + ((stroke >> 6) and 63) * height, regions[stroke >> 12])
        else
            screen.DrawObject(x + (stroke and 63) * width, y + ((stroke >> 6) and 63) * height, regions[stroke >> 12], color)
        end if
    end for
    if opaque then screen.SetAlphaEnable(false)
end sub
