' A trail is the last places of an object or a tile layer that the game has moved. From it a body finds out what has
' happened since its own last move, however many frames ago that was.
'
' The level has no frames to count, so its clock runs in pixels: each move takes as long as its length, and moves that no
' body has come between happen side by side. Nothing can therefore have gone further than the clock has run.

const TRAIL_PLACES = 256
const NOT_YET = -1 ' the time of a new body's last move

' Notes that a source of a layer has moved. If it does not push, it has jumped: it was never anywhere in between.
sub Hs2dExtendTrail(level as Object, layer as Object, source as Object, dx as Double, dy as Double, pushes as Boolean)
    if source._trail = invalid then source._trail = { x: 0#, y: 0#, clock: 0#, xs: [0#], ys: [0#], clocks: [0#] }
    trail = source._trail
    if not layer._isRestless then Hs2dMakeRestless(level, layer)
    if pushes then
        if trail.clock < level._clockSeen then trail.clock = level._clockSeen
        trail.clock += Abs(dx) + Abs(dy)
        if trail.clock > level._clock then level._clock = trail.clock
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
inline sub Hs2dNoticeNewBody(level as Object, body as Object)
    wasPut = body.x <> body._lastX or body.y <> body._lastY
    if body._load <> level._load or (wasPut and (Abs(body.x - body._lastX) > body.width + 1 or Abs(body.y - body._lastY) > body.height + 1)) then
        body._load = level._load
        body._clock = NOT_YET
        body._clockBefore = NOT_YET
        body._set = 0
        body._ground = invalid
        body._dropped = invalid
    end if
end sub

' A game may move a body across against some layers, and then down against others. So a body remembers its last two moves.
inline sub Hs2dRememberBody(level as Object, set as Object, body as Object)
    level._clockSeen = level._clock
    body._clockBefore = body._clock
    body._clock = level._clock
    body._set = set.number
    body._lastX = body.x
    body._lastY = body.y
end sub

inline function Hs2dIsNewTo(set as Object, body as Object) as Boolean
    return body._clockBefore = NOT_YET and (body._clock = NOT_YET or body._set <> set.number)
end function

' Returns whether anything of a set's restless layers lies within reach of a body's move, or may have touched it on its way.
' Fills an array with those of these sources that have moved since the body last met them.
inline function Hs2dSearchRestless(level as Object, set as Object, body as Object, dx as Double, dy as Double, moved as Object) as Boolean
    isNear = false
    for each layer in set.restless
        lengthX = Hs2dAbs(dx)
        lengthY = Hs2dAbs(dy)
        if level._sets[body._set].has[layer.index] <> invalid then since = body._clock else since = body._clockBefore
        if since = NOT_YET then reach = lengthX + lengthY + body.width + body.height else reach = lengthX + lengthY + level._clock - since + CLEARANCE
        if layer._start >= 0 then
            range = Hs2dCellsBlocking(level, layer, body.x - reach, body.y - reach, body.x + body.width + reach, body.y + body.height + reach)
            area = layer._area
            if range[Y0] <= area[Y1] and range[Y1] >= area[Y0] and range[X0] <= area[X1] and range[X1] >= area[X0] then
                isNear = true
                Hs2dNoteIfMoved(layer, since, moved)
            end if
        else
            near = Hs2dObjectsNear(level, layer, body.x - reach, body.y - reach, body.x + body.width + reach, body.y + body.height + reach)
            for each bounds in near
                if not Hs2dIsSameObject(bounds.item, body) then
                    isNear = true
                    Hs2dNoteIfMoved(bounds.item, since, moved)
                end if
            end for
        end if
    end for
    return isNear
end function

' Adds a source to an array if it has moved since some time, and sets its trail's seen to the index of the place that it had then.
' A new body may have been put in its place before or after the source moved, so it is taken to have seen the place before the last.
inline sub Hs2dNoteIfMoved(source as Object, since as Double, moved as Object)
    trail = source._trail
    if trail <> invalid and trail.clock > since then
        trail.seen = trail.clocks.Count() - 2
        if trail.seen < 0 then trail.seen = 0
        while trail.seen > 0 and since <> NOT_YET and trail.clocks[trail.seen] > since
            trail.seen -= 1
        end while
        moved.Push(source)
    end if
end sub
