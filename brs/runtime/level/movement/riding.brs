' Notes where a body and the object that it stands on are, so that the next move can tell which has moved.
sub Hs2dBoard(body as Object)
    body._footX = body.x + body.width / 2
    body._footY = body.y + body.height
    body._groundX = body.groundObject._x
    body._groundY = body.groundObject._y
end sub

inline function Hs2dObjectsHaveMoved(level as Object, body as Object) as Boolean
    return body._objectMoves <> invalid and body._objectMoves <> level._objectMoves
end function

' Moves a body as the objects that have moved since its last move would have: its ground carries it, and the rest push it.
sub Hs2dFollowObjects(level as Object, mover as Object, body as Object)
    ground = body.groundObject
    carrier = NO_SOURCE
    if ground <> invalid and body._footX <> invalid and ground._key = level._key and ground._removed = invalid and not (body.rides = false) then
        ' A body that the game has put somewhere else is not on it any more.
        if Abs(body.x + body.width / 2 - body._footX) < 0.05 and Abs(body.y + body.height - body._footY) < 0.05 then
            carrier = ground._number
            Hs2dShove(mover, body, ground, 0# + ground._x - body._groundX, 0# + ground._y - body._groundY)
        end if
    end if

    pushers = level._found
    pushers.Clear()
    for each layer in mover.nearby.sources
        Hs2dSearchObjects(level, layer, mover, pushers)
    end for
    for each item in pushers
        if item._movedAt <> invalid and item._movedAt > body._objectMoves and item._number <> carrier and not Hs2dIsSameObject(item, body) then Hs2dPush(level, mover, body, item)
    end for
end sub

' Seen from the object, the body has come the other way. What is left of that way after they touch is the push.
sub Hs2dPush(level as Object, mover as Object, body as Object, item as Object)
    ghost = Hs2dGhostOf(level, mover, item)
    ghost.x += item._dx
    ghost.y += item._dy
    contact = ghost.contact
    Hs2dSweep(ghost, -item._dx, -item._dy, contact)
    if contact.obstacle = invalid then return
    depth = (ghost.x - mover.x) * contact.normalX + (ghost.y - mover.y) * contact.normalY
    if Hs2dFacesUpOrDown(contact.normalY) then
        Hs2dShove(mover, body, item, 0, depth / contact.normalY)
    else
        Hs2dShove(mover, body, item, depth / contact.normalX, 0)
    end if
end sub

' Returns a copy of the mover that meets only one source.
function Hs2dGhostOf(level as Object, mover as Object, source as Object) as Object
    ghost = level._ghost
    ghost.x = mover.x
    ghost.y = mover.y
    ghost.width = mover.width
    ghost.height = mover.height
    ghost.floorNormal = mover.floorNormal
    ghost.dropThrough = mover.dropThrough
    ghost.nearby.sources[0] = source
    ghost.nearby.minX = FAR ' nothing is listed yet
    return ghost
end function

' Moves a body against all but the source that moves it. Up goes first and down last, which clears a slope beside it.
sub Hs2dShove(mover as Object, body as Object, source as Object, dx as Double, dy as Double)
    mover.ignored = source._number
    if dy < 0 then Hs2dMoveUpOrDown(mover, body, dy)
    if dx <> 0 then Hs2dMoveAcross(mover, body, dx, 0)
    if dy > 0 then Hs2dMoveUpOrDown(mover, body, dy)
    mover.ignored = NO_SOURCE
end sub
