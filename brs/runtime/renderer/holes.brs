' A sorted pass draws its chunks as any other does, but around holes: the cells in which an actor is behind
' a tile. Their slices are queued with the actors. Drawing them in the chunk too would darken what is translucent.
sub Hs2dAddHoles(pass as Object)
    pass.holed = [] ' the chunks that have holes
    for each chunk in pass.chunks
        ' firsts gives the index in calls of a cell's first call, and nexts leads from there to the cell's other calls.
        chunk.Append({ calls: [], indexed: false, firsts: [], nexts: [], holes: [], isHole: [] })
        Hs2dPad(chunk.isHole, CHUNK_SIDE * pass.cellsY - 1)
    end for
end sub

sub Hs2dKeepCalls(chunk as Object, calls as Object)
    Hs2dRefill(chunk.calls, calls)
    chunk.indexed = false
end sub

sub Hs2dIndexCalls(pass as Object, chunk as Object)
    firsts = chunk.firsts
    firsts.Clear()
    Hs2dPad(firsts, CHUNK_SIDE * pass.cellsY - 1)
    Hs2dPad(chunk.nexts, chunk.calls.Count())
    for i = chunk.calls.Count() - 1 to 0 step -1
        cell = Hs2dCellOf(chunk.calls[i])
        chunk.nexts[i] = firsts[cell]
        firsts[cell] = i
    end for
    chunk.indexed = true
end sub

' Finds this frame's holes, given where the pass's first chunk lies on the screen.
sub Hs2dCutHoles(renderer as Object, pass as Object, x as Integer, y as Integer)
    for each chunk in pass.holed
        chunk.hasHoles = false
        for each hole in chunk.holes
            chunk.isHole[hole] = invalid
        end for
        chunk.holes.Clear()
    end for
    pass.holed.Clear()
    renderer._queue.color = Hs2dMultiply(pass.color, renderer._tint)
    width = renderer._cellWidth
    height = renderer._cellHeight
    rises = renderer._rises
    cellsX = pass.cellsX
    cellsY = pass.cellsY
    ' The pixels that are in view and in a chunk, counted from the first chunk's corner.
    minX = Hs2dMax(-x, 0)
    minY = Hs2dMax(-y, 0)
    maxX = Hs2dMin(renderer.viewWidth - x, pass.columns * pass.width)
    maxY = Hs2dMin(renderer.viewHeight - y, pass.rows * pass.height)
    top = pass.layer.offsetY + (pass.firstY + 1) * height ' the depth of the first row
    if pass.layer._folded <> invalid then top -= pass.layer._folded[1]
    for each actor in renderer._queue.actors
        x0 = actor.x + actor.minX - x
        y0 = actor.y + actor.minY - y
        x1 = actor.x + actor.maxX - x
        y1 = actor.y + actor.maxY - y
        if x0 < minX then x0 = minX
        if y0 < minY then y0 = minY
        if x1 > maxX then x1 = maxX
        if y1 > maxY then y1 = maxY
        key = -1
        firsts = invalid
        chunk = invalid
        for row = y0 \ height to (y1 + height - 1) \ height - 1
            for column = x0 \ width to (x1 + width - 1) \ width - 1
                if key <> row \ cellsY * pass.columns + column \ cellsX then
                    key = row \ cellsY * pass.columns + column \ cellsX
                    chunk = Hs2dChunkAt(pass, column \ cellsX, row \ cellsY)
                    if not chunk.ready then Hs2dRefreshChunk(renderer, pass, chunk)
                    if not chunk.indexed then Hs2dIndexCalls(pass, chunk)
                    firsts = chunk.firsts
                end if
                cell = Hs2dCellAt(column mod cellsX, row mod cellsY)
                i = firsts[cell]
                while i <> invalid and chunk.isHole[cell] = invalid
                    if top + row * height + rises[Hs2dSlotOf(chunk.calls[i])] > actor.depth then Hs2dCutHole(renderer, pass, chunk, cell, x + column * width, y + row * height, top + row * height)
                    i = chunk.nexts[i]
                end while
            end for
        end for
    end for
end sub

' Queues a cell's slices. None gets less depth than the one before it, so they keep Tiled's order.
sub Hs2dCutHole(renderer as Object, pass as Object, chunk as Object, cell as Integer, x as Integer, y as Integer, depth as Dynamic)
    if not chunk.hasHoles then pass.holed.Push(chunk)
    chunk.hasHoles = true
    chunk.holes.Push(cell)
    chunk.isHole[cell] = true
    rise = renderer._rises[Hs2dSlotOf(chunk.calls[chunk.firsts[cell]])]
    i = chunk.firsts[cell]
    while i <> invalid
        slot = Hs2dSlotOf(chunk.calls[i])
        if renderer._rises[slot] > rise then rise = renderer._rises[slot]
        Hs2dQueue(renderer._queue, depth + rise, x, y, renderer._regions[slot], invalid)
        i = chunk.nexts[i]
    end while
end sub

' Draws a surface without its holes: the rows that have none in one part, and the others in parts from hole to hole.
sub Hs2dDrawAroundHoles(renderer as Object, screen as Object, pass as Object, chunk as Object, surface as Object, x as Integer, y as Integer, color as Integer)
    if surface.bitmap = invalid then
        calls = renderer._listed
        calls.Clear()
        for each call in surface.pending
            if chunk.isHole[Hs2dCellOf(call)] = invalid then calls.Push(call)
        end for
        Hs2dDrawCalls(renderer, screen, calls, x, y, color)
        return
    end if
    cutter = surface.pooled.cutter
    width = renderer._cellWidth
    height = renderer._cellHeight
    chunk.holes.Sort()
    fromX = 0 ' where the part that is yet to be drawn begins
    fromY = 0
    for each hole in chunk.holes
        holeX = Hs2dColumnOf(hole) * width
        holeY = Hs2dRowOf(hole) * height
        if holeY > fromY and fromX > 0 then
            if fromX < pass.width then Hs2dPaintPart(screen, cutter, x, y, fromX, fromY, pass.width - fromX, height, color)
            fromX = 0
            fromY += height
        end if
        if holeY > fromY then Hs2dPaintPart(screen, cutter, x, y, 0, fromY, pass.width, holeY - fromY, color)
        if holeX > fromX then Hs2dPaintPart(screen, cutter, x, y, fromX, holeY, holeX - fromX, height, color)
        fromX = holeX + width
        fromY = holeY
    end for
    if fromX < pass.width then Hs2dPaintPart(screen, cutter, x, y, fromX, fromY, pass.width - fromX, height, color)
    if fromY + height < pass.height then Hs2dPaintPart(screen, cutter, x, y, 0, fromY + height, pass.width, pass.height - fromY - height, color)
end sub

' Draws a part of a chunk's bitmap. A region can only be moved and resized by an amount, so between
' draws the cutter is put back to a known place: the bitmap's top-left pixel.
sub Hs2dPaintPart(screen as Object, cutter as Object, x as Integer, y as Integer, fromX as Integer, fromY as Integer, width as Integer, height as Integer, color as Integer)
    cutter.Offset(fromX, fromY, width - 1, height - 1)
    Hs2dPaint(screen, x + fromX, y + fromY, cutter, color)
    cutter.Offset(-fromX, -fromY, 1 - width, 1 - height)
end sub
