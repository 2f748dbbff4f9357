' Before a body moves, it catches up with the objects and tile layers that have moved: its ground carries it, and the rest
' push it. Each of those has arrived already. So to meet one where it used to be, a ghost of the body is displaced by as far
' as that one has come since.

' Notes what a body stands on, and how far that has moved so far.
inline sub Hs2dBoard(body as Object, source as Object)
    body._ground = source._number
    body._dropped = invalid
    trail = source._trail
    if trail = invalid then body._groundX = 0 else body._groundX = trail.x
    if trail = invalid then body._groundY = 0 else body._groundY = trail.y
end sub

' Empties moved.
sub Hs2dFollowMoves(level as Object, mover as Object, body as Object, moved as Object)
    mover.isOwnMove = false
    ground = invalid
    for each source in moved
        if body._ground = invalid then Hs2dBoardIfResting(level, mover, body, source)
        if source._number = body._ground then ground = source
    end for
    carrier = NO_SOURCE
    mover.mayBeStuck = false
    if ground <> invalid and not (body.rides = false) then
        mover.isCarried = true
        Hs2dShove(mover, body, ground, ground._trail.x - body._groundX, ground._trail.y - body._groundY)
        mover.isCarried = false
        if not mover.isHeldBack then carrier = ground._number
    end if
    for each source in moved
        if source._number <> carrier then Hs2dPush(level, mover, body, source)
    end for
    moved.Clear()
    Hs2dCloseNearby(level._ghost.nearby)
    ' A shove passes through what makes it. So a push, or a carry that a slope turned aside, may end in another part of that.
    if mover.mayBeStuck and not body.crushed then
        Hs2dLeaveOverlaps(mover, false)
        Hs2dNoticeCrush(mover, body)
    end if
    mover.isOwnMove = true
end sub

' A body may rest on something without having met it: if it is new, or if its last move had no dy.
' On something that has only moved across, a new body is as likely to have been put there afterwards.
sub Hs2dBoardIfResting(level as Object, mover as Object, body as Object, source as Object)
    trail = source._trail
    body._groundX = trail.xs[trail.seen]
    body._groundY = trail.ys[trail.seen]
    if mover.steepestRise > 0 and (trail.y <> body._groundY or not mover.isNew) then
        ghost = Hs2dGhostOf(level, mover, source, trail.x - body._groundX, trail.y - body._groundY)
        isResting = Hs2dLowerOntoFloor(ghost, 0)
        if isResting then body._ground = source._number
    end if
end sub

' Goes through each move that a source has made. Seen from the source, the body has come the other way.
' What is left of that way once they touch is the push.
sub Hs2dPush(level as Object, mover as Object, body as Object, source as Object)
    trail = source._trail
    first = trail.seen
    last = trail.xs.Count() - 1
    if last = first then return
    ' The body may have been carried or pushed already. That was going on at the same time, a share in each move.
    carriedX = (mover.x - body.x) / (last - first)
    carriedY = (mover.y - body.y) / (last - first)
    for place = first to last - 1
        fromX = trail.x - trail.xs[place] - carriedX * (last - place)
        fromY = trail.y - trail.ys[place] - carriedY * (last - place)
        dx = trail.xs[place] - trail.xs[place + 1] + carriedX
        dy = trail.ys[place] - trail.ys[place + 1] + carriedY
        ghost = Hs2dGhostOf(level, mover, source, fromX, fromY)
        contact = ghost.contact
        endX = ghost.x + dx
        endY = ghost.y + dy
        Hs2dSweep(ghost, dx, dy, contact)
        if contact.obstacle <> invalid then Hs2dPushOut(mover, body, source, contact, (ghost.x - endX) * contact.normalX + (ghost.y - endY) * contact.normalY)
    end for
end sub

' Pushes a body out of a surface that has gone some depth into it. If something is in the way, the body is crushed.
sub Hs2dPushOut(mover as Object, body as Object, source as Object, contact as Object, depth as Double)
    dx = 0
    dy = 0
    if Hs2dFacesUpOrDown(contact.normalY) then dy = depth / contact.normalY else dx = depth / contact.normalX
    if mover.isNew and (Abs(dx) >= mover.width or Abs(dy) >= mover.height) then return ' it may have passed before the body came
    Hs2dShove(mover, body, source, dx, dy)
    if mover.isHeldBack then body.crushed = true
    mover.mayBeStuck = true
end sub

' Returns a copy of the mover, displaced by dx, dy, that meets only one source.
inline function Hs2dGhostOf(level as Object, mover as Object, source as Object, dx as Double, dy as Double) as Object
    ghost = level._ghost
    ghost.x = mover.x + dx
    ghost.y = mover.y + dy
    ghost.width = mover.width
    ghost.height = mover.height
    ghost.floorNormal = mover.floorNormal
    ghost.dropThrough = mover.dropThrough
    ghost.dropped = mover.dropped
    ghost.droppedY = mover.droppedY
    ghost.nearby.oneSource[0] = source
    Hs2dOpenNearby(ghost.nearby, level, ghost.nearby.oneSource, invalid)
    return ghost
end function

' Moves a body against all but the source that moves it. If it does not get all the way, mover.isHeldBack is true.
' Up goes first and down last, which clears a slope beside it.
sub Hs2dShove(mover as Object, body as Object, source as Object, dx as Double, dy as Double)
    goalX = mover.x + dx
    goalY = mover.y + dy
    mover.ignored = source._number
    mover.isHeldBack = false
    if dy < 0 then Hs2dShoveAlong(mover, body, "y", dy)
    if dx <> 0 then Hs2dShoveAlong(mover, body, "x", dx)
    if dy > 0 then Hs2dShoveAlong(mover, body, "y", dy)
    mover.ignored = NO_SOURCE
    offX = Hs2dAbs(mover.x - goalX)
    offY = Hs2dAbs(mover.y - goalY)
    if not mover.isHeldBack and offX + offY > SLACK then mover.mayBeStuck = true
end sub

' A slanted wall takes part of a move, but what shoves a body goes its whole way. So the body slides on along that wall,
' for as long as each try gains at least a quarter of what is left. The axis is "x" or "y".
sub Hs2dShoveAlong(mover as Object, body as Object, axis as String, distance as Double)
    goal = mover[axis] + distance
    isGaining = true
    while isGaining and distance <> 0
        if axis = "x" then Hs2dMoveAcross(mover, body, distance, 0, mover.slide) else Hs2dMoveUpOrDown(mover, body, distance, mover.slide)
        rest = goal - mover[axis]
        isGaining = not mover.slide.isBlocked and rest / distance < 0.75
        if isGaining and rest * Sgn(distance) < SLACK / 10 then distance = 0 else distance = rest
    end while
    if not isGaining then mover.isHeldBack = true
end sub

' A one-way lift that sinks faster than a body falls would catch it again after it has dropped through.
' So until the body lands or rises, it passes those floors of that source that are no lower than its feet were.
sub Hs2dKeepDropping(level as Object, mover as Object, body as Object)
    if mover.dropThrough and body._ground <> invalid then
        body._dropped = body._ground
        body._droppedY = mover.y + mover.height - body._groundY
    end if
    number = body._dropped
    if number = invalid then return
    if number >= 0 then source = level._objects.records[number] else source = level.layers[-1 - number]
    if source <> invalid and source._trail <> invalid then
        mover.dropped = source._number
        mover.droppedY = body._droppedY + source._trail.y + 1 ' a pixel more, since a game may round its y
    end if
end sub
