' When a sea's waves move, most cells in view change at once, and that one frame would take ten times as long as the others.
' So the work is spread out. The compiler names the level's busiest animation, and an opaque chunk that has much of it takes
' a spare bitmap. The frames before that timer fires each paint a share of the next picture there. Then the two change places.
const MANY_CALLS = 32

' Paints this frame's share of the calls that are left. It finishes one chunk before it starts the next.
sub Hs2dPaintAhead(renderer as Object, pass as Object)
    callsLeft = 0
    for each chunk in pass.inView
        callsLeft += chunk.aheadCalls - chunk.spare.painted
    end for
    quota = Int(callsLeft * renderer._aheadMs / (renderer._busiestTimer.due - renderer.time + renderer._aheadMs) + 0.5)
    for each chunk in pass.inView
        if quota <= 0 then exit for
        count = chunk.aheadCalls - chunk.spare.painted
        if count > 0 then
            spare = chunk.spare
            if spare.bitmap = invalid and renderer._pool.free.Count() > 0 then Hs2dTakeSpare(renderer, chunk)
            if count > quota then count = quota
            if spare.bitmap <> invalid then Hs2dPaintSpare(renderer, spare, chunk.surfaces[0].busy, count)
            quota -= count
        end if
    end for
end sub

' A spare starts as a copy of the chunk's bitmap.
sub Hs2dTakeSpare(renderer as Object, chunk as Object)
    timer = renderer._busiestTimer
    spare = chunk.spare
    Hs2dTakeBitmap(renderer, chunk, spare, true, false)
    spare.bitmap.DrawObject(0, 0, chunk.surfaces[0].bitmap)
    spare.bitmap.Finish()
    spare.frame = (timer.frame + 1) mod timer.durations.Count()
    spare.fired = 0 ' the timers that have fired since the copy
    renderer._pool.spares += 1
end sub

' Draws some more of a chunk's busy calls into its spare, as they will look in the spare's frame.
sub Hs2dPaintSpare(renderer as Object, spare as Object, calls as Object, count as Integer)
    width = renderer._cellWidth
    height = renderer._cellHeight
    for i = spare.painted to spare.painted + count - 1
        call = calls[i]
        animation = renderer._animations[Hs2dSlotOf(call)]
        if animation = invalid then region = renderer._regions[Hs2dSlotOf(call)] else region = animation.frames[spare.frame]
        spare.bitmap.DrawObject(Hs2dColumnOf(call) * width, Hs2dRowOf(call) * height, region)
    end for
    spare.painted += count
end sub

' Shows the spare, if the busiest timer has now reached the frame that it was painted for.
' Returns how many of the busy calls are then drawn already.
function Hs2dShowSpare(renderer as Object, chunk as Object) as Integer
    spare = chunk.spare
    spare.fired = spare.fired or chunk.fired
    if (chunk.fired and BUSIEST_BIT) = 0 then return 0
    painted = 0
    if spare.frame = renderer._busiestTimer.frame then
        surface = chunk.surfaces[0]
        old = surface.pooled
        surface.pooled = spare.pooled
        surface.bitmap = spare.bitmap
        spare.pooled = old
        spare.shownAt = chunk.shownAt
        chunk.fired = spare.fired
        painted = spare.painted
    end if
    Hs2dDropSpare(renderer, chunk)
    return painted
end function

sub Hs2dDropSpare(renderer as Object, chunk as Object)
    Hs2dGiveBitmapBack(renderer, chunk, chunk.spare, chunk.spare.shownAt)
    chunk.spare.shownAt = NEVER_SHOWN
    chunk.spare.painted = 0
    renderer._pool.spares -= 1
end sub

' A chunk needs a bitmap and the pool has none, so another gives up its spare.
sub Hs2dFreeOneSpare(renderer as Object)
    for each range in renderer._ranges
        for each chunk in range.chunks
            if chunk.spare.bitmap <> invalid then
                Hs2dDropSpare(renderer, chunk)
                return
            end if
        end for
    end for
end sub
