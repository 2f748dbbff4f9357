' Animations with the same durations share a rhythm, and each rhythm has one of 31 bits, its beat. So a
' frame in which nothing changes costs one comparison, and a chunk can tell which changes concern it.
sub Hs2dAddClock(renderer as Object)
    renderer._rhythms = []
    renderer._rhythmsByKey = {}
    renderer._due = 0# ' no frame ends before this time
end sub

' Starts a frame, and moves the animation clock on.
sub Hs2dUpdate(elapsedMs as Double)
    m._updated = true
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
    for each rhythm in renderer._rhythms
        shown = rhythm.frame
        if rewind then Hs2dRewind(rhythm)
        if renderer.time > rhythm.due then Hs2dAdvance(rhythm, renderer.time)
        if rhythm.due < renderer._due then renderer._due = rhythm.due
        if rhythm.frame <> shown then
            changed = changed or rhythm.beat
            for each player in rhythm.players
                regions[player.brush] = player.frames[rhythm.frame]
            end for
        end if
    end for
    if changed <> 0 then
        for each plan in renderer._plans
            for each chunk in plan.chunks
                if (chunk.beats and changed) <> 0 then
                    chunk.stale = chunk.stale or changed
                    chunk.ready = false
                end if
            end for
        end for
    end if
end sub

' Takes the frames of an animation as a picture or a kind, then a duration, in turn.
function Hs2dFindRhythm(renderer as Object, frames as Object) as Object
    key = ""
    durations = []
    period# = 0
    for i = 1 to frames.Count() - 1 step 2
        key += frames[i].ToStr() + ","
        durations.Push(frames[i])
        period# += frames[i]
        if frames[i] <= 0 then period# = 1D+300 ' it stops there, and never comes round
    end for
    if renderer._rhythmsByKey[key] = invalid then
        rhythm = { durations: durations, period: period#, players: [], beat: 1 << (renderer._rhythms.Count() mod 31) }
        Hs2dRewind(rhythm)
        Hs2dAdvance(rhythm, renderer.time)
        renderer._rhythms.Push(rhythm)
        renderer._rhythmsByKey[key] = rhythm
        renderer._due = 0#
    end if
    return renderer._rhythmsByKey[key]
end function

sub Hs2dRewind(rhythm as Object)
    rhythm.frame = -1
    rhythm.due = 0#
    Hs2dNextFrame(rhythm)
end sub

sub Hs2dNextFrame(rhythm as Object)
    rhythm.frame = (rhythm.frame + 1) mod rhythm.durations.Count()
    rhythm.due += rhythm.durations[rhythm.frame]
    if rhythm.durations[rhythm.frame] <= 0 then rhythm.due = 1D+300
end sub

' As in Tiled, a frame still shows at the very moment that its time is up.
sub Hs2dAdvance(rhythm as Object, time as Double)
    while time > rhythm.due
        laps = Int((time - rhythm.due) / rhythm.period / 2)
        rhythm.due += laps * rhythm.period
        Hs2dNextFrame(rhythm)
    end while
end sub
