' A chunk is about 256 by 256 pixels of the tile layers that are drawn together, as one pass (passes.brs). It is held in
' surfaces that are drawn one over another. A call (calls.brs) draws one tile on a surface. A surface has a bitmap
' from the pool, or else its calls are drawn straight to the screen in every frame.
const CACHED_DEPTH = 4 ' the surfaces above this many have few calls as a rule, and so ask for no bitmap
const FEW_CALLS = 2 ' this many are cheaper to draw than a bitmap
const NEVER_SHOWN = -2

' A translucent chunk has one surface more, for the calls that lie deeper than depth. They overlap, so it can have no bitmap.
function Hs2dNewChunk(depth as Integer, opaque as Boolean) as Object
    surfaces = []
    if opaque then count = depth else count = depth + 1
    for i = 1 to count
        surfaces.Push({
            bitmap: invalid
            pending: [] ' the calls that are not yet in its bitmap: all of them, if it has none
            busy: [] ' the busy calls: those to draw again when the busiest timer fires, and no other
            animated: [] ' the other calls to draw again when a timer fires
            animatedBy: [] ' for each of those, the bits of the timers that it waits for
            cached: i <= depth and i <= CACHED_DEPTH
            overlaps: i > depth
        })
    end for
    return {
        key: -1 ' which chunk of the level it holds
        x: 0 ' its first cell
        y: 0
        minX: 0 ' its first pixel, from that of the first chunk
        minY: 0
        surfaces: surfaces
        spare: { bitmap: invalid, shownAt: NEVER_SHOWN } ' see ahead.brs
        whole: invalid ' used only off an orthogonal grid: see lines/whole.brs
        shown: [] ' the surfaces that have something in them
        sole: invalid ' the bitmap, if that is all there is to draw
        bitmaps: 0
        timers: 0 ' the bits of all the timers that its calls wait for
        fired: 0 ' the bits of the timers that have fired since it was last painted
        dirty: [0, 0, -1, -1] ' the corners of the cells that have changed since then
        aheadCalls: 0 ' how many busy calls it has, if they are enough to paint ahead
        painted: 0 ' how many of those are in its spare
        shownAt: NEVER_SHOWN
        filled: false
        ready: false ' filled, and up to date
        hasHoles: false ' in this frame: see holes.brs
    }
end function

' Brings a chunk that is not ready up to date, just before it is drawn. It is filled afresh if most of it is dirty,
' or if some of it is and its bitmaps must not change yet or its calls cannot be mended cell by cell.
sub Hs2dRefreshChunk(renderer as Object, pass as Object, chunk as Object)
    dirty = chunk.dirty
    dirtyCells = (dirty[X1] - dirty[X0] + 1) * (dirty[Y1] - dirty[Y0] + 1)
    canMend = not Hs2dMayBeQueued(renderer, chunk.shownAt) and not pass.sorted and chunk.whole = invalid
    if not chunk.filled or 2 * dirtyCells > pass.cellsX * pass.cellsY or (dirtyCells > 0 and not canMend) then
        if chunk.filled then Hs2dEmptyChunk(renderer, chunk)
        chunk.filled = true
        Hs2dRefill(dirty, pass.allCells)
        Hs2dListCalls(renderer, pass, chunk, true)
    else
        if chunk.fired <> 0 then Hs2dAnimateChunk(renderer, chunk)
        if dirtyCells > 0 then
            if chunk.spare.bitmap <> invalid then Hs2dDropSpare(renderer, chunk)
            Hs2dEraseDirty(pass, chunk)
            Hs2dListCalls(renderer, pass, chunk, false)
        end if
    end if
    Hs2dSetCorners(dirty, 0, 0, -1, -1)
    Hs2dPaintChunk(renderer, pass, chunk)
end sub

inline sub Hs2dAddAnimated(chunk as Object, surface as Object, call as Integer, timers as Integer)
    chunk.timers = chunk.timers or timers
    if timers = BUSIEST_BIT then
        surface.busy.Push(call)
    else
        surface.animated.Push(call)
        surface.animatedBy.Push(timers)
    end if
end sub

' Draws again the calls whose timers have fired. Hs2dTick has already put the new frames into their slots.
sub Hs2dAnimateChunk(renderer as Object, chunk as Object)
    regions = renderer._regions
    width = renderer._cellWidth
    height = renderer._cellHeight
    painted = 0 ' of the busy calls. Only an opaque chunk has a spare, and it has one surface.
    if chunk.spare.bitmap <> invalid then painted = Hs2dShowSpare(renderer, chunk)
    fired = chunk.fired
    if chunk.whole <> invalid and chunk.whole.Count() > 0 then renderer._repaintWhole(renderer, chunk)
    for each surface in chunk.surfaces
        bitmap = surface.bitmap
        if bitmap <> invalid and surface.busy.Count() + surface.animated.Count() > 0 then
            if (fired and BUSIEST_BIT) <> 0 then
                for i = painted to surface.busy.Count() - 1
                    call = surface.busy[i]
                    bitmap.DrawObject(Hs2dColumnOf(call) * width, Hs2dRowOf(call) * height, regions[Hs2dSlotOf(call)])
                end for
            end if
            calls = surface.animated
            i = 0
            for each timers in surface.animatedBy
                if (timers and fired) <> 0 then
                    call = calls[i]
                    bitmap.DrawObject(Hs2dColumnOf(call) * width, Hs2dRowOf(call) * height, regions[Hs2dSlotOf(call)])
                end if
                i += 1
            end for
            bitmap.Finish()
        end if
    end for
    chunk.fired = 0
end sub

' Forgets the calls in the dirty cells, and adds calls that erase those cells from the bitmaps.
sub Hs2dEraseDirty(pass as Object, chunk as Object)
    dirty = chunk.dirty
    if pass.opaque then eraser = BACKGROUND_SLOT else eraser = TRANSPARENT_SLOT
    for each surface in chunk.surfaces
        Hs2dDropCalls(surface.pending, invalid, dirty)
        Hs2dDropCalls(surface.busy, invalid, dirty)
        Hs2dDropCalls(surface.animated, surface.animatedBy, dirty)
        if surface.bitmap <> invalid then
            surface.pooled.ground.Clear()
            for row = dirty[Y0] to dirty[Y1]
                for column = dirty[X0] to dirty[X1]
                    surface.pending.Push(Hs2dCall(eraser, Hs2dCellAt(column, row)))
                end for
            end for
        end if
    end for
end sub

' Deletes the calls that lie within some corners, and their timers if they have any.
sub Hs2dDropCalls(calls as Object, timers as Dynamic, corners as Object)
    for i = calls.Count() - 1 to 0 step -1
        column = Hs2dColumnOf(calls[i])
        if column >= corners[X0] and column <= corners[X1] and Hs2dRowOf(calls[i]) >= corners[Y0] and Hs2dRowOf(calls[i]) <= corners[Y1] then
            calls.Delete(i)
            if timers <> invalid then timers.Delete(i)
        end if
    end for
end sub

' Moves pending calls into bitmaps. The chunk stays unready while one of its surfaces waits for a bitmap.
sub Hs2dPaintChunk(renderer as Object, pass as Object, chunk as Object)
    chunk.ready = chunk.filled
    chunk.shown.Clear()
    for each surface in chunk.surfaces
        if surface.bitmap = invalid and surface.cached and surface.pending.Count() > FEW_CALLS and renderer._pool.all.Count() > 0 then
            if not Hs2dTakeBitmap(renderer, chunk, surface, pass.opaque, false) then chunk.ready = false
        end if
        if surface.bitmap <> invalid and surface.pending.Count() > 0 then Hs2dPaintPending(renderer, surface)
        if surface.bitmap <> invalid or surface.pending.Count() > 0 then chunk.shown.Push(surface)
    end for
    chunk.sole = invalid
    if chunk.shown.Count() = 1 then chunk.sole = chunk.shown[0].bitmap
    chunk.aheadCalls = chunk.surfaces[0].busy.Count()
    if chunk.aheadCalls <= MANY_CALLS or chunk.sole = invalid then chunk.aheadCalls = 0
end sub

sub Hs2dPaintPending(renderer as Object, surface as Object)
    Hs2dDrawCalls(renderer, surface.bitmap, surface.pending, 0, 0, WHITE)
    surface.bitmap.Finish()
    surface.pending.Clear()
end sub

' Draws calls on a bitmap or the screen, given where their chunk's corner lies on it.
sub Hs2dDrawCalls(renderer as Object, target as Object, calls as Object, x as Integer, y as Integer, color as Integer)
    regions = renderer._regions
    width = renderer._cellWidth
    height = renderer._cellHeight
    for each call in calls
        Hs2dPaint(target, x + Hs2dColumnOf(call) * width, y + Hs2dRowOf(call) * height, regions[Hs2dSlotOf(call)], color)
    end for
end sub

' Draws a chunk that is more than one whole bitmap. An opaque pass has the screen's blending off.
sub Hs2dDrawSurfaces(renderer as Object, screen as Object, pass as Object, chunk as Object, x as Integer, y as Integer, color as Integer)
    if chunk.bitmaps < chunk.shown.Count() then Hs2dLimitUncached(renderer, pass, chunk)
    if pass.opaque and chunk.bitmaps = 0 then screen.DrawRect(x, y, pass.width, pass.height, Hs2dMultiply(renderer._background, color))
    for each surface in chunk.shown
        if chunk.hasHoles then
            Hs2dDrawAroundHoles(renderer, screen, pass, chunk, surface, x, y, color)
        else if surface.bitmap = invalid then
            if pass.opaque then screen.SetAlphaEnable(true)
            Hs2dDrawCalls(renderer, screen, surface.pending, x, y, color)
            if pass.opaque then screen.SetAlphaEnable(false)
        else
            Hs2dPaint(screen, x, y, surface.bitmap, color)
        end if
    end for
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
