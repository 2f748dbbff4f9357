const FIRST_FRAME = 2 ' what Hs2dCountFrame counts for it

' The pool owns every chunk bitmap. It grows when a range is made, up to the number that the compiler counted in the
' level's texture memory. It grows in a frame, and past that number, only to stay within MAX_QUEUED_DRAWS.
function Hs2dNewPool() as Object
    return {
        all: []
        free: []
        resting: [] ' given back, but perhaps still to be drawn from in this frame
        erasers: []
        spares: 0 ' how many are in use as chunks' spares: see ahead.brs
        starved: false ' whether a chunk in view has gone without a bitmap
    }
end function

sub Hs2dResetPool(renderer as Object)
    Hs2dDropRanges(renderer)
    if renderer._drew then Hs2dRetire([renderer._pool.resting, renderer._pool.erasers])
    renderer._pool = Hs2dNewPool()
    renderer._regions[BACKGROUND_SLOT] = invalid
    renderer._regions[TRANSPARENT_SLOT] = invalid
end sub

sub Hs2dDropRanges(renderer as Object)
    while renderer._ranges.Count() > 0
        Hs2dDropRange(renderer, 0)
    end while
    renderer._nextRegions.Clear() ' it holds the erasers, which are about to go
end sub

' Forgets all that was drawn on the old background, and keeps the bitmaps.
sub Hs2dChangeBackground(renderer as Object)
    pool = renderer._pool
    Hs2dDropRanges(renderer)
    for each pooled in pool.all
        pooled.ground.Clear()
    end for
    if renderer._drew then Hs2dRetire(pool.erasers)
    pool.erasers = []
    if pool.all.Count() > 0 and not Hs2dAddErasers(renderer) then Hs2dResetPool(renderer)
end sub

sub Hs2dGrowPool(renderer as Object)
    level = renderer._level
    pool = renderer._pool
    wanted = 0
    allowed = level._header.pool
    for each range in renderer._ranges
        if renderer._caching then wanted += range.bitmaps
        for each pass in range.passes
            ' The compiler could not know that the game would move this layer apart from the others.
            if pass.chunks <> invalid and pass.layer._moved <> invalid then allowed = Hs2dMin(allowed + pass.chunks.Count(), level._header.poolLimit)
        end for
    end for
    ' The compiler counted for a view of 1280 by 720. A larger one may have more, in proportion.
    wanted = Hs2dMin(wanted, Hs2dMax(allowed, Int(allowed * (renderer.viewWidth / 1280) * (renderer.viewHeight / 720))))
    while pool.all.Count() < wanted
        if not Hs2dAddPoolBitmap(renderer) then return
    end while
end sub

' Makes a cell of background and a transparent cell, with which a cell is erased before it is redrawn.
function Hs2dAddErasers(renderer as Object) as Boolean
    for slot = renderer._pool.erasers.Count() to TRANSPARENT_SLOT
        eraser = Hs2dNewBitmap({ width: renderer._cellWidth, height: renderer._cellHeight, AlphaEnable: false })
        if eraser = invalid then return false
        if slot = BACKGROUND_SLOT then eraser.Clear(renderer._background) else eraser.Clear(TRANSPARENT)
        eraser.Finish()
        renderer._pool.erasers.Push(eraser)
        renderer._regions[slot] = eraser
    end for
    return true
end function

function Hs2dAddPoolBitmap(renderer as Object) as Boolean
    pool = renderer._pool
    if pool.erasers.Count() < 2 and not Hs2dAddErasers(renderer) then return false
    cells = renderer._level._header.chunk
    bitmap = Hs2dNewBitmap({ width: cells[0] * renderer._cellWidth, height: cells[1] * renderer._cellHeight, AlphaEnable: false })
    if bitmap = invalid then return false
    ' The cutter is a region for drawing a part of the bitmap: see Hs2dPaintPart.
    pool.all.Push({ bitmap: bitmap, ground: [], shownAt: NEVER_SHOWN, cutter: CreateObject("roRegion", bitmap, 0, 0, 1, 1) })
    pool.free.Push(pool.all.Peek())
    return true
end function

' A bitmap that has been drawn from must not change before the next SwapBuffers, which the renderer cannot see. So it
' counts frames in halves. Drawing after update() surely starts a new frame, and counts two. Drawing a range again with
' no update may be a new frame or a second view of the same one, and counts one. After two, a bitmap is safe to change.
sub Hs2dCountFrame(renderer as Object, range as Object)
    if renderer._updated or range.drawnAt = renderer._frame then
        renderer._frame += 1
        pool = renderer._pool
        renderer._uncachedDraws = 0
        if renderer._updated then
            renderer._frame += 1
            Hs2dFreeRetired(renderer._shared)
        end if
        while pool.resting.Count() > 0 and not Hs2dMayBeQueued(renderer, pool.resting[0].shownAt)
            pool.free.Push(pool.resting.Shift())
        end while
        if pool.starved then Hs2dReclaim(renderer)
        renderer._updated = false
    end if
    range.drawnAt = renderer._frame
    renderer._drew = true
end sub

inline function Hs2dMayBeQueued(renderer as Object, shownAt as Integer) as Boolean
    return shownAt >= renderer._frame - 1
end function

' A chunk in view went without a bitmap, so those out of view give theirs up.
sub Hs2dReclaim(renderer as Object)
    for each range in renderer._ranges
        for each chunk in range.chunks
            if chunk.bitmaps > 0 and chunk.shownAt < renderer._frame - 2 then Hs2dEmptyChunk(renderer, chunk)
        end for
    end for
    renderer._pool.starved = false
end sub

' Gives a surface a bitmap, if there is one. It is cleared, unless keepGround allows it to keep the ground that it shows.
function Hs2dTakeBitmap(renderer as Object, chunk as Object, surface as Object, opaque as Boolean, keepGround as Boolean) as Boolean
    if renderer._pool.free.Count() = 0 and renderer._pool.spares > 0 then Hs2dFreeOneSpare(renderer)
    pooled = renderer._pool.free.Pop()
    if pooled = invalid then return false
    surface.pooled = pooled
    surface.bitmap = pooled.bitmap
    chunk.bitmaps += 1
    if keepGround and pooled.ground.Count() > 0 then return true
    pooled.ground.Clear()
    pooled.bitmap.SetAlphaEnable(opaque)
    if opaque then pooled.bitmap.Clear(renderer._background) else pooled.bitmap.Clear(TRANSPARENT)
    return true
end function

sub Hs2dGiveBitmapBack(renderer as Object, chunk as Object, surface as Object, shownAt as Integer)
    surface.pooled.shownAt = shownAt
    if Hs2dMayBeQueued(renderer, shownAt) then renderer._pool.resting.Push(surface.pooled) else renderer._pool.free.Push(surface.pooled)
    surface.bitmap = invalid
    surface.pooled = invalid
    chunk.bitmaps -= 1
end sub

' Forgets what a chunk holds, and returns its bitmaps to the pool.
sub Hs2dEmptyChunk(renderer as Object, chunk as Object)
    if chunk.spare.bitmap <> invalid then Hs2dDropSpare(renderer, chunk)
    for each surface in chunk.surfaces
        if surface.bitmap <> invalid then Hs2dGiveBitmapBack(renderer, chunk, surface, chunk.shownAt)
        surface.pending.Clear()
        surface.busy.Clear()
        surface.animated.Clear()
        surface.animatedBy.Clear()
    end for
    chunk.filled = false
    chunk.ready = false
    chunk.sole = invalid
    chunk.timers = 0
    chunk.fired = 0
    chunk.shownAt = NEVER_SHOWN
end sub
