' Gives a pass of tile layers a window of chunks: enough for the view and half a chunk around it. Chunks
' are counted from the corner of the level's extent, and wrap round the window as the camera moves.
sub Hs2dAddChunks(renderer as Object, range as Object, pass as Object, opaque as Boolean)
    level = renderer._level
    extent = level._extent
    pass.cellsX = level._header.chunk[0]
    pass.cellsY = level._header.chunk[1]
    pass.width = pass.cellsX * renderer._cellWidth
    pass.height = pass.cellsY * renderer._cellHeight
    pass.firstX = extent[0] * pass.cellsX ' the cell at the corner of the extent
    pass.firstY = extent[1] * pass.cellsY
    pass.columns = extent[2] - extent[0] + 1
    pass.rows = extent[3] - extent[1] + 1
    pass.windowX = Hs2dMin(pass.columns, (renderer.viewWidth + pass.width - 1) \ pass.width + 2)
    pass.windowY = Hs2dMin(pass.rows, (renderer.viewHeight + pass.height - 1) \ pass.height + 2)
    pass.allCells = [0, 0, pass.cellsX - 1, pass.cellsY - 1]
    pass.opaque = opaque
    pass.inView = []
    pass.ahead = [] ' the other chunks of the window that are yet to be filled
    pass.place = [&h7FFFFFF0, 0, 0, 0] ' the half chunks that the view's edges are in
    pass.lastX = 0
    pass.lastY = 0
    pass.drawTiles = pass.draw
    pass.draw = Hs2dDrawChunkPass

    ' Blending onto a translucent bitmap goes wrong on a Roku. So a translucent chunk has a surface for the
    ' lowest tile of each cell, one for the next, and so on; the last takes all the rest and is never cached.
    depth = 1
    if not opaque then
        depth = pass.layers.Count()
        for each layer in pass.layers
            if layer._reach[2] - layer._reach[0] + layer._reach[3] - layer._reach[1] > 0 then depth += 2
        end for
        if renderer._lines <> invalid then depth *= 2 ' even flat tiles lie two deep
        depth = Hs2dMin(depth, MAX_DEPTH)
    end if
    pass.chunks = []
    for i = 1 to pass.windowX * pass.windowY
        pass.chunks.Push(Hs2dNewChunk(depth, opaque))
    end for
    if renderer._lines <> invalid then renderer._prepare(renderer, pass)
    range.chunks.Append(pass.chunks)
    range.bitmaps += Hs2dMin(depth, CACHED_DEPTH) * pass.chunks.Count()
end sub

sub Hs2dDrawChunkPass(renderer as Object, screen as Object)
    x = renderer._x + m.firstX * renderer._cellWidth
    y = renderer._y + m.firstY * renderer._cellHeight
    x0 = Int(-2# * x / m.width)
    y0 = Int(-2# * y / m.height)
    x1 = Int(2# * (renderer.viewWidth - 1 - x) / m.width)
    y1 = Int(2# * (renderer.viewHeight - 1 - y) / m.height)
    place = m.place
    if x0 <> place[0] or y0 <> place[1] or x1 <> place[2] or y1 <> place[3] then Hs2dMoveWindow(renderer, m, x0, y0, x1, y1, m.lastX - x, m.lastY - y)
    m.lastX = x
    m.lastY = y
    if m.sorted then Hs2dCutHoles(renderer, m, x, y)
    color = renderer._tint
    if m.color <> &hFFFFFFFF then color = Hs2dMultiply(m.color, color)
    plain = color = &hFFFFFFFF and not m.sorted
    frame = renderer._frame
    busy = false
    opaque = m.opaque
    if opaque then
        screen.SetAlphaEnable(false)
        if x > 0 or y > 0 or x + m.columns * m.width < renderer.viewWidth or y + m.rows * m.height < renderer.viewHeight then screen.Clear(Hs2dMultiply(renderer._background, color))
    end if
    for each chunk in m.inView
        if not chunk.ready then
            busy = busy or not chunk.filled
            Hs2dRefreshChunk(renderer, m, chunk)
            if not chunk.ready then renderer._pool.starved = true
        end if
        chunk.shownAt = frame
        if plain and chunk.sole <> invalid then
            screen.DrawObject(x + chunk.minX, y + chunk.minY, chunk.sole)
        else
            if chunk.bitmaps < chunk.shown.Count() then Hs2dLimitUncached(renderer, m, chunk)
            if opaque and chunk.bitmaps = 0 then screen.DrawRect(x + chunk.minX, y + chunk.minY, m.width, m.height, Hs2dMultiply(renderer._background, color))
            for each surface in chunk.shown
                if chunk.cut then
                    Hs2dDrawAroundHoles(renderer, screen, m, chunk, surface, x + chunk.minX, y + chunk.minY, color)
                else if surface.bitmap = invalid then
                    Hs2dDrawCalls(renderer, screen, surface.pending, x + chunk.minX, y + chunk.minY, color, opaque)
                else if color = &hFFFFFFFF then
                    screen.DrawObject(x + chunk.minX, y + chunk.minY, surface.bitmap)
                else
                    Hs2dPaint(screen, x + chunk.minX, y + chunk.minY, surface.bitmap, color)
                end if
            end for
        end if
    end for
    if opaque then screen.SetAlphaEnable(true)
    if opaque and renderer._pool.starved and not renderer._cuttable then ' such a chunk is nothing without its bitmap
        screen.Clear(Hs2dMultiply(renderer._background, color))
        m.drawTiles(renderer, screen)
    end if

    ' A frame fills one chunk that is about to come into view; the renderer's first fills them all.
    while m.ahead.Count() > 0 and (frame <= 2 or not busy)
        chunk = m.ahead.Pop()
        busy = not chunk.filled
        if busy then Hs2dRefreshChunk(renderer, m, chunk)
    end while
end sub

' Follows a view whose edges are now in these half chunks, and whose last move was by dx, dy.
sub Hs2dMoveWindow(renderer as Object, pass as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer, dx as Integer, dy as Integer)
    place = pass.place
    chunks = pass.chunks
    windowX = pass.windowX
    ' An edge that passes the middle of a chunk moves the window. One that passes its side changes what is in view.
    if (x0 - 1) >> 1 <> (place[0] - 1) >> 1 or (y0 - 1) >> 1 <> (place[1] - 1) >> 1 or (x1 + 1) >> 1 <> (place[2] + 1) >> 1 or (y1 + 1) >> 1 <> (place[3] + 1) >> 1 then
        pass.ahead.Clear()
        firstColumn = Hs2dMax(0, x0 - 1) \ 2
        lastColumn = Hs2dMin(pass.columns, (x1 + 3) \ 2) - 1
        for row = Hs2dMax(0, y0 - 1) \ 2 to Hs2dMin(pass.rows, (y1 + 3) \ 2) - 1
            first = (row mod pass.windowY) * windowX
            key = row * pass.columns
            for column = firstColumn to lastColumn
                chunk = chunks[first + column mod windowX]
                if chunk.key <> key + column or not chunk.filled then
                    if chunk.filled then Hs2dEmptyChunk(renderer, chunk)
                    chunk.key = key + column
                    chunk.x = pass.firstX + column * pass.cellsX
                    chunk.y = pass.firstY + row * pass.cellsY
                    chunk.minX = column * pass.width
                    chunk.minY = row * pass.height
                    behind = (dx > 0 and 2 * column + 1 < x0) or (dx < 0 and 2 * column > x1) or (dy > 0 and 2 * row + 1 < y0) or (dy < 0 and 2 * row > y1)
                    if renderer._frame <= 2 or not behind then pass.ahead.Push(chunk)
                end if
            end for
        end for
    end if
    if x0 >> 1 <> place[0] >> 1 or y0 >> 1 <> place[1] >> 1 or x1 >> 1 <> place[2] >> 1 or y1 >> 1 <> place[3] >> 1 then
        inView = pass.inView
        inView.Clear()
        firstColumn = Hs2dMax(0, x0) \ 2
        lastColumn = Hs2dMin(pass.columns, (x1 + 2) \ 2) - 1
        for row = Hs2dMax(0, y0) \ 2 to Hs2dMin(pass.rows, (y1 + 2) \ 2) - 1
            first = (row mod pass.windowY) * windowX
            for column = firstColumn to lastColumn
                inView.Push(chunks[first + column mod windowX])
            end for
        end for
    end if
    place[0] = x0
    place[1] = y0
    place[2] = x1
    place[3] = y1
end sub

' Marks an area of cells to be redrawn in the chunks that hold it.
sub Hs2dMarkDirty(pass as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer)
    for each chunk in pass.chunks
        if chunk.filled and x1 >= chunk.x and y1 >= chunk.y and x0 < chunk.x + pass.cellsX and y0 < chunk.y + pass.cellsY then
            Hs2dInclude(chunk.dirty, Hs2dMax(x0 - chunk.x, 0), Hs2dMax(y0 - chunk.y, 0), Hs2dMin(x1 - chunk.x, pass.cellsX - 1), Hs2dMin(y1 - chunk.y, pass.cellsY - 1))
            chunk.ready = false
        end if
    end for
end sub

' Draws a surface that has no bitmap straight to the screen.
sub Hs2dDrawCalls(renderer as Object, screen as Object, calls as Object, x as Integer, y as Integer, color as Integer, opaque as Boolean)
    if opaque then screen.SetAlphaEnable(true)
    regions = renderer._regions
    width = renderer._cellWidth
    height = renderer._cellHeight
    for each call in calls
        if color = &hFFFFFFFF then
            screen.DrawObject(x + (call and 63) * width, y + ((call >> 6) and 63) * height, regions[call >> 12])
        else
            Hs2dPaint(screen, x + (call and 63) * width, y + ((call >> 6) and 63) * height, regions[call >> 12], color)
        end if
    end for
    if opaque then screen.SetAlphaEnable(false)
end sub
