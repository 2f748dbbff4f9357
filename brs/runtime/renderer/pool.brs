' The pool owns every chunk bitmap. It grows when a plan is made, never in an ordinary frame, and only up
' to the number that the compiler counted in the level's texture memory.
sub Hs2dResetPool(renderer as Object)
    renderer._plans.Clear()
    renderer._pool = { all: [], free: [], resting: [], erasers: [], starved: false }
    if renderer._regions <> invalid then
        renderer._regions[0] = invalid
        renderer._regions[1] = invalid
    end if
end sub

sub Hs2dGrowPool(renderer as Object)
    level = renderer._level
    pool = renderer._pool
    wanted = 0
    for each plan in renderer._plans
        wanted += plan.bitmaps
    end for
    allowed = level._header.pool
    wanted = Hs2dMin(wanted, Hs2dMax(allowed, Int(allowed * (renderer.viewWidth / 1280) * (renderer.viewHeight / 720))))

    ' Brush 0 is a cell of background and brush 1 a transparent cell, to wipe a cell before it is redrawn.
    for brush = pool.erasers.Count() to 1
        if wanted = 0 then return
        eraser = CreateObject("roBitmap", { width: level.tileWidth, height: level.tileHeight, AlphaEnable: false })
        if eraser = invalid then return
        eraser.Clear(renderer._background * (1 - brush))
        eraser.Finish()
        pool.erasers.Push(eraser)
        renderer._regions[brush] = eraser
    end for
    while pool.all.Count() < wanted
        bitmap = CreateObject("roBitmap", { width: level._header.chunk[0] * level.tileWidth, height: level._header.chunk[1] * level.tileHeight, AlphaEnable: false })
        if bitmap = invalid then return
        pool.all.Push(bitmap)
        pool.free.Push(bitmap)
    end while
end sub

' A bitmap that has been drawn must not change before the next SwapBuffers, which the renderer cannot see.
' A draw after update() is surely in a new frame, and counts two. Drawing a plan again without one may be
' a new frame or a second view, and counts one. What was last shown two counts ago is safe to change.
sub Hs2dCountFrame(renderer as Object, plan as Object)
    if renderer._updated or plan.drawnAt = renderer._frame then
        renderer._frame += 1
        pool = renderer._pool
        if renderer._updated then renderer._frame += 1
        while pool.resting.Count() > 0 and pool.resting[1] < renderer._frame - 1
            pool.free.Push(pool.resting.Shift())
            pool.resting.Shift()
        end while
        if pool.starved then Hs2dReclaim(renderer)
        renderer._updated = false
    end if
    plan.drawnAt = renderer._frame
end sub

' A chunk in view went without a bitmap, so those out of view give theirs up.
sub Hs2dReclaim(renderer as Object)
    for each plan in renderer._plans
        for each chunk in plan.chunks
            if chunk.bitmaps > 0 and chunk.shownAt < renderer._frame - 2 then Hs2dEmptyChunk(renderer, chunk)
        end for
    end for
    renderer._pool.starved = false
end sub

' Makes a chunk stand for no part of the level, and returns its bitmaps to the pool.
sub Hs2dEmptyChunk(renderer as Object, chunk as Object)
    pool = renderer._pool
    for each plane in chunk.planes
        if plane.bitmap <> invalid and chunk.shownAt < renderer._frame - 1 then
            pool.free.Push(plane.bitmap)
        else if plane.bitmap <> invalid then
            pool.resting.Push(plane.bitmap)
            pool.resting.Push(chunk.shownAt)
        end if
        plane.bitmap = invalid
        plane.pending.Clear()
        plane.moving.Clear()
    end for
    chunk.key = -1
    chunk.bitmaps = 0
    chunk.beats = 0
    chunk.stale = 0
    chunk.shownAt = -2
end sub
