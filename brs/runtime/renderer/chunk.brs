const CACHED_DEPTH = 4
const MAX_DEPTH = 16
const FEW_CALLS = 2

' A chunk is a square of cells, held as surfaces. A surface's pending draw calls are those not yet in its bitmap:
' all of them, if it has none. Its animated calls are those to repeat when a frame changes; among them, a
' negative number holds the timer bits of the calls that follow it.
function Hs2dNewChunk(depth as Integer, opaque as Boolean) as Object
    surfaces = []
    for i = 1 to depth
        surfaces.Push({ bitmap: invalid, pending: [], animated: [], cached: i <= CACHED_DEPTH, overlaps: false })
    end for
    if not opaque then surfaces.Push({ bitmap: invalid, pending: [], animated: [], cached: false, overlaps: true })
    return {
        key: -1 ' which chunk of the level it holds
        x: 0 ' its first cell
        y: 0
        minX: 0 ' its first pixel, from that of the first chunk
        minY: 0
        surfaces: surfaces
        shown: [] ' the surfaces that have something in them
        sole: invalid ' the bitmap, if that is all there is to draw
        bitmaps: 0
        timers: 0 ' the bits of all its animations' timers
        fired: 0 ' those that have fired since it was painted
        dirty: [0, 0, -1, -1] ' the cells that have changed since then
        shownAt: -2
        filled: false
        ready: false ' filled, and up to date
        cut: false ' whether it has holes in this frame: see holes.brs
    }
end function

sub Hs2dRefreshChunk(renderer as Object, pass as Object, chunk as Object)
    dirty = chunk.dirty
    cells = (dirty[2] - dirty[0] + 1) * (dirty[3] - dirty[1] + 1)
    inUse = chunk.shownAt >= renderer._frame - 1
    if not chunk.filled or 2 * cells > pass.cellsX * pass.cellsY or (cells > 0 and (inUse or pass.sorted or chunk.whole <> invalid)) then
        if chunk.filled then Hs2dEmptyChunk(renderer, chunk)
        chunk.filled = true
        dirty.Clear()
        dirty.Append(pass.allCells)
        Hs2dListCalls(renderer, pass, chunk, true)
    else
        if chunk.fired <> 0 then Hs2dAnimateChunk(renderer, chunk)
        if cells > 0 then
            Hs2dEraseDirty(renderer, pass, chunk)
            Hs2dListCalls(renderer, pass, chunk, false)
        end if
    end if
    dirty[0] = 0
    dirty[2] = -1
    Hs2dPaintChunk(renderer, pass, chunk)
end sub

sub Hs2dAnimateChunk(renderer as Object, chunk as Object)
    regions = renderer._regions
    width = renderer._cellWidth
    height = renderer._cellHeight
    fired = chunk.fired
    if chunk.whole <> invalid and chunk.whole.Count() > 0 then renderer._repaintWhole(renderer, chunk)
    for each surface in chunk.surfaces
        bitmap = surface.bitmap
        if bitmap <> invalid and surface.animated.Count() > 0 then
            due = false
            for each call in surface.animated
                if call < 0 then
                    due = (call and fired) <> 0
                else if due then
                    bitmap.DrawObject((call and 63) * width, ((call >> 6) and 63) * height, regions[call >> 12])
                end if
            end for
            bitmap.Finish()
        end if
    end for
    chunk.fired = 0
end sub

' Forgets the calls in the dirty cells, and queues calls that erase those cells from the bitmaps.
sub Hs2dEraseDirty(renderer as Object, pass as Object, chunk as Object)
    dirty = chunk.dirty
    eraser = 1 << 12
    if pass.opaque then eraser = 0
    for each surface in chunk.surfaces
        Hs2dDropCalls(renderer, surface.pending, dirty)
        Hs2dDropCalls(renderer, surface.animated, dirty)
        if surface.bitmap <> invalid then
            surface.pooled.ground.Clear()
            for y = dirty[1] to dirty[3]
                for x = dirty[0] to dirty[2]
                    surface.pending.Push(eraser + y * 64 + x)
                end for
            end for
        end if
    end for
end sub

sub Hs2dDropCalls(renderer as Object, calls as Object, corners as Object)
    kept = renderer._listed
    kept.Clear()
    x0 = corners[0]
    y0 = corners[1]
    x1 = corners[2]
    y1 = corners[3]
    timerBits = 0
    written = 0
    for each call in calls
        x = call and 63
        y = (call >> 6) and 63
        if call < 0 then
            timerBits = call
        else if x < x0 or x > x1 or y < y0 or y > y1 then
            if timerBits <> written then kept.Push(timerBits)
            written = timerBits
            kept.Push(call)
        end if
    end for
    calls.Clear()
    calls.Append(kept)
end sub

' Moves pending calls into bitmaps. A surface with few is cheaper to draw as it is. The chunk stays
' unready while one of its surfaces waits for a bitmap.
sub Hs2dPaintChunk(renderer as Object, pass as Object, chunk as Object)
    pool = renderer._pool
    chunk.ready = chunk.filled
    chunk.shown.Clear()
    for each surface in chunk.surfaces
        if surface.bitmap = invalid and surface.cached and surface.pending.Count() > FEW_CALLS and pool.all.Count() > 0 then
            if not Hs2dTakeBitmap(renderer, chunk, surface, pass.opaque, false) then chunk.ready = false
        end if
        bitmap = surface.bitmap
        if bitmap <> invalid and surface.pending.Count() > 0 then Hs2dPaintPending(renderer, surface)
        if bitmap <> invalid or surface.pending.Count() > 0 then chunk.shown.Push(surface)
    end for
    chunk.sole = invalid
    if chunk.shown.Count() = 1 then chunk.sole = chunk.shown[0].bitmap
end sub

' Counts the calls that a chunk is about to draw straight to the screen. A Roku drops draws once too
' many are queued, so a surface that would pass the limit gets a bitmap, even if the pool must grow.
sub Hs2dLimitUncached(renderer as Object, pass as Object, chunk as Object)
    for each surface in chunk.shown
        calls = surface.pending.Count()
        if calls > FEW_CALLS and renderer._uncachedDraws + calls > MAX_QUEUED_DRAWS and not surface.overlaps then
            if renderer._pool.free.Count() = 0 then Hs2dAddPoolBitmap(renderer)
            if Hs2dTakeBitmap(renderer, chunk, surface, pass.opaque, false) then Hs2dPaintPending(renderer, surface)
        end if
        renderer._uncachedDraws += surface.pending.Count()
    end for
end sub

sub Hs2dPaintPending(renderer as Object, surface as Object)
    regions = renderer._regions
    width = renderer._cellWidth
    height = renderer._cellHeight
    bitmap = surface.bitmap
    for each call in surface.pending
        bitmap.DrawObject((call and 63) * width, ((call >> 6) and 63) * height, regions[call >> 12])
    end for
    bitmap.Finish()
    surface.pending.Clear()
end sub
