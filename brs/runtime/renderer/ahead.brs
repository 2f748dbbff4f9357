' When a sea's waves move, most cells in view change at once, and that one frame would take ten times as long as the others.
' So the work is spread out. The compiler names the level's busiest animation, and an opaque chunk that has much of it takes
' a spare bitmap. The frames before that timer fires each paint a share of the next picture there. Then the two change places.
const MANY_CALLS = 32

' Paints this frame's share of each chunk in view.
sub Hs2dPaintAhead(renderer as Object, pass as Object)
    timer = renderer._busiestTimer
    share = renderer._elapsed / (timer.due - renderer.time + renderer._elapsed)
    for each chunk in pass.inView
        if chunk.busyCalls > MANY_CALLS and chunk.sole <> invalid then
            if chunk.spare.bitmap = invalid and renderer._pool.free.Count() > 0 then Hs2dTakeSpare(renderer, chunk)
            if chunk.spare.bitmap <> invalid then Hs2dPaintSpare(renderer, chunk.surfaces[0], chunk.spare, share)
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
    spare.calls = 0 ' how many of the animated calls it has gone through
    spare.fired = 0 ' the timers that have fired since the copy
    renderer._pool.spares += 1
end sub

' Goes through a share of the calls that are left, and draws those that wait for the busiest timer alone.
sub Hs2dPaintSpare(renderer as Object, surface as Object, spare as Object, share as Double)
    first = spare.calls
    spare.calls += Int(share * (surface.animated.Count() - first) + 0.5)
    for i = first to spare.calls - 1
        if surface.animatedBy[i] = BUSIEST_BIT then
            call = surface.animated[i]
            animation = renderer._animations[Hs2dSlotOf(call)]
            if animation = invalid then region = renderer._regions[Hs2dSlotOf(call)] else region = animation.frames[spare.frame]
            spare.bitmap.DrawObject(Hs2dColumnOf(call) * renderer._cellWidth, Hs2dRowOf(call) * renderer._cellHeight, region)
        end if
    end for
end sub

' Shows the spare, if the busiest timer has now reached the frame that it was painted for.
' Returns how many of the animated calls need not be drawn again for that timer.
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
        painted = spare.calls
    end if
    Hs2dDropSpare(renderer, chunk)
    return painted
end function

sub Hs2dDropSpare(renderer as Object, chunk as Object)
    Hs2dGiveBitmapBack(renderer, chunk, chunk.spare, chunk.spare.shownAt)
    chunk.spare.shownAt = NEVER_SHOWN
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
