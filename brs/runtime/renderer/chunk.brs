' A chunk is a square of cells, held as planes. A plane's pending strokes are those not yet in its bitmap:
' all of them, if it has none. Its moving strokes are those to repeat when a frame changes; among them, a
' negative number holds the beats of the strokes that follow it.
function Hs2dNewChunk(cached as Integer, opaque as Boolean) as Object
    planes = []
    for i = 1 to cached
        planes.Push({ bitmap: invalid, pending: [], moving: [], cached: true })
    end for
    if not opaque then planes.Push({ bitmap: invalid, pending: [], moving: [], cached: false })
    return {
        key: -1 ' which chunk of the level it holds
        x: 0 ' its first cell
        y: 0
        planes: planes
        shown: [] ' the planes that have something in them
        bitmaps: 0
        beats: 0 ' of all its animations
        stale: 0 ' the beats that have moved on since it was painted
        soiled: [0, 0, -1, -1] ' the cells that have changed since then
        shownAt: -2
        ready: false
    }
end function

sub Hs2dRefreshChunk(renderer as Object, band as Object, chunk as Object, column as Integer, row as Integer)
    soiled = chunk.soiled
    cells = (soiled[2] - soiled[0] + 1) * (soiled[3] - soiled[1] + 1)
    inUse = chunk.shownAt >= renderer._frame - 1
    if chunk.key <> row * band.columns + column or 2 * cells > band.cellsX * band.cellsY or (cells > 0 and inUse) then
        Hs2dEmptyChunk(renderer, chunk)
        chunk.key = row * band.columns + column
        chunk.x = band.firstX + column * band.cellsX
        chunk.y = band.firstY + row * band.cellsY
        Hs2dInclude(soiled, 0, 0, band.cellsX - 1, band.cellsY - 1)
        Hs2dListStrokes(renderer, band, chunk)
    else
        if chunk.stale <> 0 then Hs2dAnimateChunk(renderer, chunk)
        if cells > 0 then
            Hs2dWipeSoiled(renderer, band, chunk)
            Hs2dListStrokes(renderer, band, chunk)
        end if
    end if
    soiled[0] = 0
    soiled[2] = -1
    Hs2dPaintChunk(renderer, band, chunk)
end sub

sub Hs2dAnimateChunk(renderer as Object, chunk as Object)
    regions = renderer._regions
    width = renderer._level.tileWidth
    height = renderer._level.tileHeight
    stale = chunk.stale
    for each plane in chunk.planes
        bitmap = plane.bitmap
        if bitmap <> invalid and plane.moving.Count() > 0 then
            due = false
            for each stroke in plane.moving
                if stroke < 0 then
                    due = (stroke and stale) <> 0
                else if due then
                    bitmap.DrawObject((stroke and 63) * width, ((stroke >> 6) and 63) * height, regions[stroke >> 12])
                end if
            end for
            bitmap.Finish()
        end if
    end for
    chunk.stale = 0
end sub

' Forgets the strokes in the soiled cells, and queues strokes that erase those cells from the bitmaps.
sub Hs2dWipeSoiled(renderer as Object, band as Object, chunk as Object)
    soiled = chunk.soiled
    eraser = 1 << 12
    if band.opaque then eraser = 0
    for each plane in chunk.planes
        Hs2dDropStrokes(renderer, plane.pending, soiled)
        Hs2dDropStrokes(renderer, plane.moving, soiled)
        if plane.bitmap <> invalid then
            for y = soiled[1] to soiled[3]
                for x = soiled[0] to soiled[2]
                    plane.pending.Push(eraser + y * 64 + x)
                end for
            end for
        end if
    end for
end sub

sub Hs2dDropStrokes(renderer as Object, strokes as Object, corners as Object)
    kept = renderer._listed
    kept.Clear()
    x0 = corners[0]
    y0 = corners[1]
    x1 = corners[2]
    y1 = corners[3]
    beats = 0
    written = 0
    for each stroke in strokes
        x = stroke and 63
        y = (stroke >> 6) and 63
        if stroke < 0 then
            beats = stroke
        else if x < x0 or x > x1 or y < y0 or y > y1 then
            if beats <> written then kept.Push(beats)
            written = beats
            kept.Push(stroke)
        end if
    end for
    strokes.Clear()
    strokes.Append(kept)
end sub

' Moves pending strokes into bitmaps. A plane with few is cheaper to draw as it is. The chunk stays
' unready while one of its planes waits for a bitmap.
sub Hs2dPaintChunk(renderer as Object, band as Object, chunk as Object)
    regions = renderer._regions
    width = renderer._level.tileWidth
    height = renderer._level.tileHeight
    pool = renderer._pool
    chunk.ready = true
    chunk.shown.Clear()
    for each plane in chunk.planes
        if plane.bitmap = invalid and plane.cached and plane.pending.Count() > 2 and pool.all.Count() > 0 then
            plane.bitmap = pool.free.Pop()
            if plane.bitmap = invalid then
                chunk.ready = false
            else
                chunk.bitmaps += 1
                plane.bitmap.SetAlphaEnable(band.opaque)
                if band.opaque then plane.bitmap.Clear(renderer._background) else plane.bitmap.Clear(0)
            end if
        end if
        bitmap = plane.bitmap
        if bitmap <> invalid and plane.pending.Count() > 0 then
            for each stroke in plane.pending
                bitmap.DrawObject((stroke and 63) * width, ((stroke >> 6) and 63) * height, regions[stroke >> 12])
            end for
            bitmap.Finish()
            plane.pending.Clear()
        end if
        if bitmap <> invalid or plane.pending.Count() > 0 then chunk.shown.Push(plane)
    end for
end sub
