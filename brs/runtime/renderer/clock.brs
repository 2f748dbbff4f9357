' Animations with the same durations share a timer, and each timer has one of 31 bits. So a
' frame in which nothing changes costs one comparison, and a chunk can tell which changes concern it.
sub Hs2dAddClock(renderer as Object)
    renderer._timers = []
    renderer._timersByKey = {}
    renderer._due = 0# ' no frame ends before this time
end sub

' Starts a frame, and moves the animation clock on.
sub Hs2dUpdate(elapsedMs as Double)
    m._updated = true
    m._drew = false
    if not m.paused and elapsedMs * m.timeScale > 0 then
        m.time += elapsedMs * m.timeScale
        if m.time > m._due then Hs2dTick(m, false)
    end if
end sub

sub Hs2dSetTime(timeMs as Double)
    m._updated = true
    m.time = timeMs
    Hs2dTick(m, true)
end sub

sub Hs2dTick(renderer as Object, rewind as Boolean)
    changed = 0
    regions = renderer._regions
    renderer._due = 1D+300
    for each timer in renderer._timers
        shown = timer.frame
        if rewind then Hs2dRewind(timer)
        if renderer.time > timer.due then Hs2dAdvance(timer, renderer.time)
        if timer.due < renderer._due then renderer._due = timer.due
        if timer.frame <> shown then
            changed = changed or timer.bit
            for each animation in timer.animations
                regions[animation.slot] = animation.frames[timer.frame]
            end for
        end if
    end for
    if changed <> 0 then
        for each range in renderer._ranges
            for each chunk in range.chunks
                if (chunk.timers and changed) <> 0 then
                    chunk.fired = chunk.fired or changed
                    chunk.ready = false
                end if
            end for
        end for
    end if
end sub

' Takes the frames of an animation as a picture or a kind, then a duration, in turn.
function Hs2dFindTimer(renderer as Object, frames as Object) as Object
    key = ""
    durations = []
    period# = 0
    for i = 1 to frames.Count() - 1 step 2
        key += frames[i].ToStr() + ","
        durations.Push(frames[i])
        period# += frames[i]
        if frames[i] <= 0 then period# = 1D+300 ' it stops there, and never comes round
    end for
    if renderer._timersByKey[key] = invalid then
        timer = { durations: durations, period: period#, animations: [], bit: 1 << (renderer._timers.Count() mod 31) }
        Hs2dRewind(timer)
        Hs2dAdvance(timer, renderer.time)
        renderer._timers.Push(timer)
        renderer._timersByKey[key] = timer
        renderer._due = 0#
    end if
    return renderer._timersByKey[key]
end function

sub Hs2dRewind(timer as Object)
    timer.frame = -1
    timer.due = 0#
    Hs2dNextFrame(timer)
end sub

sub Hs2dNextFrame(timer as Object)
    timer.frame = (timer.frame + 1) mod timer.durations.Count()
    timer.due += timer.durations[timer.frame]
    if timer.durations[timer.frame] <= 0 then timer.due = 1D+300
end sub

' As in Tiled, a frame still shows at the very moment that its time is up.
sub Hs2dAdvance(timer as Object, time as Double)
    while time > timer.due
        laps = Int((time - timer.due) / timer.period / 2)
        timer.due += laps * timer.period
        Hs2dNextFrame(timer)
    end while
end sub
