' A pass of tile layers keeps a window of chunks: enough for the view and half a chunk around it. Chunks are counted from
' the corner of the level's extent. As the camera moves, a chunk that leaves the window is reused for one that enters it.
const MAX_DEPTH = 16
const NOWHERE = &h7FFFFFF0

sub Hs2dAddChunks(renderer as Object, range as Object, pass as Object, opaque as Boolean)
    level = renderer._level
    extent = level._extent
    pass.cellsX = level._header.chunk[0]
    pass.cellsY = level._header.chunk[1]
    pass.width = pass.cellsX * renderer._cellWidth
    pass.height = pass.cellsY * renderer._cellHeight
    pass.firstX = extent[X0] * pass.cellsX ' the cell at the corner of the extent
    pass.firstY = extent[Y0] * pass.cellsY
    pass.columns = extent[X1] - extent[X0] + 1
    pass.rows = extent[Y1] - extent[Y0] + 1
    pass.windowX = Hs2dMin(pass.columns, (renderer.viewWidth + pass.width - 1) \ pass.width + 2)
    pass.windowY = Hs2dMin(pass.rows, (renderer.viewHeight + pass.height - 1) \ pass.height + 2)
    pass.allCells = [0, 0, pass.cellsX - 1, pass.cellsY - 1]
    pass.opaque = opaque
    pass.inView = []
    pass.ahead = [] ' the other chunks of the window that are yet to be filled
    pass.halves = [NOWHERE, 0, 0, 0] ' the corners of the view, counted in half chunks
    pass.view = [NOWHERE, 0, 0, 0] ' and in chunks
    pass.window = [NOWHERE, 0, 0, 0]
    pass.lastX = 0
    pass.lastY = 0
    pass.drawTiles = pass.draw
    pass.draw = Hs2dDrawChunkPass

    ' Blending onto a translucent bitmap goes wrong on a Roku. So a translucent chunk
    ' has a surface for the lowest tile of each cell, one for the next, and so on.
    depth = 1
    if not opaque then
        depth = pass.layers.Count()
        for each layer in pass.layers
            if Hs2dOverhangs(layer) then depth += 2
        end for
        if renderer._lines <> invalid then depth *= 2 ' off an orthogonal grid, even flat tiles lie two deep
    end if
    pass.chunks = []
    for _chunk = 1 to pass.windowX * pass.windowY
        pass.chunks.Push(Hs2dNewChunk(Hs2dMin(depth, MAX_DEPTH), opaque))
    end for
    if renderer._lines <> invalid then renderer._prepare(renderer, pass)
    range.chunks.Append(pass.chunks)
    range.bitmaps += Hs2dMin(depth, CACHED_DEPTH) * pass.chunks.Count()
    pass.paintsAhead = opaque and renderer._busiestTimer <> invalid
    if pass.paintsAhead then range.bitmaps += pass.chunks.Count()
end sub

' Returns whether any of a layer's tiles draws outside its own cell.
inline function Hs2dOverhangs(layer as Object) as Boolean
    return layer._reach[X0] < layer._reach[X1] or layer._reach[Y0] < layer._reach[Y1]
end function

' Returns the chunk of the window that holds a chunk of the level.
inline function Hs2dChunkAt(pass as Object, column as Integer, row as Integer) as Object
    return pass.chunks[(row mod pass.windowY) * pass.windowX + column mod pass.windowX]
end function

sub Hs2dDrawChunkPass(renderer as Object, screen as Object)
    x = renderer._x + m.firstX * renderer._cellWidth
    y = renderer._y + m.firstY * renderer._cellHeight
    x0 = Int(-2# * x / m.width)
    y0 = Int(-2# * y / m.height)
    x1 = Int(2# * (renderer.viewWidth - 1 - x) / m.width)
    y1 = Int(2# * (renderer.viewHeight - 1 - y) / m.height)
    if not Hs2dCornersAre(m.halves, x0, y0, x1, y1) then
        Hs2dSetCorners(m.halves, x0, y0, x1, y1)
        if Hs2dMoveToHalves(m.window, x0 - 1, y0 - 1, x1 + 1, y1 + 1) then Hs2dAssignChunks(renderer, m, m.lastX - x, m.lastY - y)
        if Hs2dMoveToHalves(m.view, x0, y0, x1, y1) then Hs2dListChunksInView(m)
    end if
    m.lastX = x
    m.lastY = y
    if m.sorted then Hs2dCutHoles(renderer, m, x, y)
    color = renderer._tint
    if m.color <> WHITE then color = Hs2dMultiply(m.color, color)
    frame = renderer._frame
    filledOne = false
    opaque = m.opaque
    if opaque then
        screen.SetAlphaEnable(false)
        if x > 0 or y > 0 or x + m.columns * m.width < renderer.viewWidth or y + m.rows * m.height < renderer.viewHeight then screen.Clear(Hs2dMultiply(renderer._background, color))
    end if
    for each chunk in m.inView
        if not chunk.ready then
            filledOne = filledOne or not chunk.filled
            Hs2dRefreshChunk(renderer, m, chunk)
            if not chunk.ready then renderer._pool.starved = true
        end if
        chunk.shownAt = frame
        if chunk.sole <> invalid and not chunk.hasHoles then
            Hs2dPaint(screen, x + chunk.minX, y + chunk.minY, chunk.sole, color)
        else if opaque or chunk.shown.Count() > 0 then
            Hs2dDrawSurfaces(renderer, screen, m, chunk, x + chunk.minX, y + chunk.minY, color)
        end if
    end for
    if opaque then screen.SetAlphaEnable(true)
    ' Tiles that cannot be cut have no calls, so a chunk that went without a bitmap has drawn nothing.
    if opaque and renderer._pool.starved and not renderer._cuttable then
        screen.Clear(Hs2dMultiply(renderer._background, color))
        m.drawTiles(renderer, screen)
    end if

    ' A frame fills one chunk that is about to come into view. The renderer's first frame fills them all.
    while m.ahead.Count() > 0 and (frame <= FIRST_FRAME or not filledOne)
        chunk = m.ahead.Pop()
        filledOne = not chunk.filled
        if filledOne then Hs2dRefreshChunk(renderer, m, chunk)
    end while
    if m.paintsAhead and renderer._aheadMs > 0 then Hs2dPaintAhead(renderer, m)
end sub

' Sets corners to the chunks that some half chunks lie in. Returns whether that changed them.
function Hs2dMoveToHalves(corners as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer) as Boolean
    x0 = Int(x0 / 2#)
    y0 = Int(y0 / 2#)
    x1 = Int(x1 / 2#)
    y1 = Int(y1 / 2#)
    moved = not Hs2dCornersAre(corners, x0, y0, x1, y1)
    Hs2dSetCorners(corners, x0, y0, x1, y1)
    return moved
end function

' Gives each place in the window its chunk. The camera has just moved by dx, dy, and chunks behind it are not filled ahead.
sub Hs2dAssignChunks(renderer as Object, pass as Object, dx as Integer, dy as Integer)
    halves = pass.halves
    pass.ahead.Clear()
    for row = Hs2dMax(pass.window[Y0], 0) to Hs2dMin(pass.window[Y1], pass.rows - 1)
        for column = Hs2dMax(pass.window[X0], 0) to Hs2dMin(pass.window[X1], pass.columns - 1)
            chunk = Hs2dChunkAt(pass, column, row)
            key = row * pass.columns + column
            if chunk.key <> key or not chunk.filled then
                if chunk.filled then Hs2dEmptyChunk(renderer, chunk)
                chunk.key = key
                chunk.x = pass.firstX + column * pass.cellsX
                chunk.y = pass.firstY + row * pass.cellsY
                chunk.minX = column * pass.width
                chunk.minY = row * pass.height
                behindX = (dx > 0 and 2 * column + 1 < halves[X0]) or (dx < 0 and 2 * column > halves[X1])
                behindY = (dy > 0 and 2 * row + 1 < halves[Y0]) or (dy < 0 and 2 * row > halves[Y1])
                if renderer._frame <= FIRST_FRAME or not (behindX or behindY) then pass.ahead.Push(chunk)
            end if
        end for
    end for
end sub

sub Hs2dListChunksInView(pass as Object)
    pass.inView.Clear()
    for row = Hs2dMax(pass.view[Y0], 0) to Hs2dMin(pass.view[Y1], pass.rows - 1)
        for column = Hs2dMax(pass.view[X0], 0) to Hs2dMin(pass.view[X1], pass.columns - 1)
            pass.inView.Push(Hs2dChunkAt(pass, column, row))
        end for
    end for
end sub

' Marks the cells within some corners to be redrawn, in the chunks that hold them.
sub Hs2dMarkDirty(pass as Object, cells as Object)
    for each chunk in pass.chunks
        if chunk.filled and cells[X1] >= chunk.x and cells[Y1] >= chunk.y and cells[X0] < chunk.x + pass.cellsX and cells[Y0] < chunk.y + pass.cellsY then
            Hs2dInclude(chunk.dirty, Hs2dMax(cells[X0] - chunk.x, 0), Hs2dMax(cells[Y0] - chunk.y, 0), Hs2dMin(cells[X1] - chunk.x, pass.cellsX - 1), Hs2dMin(cells[Y1] - chunk.y, pass.cellsY - 1))
            chunk.ready = false
        end if
    end for
end sub
