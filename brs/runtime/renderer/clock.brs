' Animations with the same durations share a timer. Each timer has a bit, so that a chunk can hold the set of its timers
' in one Integer. If there are more timers than bits, some share one, which costs only needless draws.
const TIMER_BITS = 30
const BUSIEST_BIT = 1 ' the timer of the level's busiest animation has this to itself: see ahead.brs
const FIRST_OTHER_BIT = 2
const NEVER = 1D+300

' Starts a frame, and moves the animation clock on.
sub Hs2dUpdate(elapsedMs as Double)
    m._updated = true
    m._drew = false
    elapsed = elapsedMs * m.timeScale
    if m.paused then elapsed = 0
    m._aheadMs = elapsed
    if elapsed > 0 then
        m.time += elapsed
        if m.time > m._due then Hs2dTick(m, false)
    end if
end sub

' Sets the animation clock.
sub Hs2dSetTime(timeMs as Double)
    m._updated = true
    m.time = timeMs
    Hs2dTick(m, true)
end sub

' Fires the timers whose frame has ended. Each puts its animations' new frames into their slots, and the chunks that
' use it stop being ready. Such a chunk is redrawn, by Hs2dAnimateChunk, when it is next in view.
sub Hs2dTick(renderer as Object, rewind as Boolean)
    fired = 0
    regions = renderer._regions
    renderer._due = NEVER
    for each timer in renderer._timers
        shown = timer.frame
        if rewind then Hs2dRewind(timer)
        if renderer.time > timer.due then Hs2dAdvance(timer, renderer.time)
        if timer.due < renderer._due then renderer._due = timer.due
        if timer.frame <> shown then
            fired = fired or timer.bit
            for each animation in timer.animations
                regions[animation.slot] = animation.frames[timer.frame]
            end for
        end if
    end for
    if fired = 0 then return
    if (fired and BUSIEST_BIT) <> 0 then
        renderer._aheadMs = 0 ' this frame has enough to do without painting ahead
        renderer._nextRegions.Clear()
    end if
    for each range in renderer._ranges
        for each chunk in range.chunks
            if (chunk.timers and fired) <> 0 then
                chunk.fired = chunk.fired or fired
                chunk.ready = false
            end if
        end for
    end for
end sub

' An animation's steps are a frame's number and its duration, in turn. This looks the frames up in an array.
function Hs2dFramesOf(steps as Object, byNumber as Object) as Object
    frames = []
    for i = 0 to steps.Count() - 1 step 2
        frames.Push(byNumber[steps[i]])
    end for
    return frames
end function

' Returns the timer for the durations in an animation's steps. As in Tiled, a frame of 0 ms lasts for ever.
function Hs2dFindTimer(renderer as Object, steps as Object) as Object
    key = ""
    durations = []
    period# = 0
    for i = 1 to steps.Count() - 1 step 2
        key += steps[i].ToStr() + ","
        if steps[i] > 0 then durations.Push(steps[i]) else durations.Push(NEVER)
        period# += durations.Peek()
    end for
    if renderer._timersByKey[key] = invalid then
        timer = { key: key, durations: durations, period: period#, animations: [], bit: FIRST_OTHER_BIT << (renderer._timers.Count() mod TIMER_BITS) }
        Hs2dRewind(timer)
        Hs2dAdvance(timer, renderer.time)
        renderer._timers.Push(timer)
        renderer._timersByKey[key] = timer
        renderer._due = 0#
    end if
    return renderer._timersByKey[key]
end function

sub Hs2dRewind(timer as Object)
    timer.frame = 0
    timer.due = 0# + timer.durations[0] ' when that frame ends
end sub

' As in Tiled, a frame still shows at the very moment that its time is up.
sub Hs2dAdvance(timer as Object, time as Double)
    while time > timer.due
        ' After a long wait, this skips half of the whole laps that are left. Skipping all could round up, and overshoot.
        timer.due += Int((time - timer.due) / timer.period / 2) * timer.period
        timer.frame = (timer.frame + 1) mod timer.durations.Count()
        timer.due += timer.durations[timer.frame]
    end while
end sub
