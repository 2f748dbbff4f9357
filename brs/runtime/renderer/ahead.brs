' When a sea's waves move, most cells in view change at once, and that one frame would take ten times as long as the others.
' So the work is spread out. The compiler names the level's busiest animation, and an opaque chunk that has much of it takes
' a spare bitmap. The frames before that timer fires each paint a share of the next picture there. Then the two change places.
const MANY_CALLS = 32

' Paints this frame's share of the calls that are left. It finishes one chunk before it starts the next.
sub Hs2dPaintAhead(renderer as Object, pass as Object)
    callsLeft = 0
    for each chunk in pass.inView
        callsLeft += chunk.aheadCalls - chunk.painted
    end for
    quota = Int(callsLeft * renderer._aheadMs / (renderer._busiestTimer.due - renderer.time + renderer._aheadMs) + 0.5)
    for each chunk in pass.inView
        if quota > 0 and chunk.aheadCalls > chunk.painted then
            if chunk.spare.bitmap = invalid and renderer._pool.free.Count() > 0 then Hs2dTakeSpare(renderer, chunk)
            count = chunk.aheadCalls - chunk.painted
            if count > quota then count = quota
            if chunk.spare.bitmap <> invalid then Hs2dPaintSpare(renderer, chunk, count)
            quota -= count
        end if
    end for
end sub

' A spare starts as a copy of the chunk's bitmap.
sub Hs2dTakeSpare(renderer as Object, chunk as Object)
    spare = chunk.spare
    Hs2dTakeBitmap(renderer, chunk, spare, true, false)
    spare.bitmap.DrawObject(0, 0, chunk.surfaces[0].bitmap)
    spare.bitmap.Finish()
    spare.fired = 0 ' the bits of the timers whose present frames it lacks
    renderer._pool.spares += 1
end sub

' Draws some more of a chunk's busy calls into its spare, as they will look in the busiest timer's next frame.
sub Hs2dPaintSpare(renderer as Object, chunk as Object, count as Integer)
    spare = chunk.spare
    timer = renderer._busiestTimer
    spare.frame = (timer.frame + 1) mod timer.durations.Count()
    regions = renderer._nextRegions
    if regions.Count() < renderer._regions.Count() then
        Hs2dRefill(regions, renderer._regions)
        for each animation in timer.animations
            regions[animation.slot] = animation.frames[spare.frame]
        end for
    end if
    calls = chunk.surfaces[0].busy
    bitmap = spare.bitmap
    width = renderer._cellWidth
    height = renderer._cellHeight
    for i = chunk.painted to chunk.painted + count - 1
        call = calls[i]
        bitmap.DrawObject(Hs2dColumnOf(call) * width, Hs2dRowOf(call) * height, regions[Hs2dSlotOf(call)])
    end for
    chunk.painted += count
end sub

' Some of a chunk's timers have fired. If the busiest has reached the frame that the spare was painted for, the spare and the
' chunk's bitmap change places. Returns how many of the busy calls are then drawn already.
function Hs2dShowSpare(renderer as Object, chunk as Object) as Integer
    spare = chunk.spare
    fired = chunk.fired
    spare.fired = spare.fired or fired
    if (fired and BUSIEST_BIT) = 0 then return 0
    painted = chunk.painted
    chunk.painted = 0
    if painted = 0 or spare.frame <> renderer._busiestTimer.frame then return 0
    surface = chunk.surfaces[0]
    shown = surface.pooled
    surface.pooled = spare.pooled
    surface.bitmap = spare.bitmap
    chunk.fired = spare.fired
    spare.pooled = shown
    spare.bitmap = shown.bitmap
    spare.shownAt = chunk.shownAt
    spare.fired = fired
    return painted
end function

sub Hs2dDropSpare(renderer as Object, chunk as Object)
    Hs2dGiveBitmapBack(renderer, chunk, chunk.spare, chunk.spare.shownAt)
    chunk.spare.shownAt = NEVER_SHOWN
    chunk.painted = 0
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
