' A trail is the last places of an object or a tile layer that the game has moved. From it a body finds out what has
' happened since its own last move, however many frames ago that was.
'
' The level has no frames to count, so its clock runs in pixels: each move takes as long as its length, and moves that no
' body has come between happen side by side. Nothing can therefore have gone further than the clock has run.

const TRAIL_PLACES = 256

sub Hs2dAddTrails(level as Object)
    shared = Hs2dShared()
    if shared.loads = invalid then shared.loads = 1 else shared.loads += 1
    level._load = shared.loads ' tells a body of this level from one of another, or of an earlier load
    level._clock = 0#
    level._clockSeen = 0# ' when a body last moved
    level._movedNear = []
end sub

' Notes that a source of a layer has moved. If it does not push, it has jumped: it was never anywhere in between.
sub Hs2dExtendTrail(level as Object, layer as Object, source as Object, dx as Double, dy as Double, pushes as Boolean)
    if source._trail = invalid then source._trail = { x: 0#, y: 0#, clock: 0#, xs: [0#], ys: [0#], clocks: [0#] }
    trail = source._trail
    layer._bit = 0
    if pushes then
        if trail.clock < level._clockSeen then trail.clock = level._clockSeen
        trail.clock += Abs(dx) + Abs(dy)
        if trail.clock > level._clock then level._clock = trail.clock
        layer._clock = level._clock
        trail.x += dx
        trail.y += dy
        trail.xs.Push(trail.x)
        trail.ys.Push(trail.y)
        trail.clocks.Push(trail.clock)
    end if
    if pushes then kept = TRAIL_PLACES else kept = 1
    while trail.xs.Count() > kept
        trail.xs.Shift()
        trail.ys.Shift()
        trail.clocks.Shift()
    end while
end sub

' A body is new if it has not moved in this level before, or if the game has put it somewhere else since.
inline function Hs2dIsNew(level as Object, body as Object) as Boolean
    return body._load <> level._load or Abs(body.x - body._lastX) > body.width + 1 or Abs(body.y - body._lastY) > body.height + 1
end function

inline sub Hs2dRememberBody(level as Object, body as Object)
    level._clockSeen = level._clock
    body._clock = level._clock
    body._load = level._load
    body._lastX = body.x
    body._lastY = body.y
end sub

' Fills an array with the sources that have moved since a body did, and that may have touched it on their way.
' A new body may have been put in its place before or after anything moved, so it gets all that have ever moved.
sub Hs2dFindMoved(level as Object, layers as Object, body as Object, into as Object)
    into.Clear()
    since = 0
    reach = body.width + body.height
    if not Hs2dIsNew(level, body) then
        since = body._clock
        reach = level._clock - since + CLEARANCE
    end if
    for each layer in layers
        if layer._clock > since and layer._start >= 0 then
            into.Push(layer)
        else if layer._clock > since then
            near = Hs2dObjectsNear(level, layer, body.x - reach, body.y - reach, body.x + body.width + reach, body.y + body.height + reach)
            for each bounds in near
                item = bounds.item
                if item._trail <> invalid and item._trail.clock > since and not Hs2dIsSameObject(item, body) then into.Push(item)
            end for
        end if
    end for
end sub

' Returns the index of the place that a trail had when a body last moved. For a new body that is the place before its last.
function Hs2dPlaceLastSeen(trail as Object, mover as Object, body as Object) as Integer
    place = Hs2dMax(0, trail.clocks.Count() - 2)
    while place > 0 and not mover.isNew and trail.clocks[place] > body._clock
        place -= 1
    end while
    return place
end function
