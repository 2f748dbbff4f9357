' Arrays that frames reuse, so that they allocate nothing.
sub Hs2dAddScratch(renderer as Object)
    renderer._span = { x0: 0, y0: 0, x1: 0, y1: 0 }
    renderer._walk = { x0: 0, y0: 0, x1: 0, y1: 0, stepX: 1, stepY: 1 }
    renderer._reach = [0, 0, 0, 0]
    renderer._listed = []
    renderer._marks = [] ' by row << 6 or column, as the next two are
    renderer._depths = []
    renderer._zeros = []
    chunk = renderer._level._header.chunk
    for i = 1 to 64 * (chunk[1] - 1) + chunk[0]
        renderer._zeros.Push(0)
    end for
end sub

' Works out the strokes of a chunk's soiled cells, and adds them to its planes. It goes from the top tile
' down, to leave out what is covered.
sub Hs2dListStrokes(renderer as Object, band as Object, chunk as Object)
    renderer._listed.Clear()
    renderer._marks.Clear()
    renderer._marks.Append(renderer._zeros)
    mask = &hFFFFFFFF
    if (band.color and 255) < 255 then mask = &h7FFFFFFF ' in a translucent layer no tile covers another
    for each layer in band.layers
        if layer.visible then Hs2dListLayer(renderer, layer, chunk, mask)
    end for
    renderer._listed.Reverse()
    if band.opaque then Hs2dFlatten(renderer, chunk) else Hs2dStack(renderer, chunk)
end sub

sub Hs2dListLayer(renderer as Object, layer as Object, chunk as Object, mask as Integer)
    x0 = chunk.soiled[0]
    y0 = chunk.soiled[1]
    x1 = chunk.soiled[2]
    y1 = chunk.soiled[3]
    chunkX = chunk.x
    walk = Hs2dPlanWalk(renderer, layer, chunkX + x0, chunk.y + y0, chunkX + x1, chunk.y + y1)
    cells = renderer._level._cells
    standIns = layer._standIns
    listed = renderer._listed
    marks = renderer._marks
    previous = -1
    pieces = invalid
    for row = walk.y1 to walk.y0 step -walk.stepY
        start = layer._start + 2 * (row * renderer._level.width + chunkX)
        cellY = row - chunk.y
        for cellX = walk.x1 - chunkX to walk.x0 - chunkX step -walk.stepX
            low = cells.GetSignedByte(start + 2 * cellX)
            if low <> 0 then
                kind = (low and 255) - 1 + 255 * (cells.GetSignedByte(start + 2 * cellX + 1) and 255)
                if kind <> previous then
                    previous = kind
                    if standIns <> invalid then kind = standIns[kind][0]
                    pieces = renderer._pieces[kind]
                    if pieces = invalid then pieces = Hs2dPieces(renderer, kind)
                end if
                for each piece in pieces
                    x = cellX + piece.dx
                    y = cellY + piece.dy
                    if x >= x0 and x <= x1 and y >= y0 and y <= y1 then
                        cell = y * 64 + x
                        mark = marks[cell]
                        if mark >= 0 then
                            listed.Push(piece.stroke + cell)
                            marks[cell] = mark or (piece.mark and mask)
                        end if
                    end if
                end for
            end if
        end for
    end for
end sub

' In an opaque chunk a cell that animates is redrawn whole, from the background up if nothing covers it.
sub Hs2dFlatten(renderer as Object, chunk as Object)
    plane = chunk.planes[0]
    plane.pending.Append(renderer._listed)
    if renderer._rhythms.Count() > 0 then
        marks = renderer._marks
        moving = plane.moving
        written = 0
        for each stroke in renderer._listed
            mark = marks[stroke and 4095]
            if (mark and &h7FFFFFFF) <> 0 then
                if (mark or &h80000000) <> written then
                    written = mark or &h80000000
                    moving.Push(written)
                    chunk.beats = chunk.beats or mark
                end if
                if mark > 0 then
                    moving.Push(stroke and 4095)
                    marks[stroke and 4095] = written
                end if
                moving.Push(stroke)
            end if
        end for
    end if
end sub

' In a translucent chunk each of a cell's strokes goes to a plane of its own, where it replaces what was there.
sub Hs2dStack(renderer as Object, chunk as Object)
    depths = renderer._depths
    depths.Clear()
    depths.Append(renderer._zeros)
    beats = renderer._beats
    planes = chunk.planes
    last = planes.Count() - 1
    for each stroke in renderer._listed
        depth = depths[stroke and 4095]
        if depth < last then depths[stroke and 4095] = depth + 1
        plane = planes[depth]
        plane.pending.Push(stroke)
        beat = beats[stroke >> 12]
        if beat <> 0 then
            plane.moving.Push(beat or &h80000000)
            plane.moving.Push(stroke)
            chunk.beats = chunk.beats or beat
        end if
    end for
end sub
