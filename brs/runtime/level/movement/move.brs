' moveBox. Each of these files builds on the next:
'   move.brs    cuts a move into steps, each of which goes across and then up or down
'   slide.brs   moves a box along one axis, following what it meets: a slope, a steep face, a ledge
'   sweep.brs   moves a box in a straight line, up to the first obstacle
'   nearby.brs  lists the obstacles around a box
' shortcut.brs makes the commonest moves without sweeps, from survey.brs. riding.brs carries and pushes a body before it moves.
' A body is the game's own record. A mover is our copy of its box and its settings, for the length of one call.

const SLACK = 0.01# ' pixels by which things may overlap and still only touch. It covers a Float's error in a large level.
const CLEARANCE = 0.03# ' a distance that is safely more than SLACK
const NO_SNAP = -1
const LOOK_AHEAD = 1.5# ' pixels: see Hs2dFindContact
const RADIANS_PER_DEGREE = 0.01745329252#

' Many games never move a body, so a level gets these at its first move or ray. Moves reuse them, and so allocate nothing.
sub Hs2dPrepareMoves(level as Object)
    ' Loads count from the time of the first, since a saved game may hold a body from an earlier launch.
    shared = Hs2dShared()
    if shared.loads = invalid then shared.loads = CreateObject("roDateTime").AsSeconds() else shared.loads += 1
    level._load = shared.loads ' tells a body of this level from one of another, or of an earlier load
    level._movedNear = [] ' the objects and layers that may have carried or pushed a body since its last move
    level._mover = Hs2dNewMover(level, Hs2dNewNearby(16), SLACK)
    level._mover.isOwnMove = true
    level._speck = Hs2dNewMover(level, level._mover.nearby, 0) ' for rays
    level._ghost = Hs2dNewMover(level, Hs2dNewNearby(4), SLACK) ' for what pushes a body
    Hs2dAddLayerSet(level, [])
end sub

function Hs2dNewMover(level as Object, nearby as Object, slack as Double) as Object
    return {
        x: 0#
        y: 0#
        width: SPECK
        height: SPECK
        slack: slack
        maxSlope: invalid ' in degrees. The next two follow from it.
        floorNormal: 0 ' a surface is a floor if its normal points up by at least this much
        steepestRise: 0 ' how far the steepest floor rises for each pixel across
        stepHeight: 0
        dropThrough: false
        dropped: NO_SOURCE ' see Hs2dKeepDropping
        droppedY: 0
        isNew: false ' see Hs2dNoticeNewBody
        dx: 0 ' the whole move
        dy: 0
        isOwnMove: false ' the body is making its own move, and is not being carried or pushed
        isCarried: false
        isHeldBack: false ' see Hs2dShove
        mayBeStuck: false ' see Hs2dFollowMoves
        ignored: NO_SOURCE ' a layer or an object that stops nothing
        stride: 2 * (level.tileWidth + level.tileHeight) ' the first sweep of a long move, so that it reads few cells past a wall
        lookAhead: 0
        nearby: nearby
        contact: {} ' these are reused, so that a move allocates nothing
        probe: {}
        slide: {}
        passage: {}
        wayOut: {}
    }
end function

' Moves a body {x, y, width, height} by dx, dy against the solid tiles or the objects of a layer, or of an array
' of layers. Sets what docs/collision.md lists, and returns whether it touched anything.
function Hs2dMoveBox(body as Object, dx as Double, dy as Double, layerIds = "terrain" as Dynamic) as Boolean
    set = Hs2dLayerSetOf(m, layerIds)
    Hs2dNoticeNewBody(m, body)
    if dy < 0 then body._dropped = invalid
    isNear = Hs2dSearchRestless(m, set, body, dx, dy, m._movedNear)
    isDone = false
    if not (isNear or Hs2dWasOnShape(body) or set.grid = invalid or body._dropped <> invalid) then
        isDone = Hs2dTryShortcut(m, set, body, dx, dy)
    end if
    if not isDone then Hs2dMoveBySweeps(m, set, body, dx, dy)
    Hs2dRememberBody(m, set, body)
    return body.onGround or body.hitLeft or body.hitRight or body.hitCeiling
end function

' After a move on a slope or an object, the next is hardly ever among whole cells.
inline function Hs2dWasOnShape(body as Object) as Boolean
    return body.groundObject <> invalid or (body.normalX <> 0 and body.normalY <> 0 and body.normalX <> invalid)
end function

sub Hs2dMoveBySweeps(level as Object, set as Object, body as Object, dx as Double, dy as Double)
    mover = level._mover
    nearby = mover.nearby
    wasCrushed = body.crushed = true
    Hs2dOpenNearby(nearby, level, set.layers, body)
    Hs2dTakeBody(mover, body, dx, dy)
    mover.isNew = Hs2dIsNewTo(set, body)
    if mover.dropThrough or body._dropped <> invalid then Hs2dKeepDropping(level, mover, body)
    if level._movedNear[0] <> invalid then Hs2dFollowMoves(level, mover, body, level._movedNear)
    if mover.isNew then Hs2dLeaveOverlaps(mover, not mover.dropThrough)
    if dy < 0 then mover.stepHeight = 0
    snap = NO_SNAP ' or else the deepest ledge that it keeps to the ground over
    if dy >= 0 and body.snapToGround <> invalid then
        snap = Hs2dSnapDepth(mover, body)
    end if

    ' Steps of at most a tile keep a diagonal move from going round a corner.
    steps = 1
    if dx <> 0 and (dy <> 0 or snap <> NO_SNAP) then
        lengthX = Hs2dAbs(dx)
        lengthY = Hs2dAbs(dy)
        steps += Int(lengthX / level.tileWidth + lengthY / level.tileHeight)
        mover.lookAhead = (lengthX + lengthY) / steps + LOOK_AHEAD
    end if
    Hs2dLeaveGround(body)
    Hs2dMakeSteps(mover, body, dx / steps, dy / steps, steps, snap)
    Hs2dSetPosition(body, mover.x, mover.y)
    if wasCrushed and not body.crushed then Hs2dNoticeCrush(mover, body)
    Hs2dCloseNearby(nearby)
end sub

' Makes the move dx, dy a number of times. Once the box is stopped along an axis, it does not try that axis again.
sub Hs2dMakeSteps(mover as Object, body as Object, dx as Double, dy as Double, steps as Integer, snap as Double)
    slide = mover.slide
    ' A body that snaps must reach down as far as a slope can fall away under one step.
    if snap <> NO_SNAP then reach = snap + Abs(dx) * mover.steepestRise + dy else reach = 0
    while steps > 0
        steps -= 1
        putOff = 0
        if dx <> 0 then
            Hs2dMoveAcross(mover, body, dx, dy, slide)
            putOff = slide.putOff
            if slide.isBlocked then dx = 0#
        end if
        if dy <= 0 or not body.onGround then ' a box that has just climbed a slope stands on it, and skips the fall
            if snap <> NO_SNAP then
                landed = Hs2dLowerOntoFloor(mover, reach)
                if landed then Hs2dStand(body, mover.probe) else Hs2dLeaveGround(body)
                if not landed then snap = NO_SNAP
            end if
            if snap = NO_SNAP and dy <> 0 then
                Hs2dMoveUpOrDown(mover, body, dy, slide)
                if slide.isBlocked then dy = 0#
            end if
        end if
        if putOff > 0 then Hs2dMoveAcross(mover, body, Sgn(dx) * putOff, 0, slide)
        if steps > 0 and dx = 0 and (dy = 0 or snap <> NO_SNAP) then steps = 0
        if steps > 0 and dy > 0 then Hs2dLeaveGround(body) ' the next step must find its own
    end while
end sub

' Returns NO_SNAP if the body is not to keep to the ground now.
inline function Hs2dSnapDepth(mover as Object, body as Object) as Double
    depth = body.snapToGround
    if Hs2dIsBoolean(depth) then
        if depth then depth = mover.stepHeight else depth = NO_SNAP
    else if depth <= 0 then
        depth = NO_SNAP
    end if
    isOnGround = body.onGround = true
    if depth <> NO_SNAP and body.onGround = invalid then
        isOnGround = Hs2dLowerOntoFloor(mover, 0)
    end if
    if not isOnGround then depth = NO_SNAP
    return depth
end function
