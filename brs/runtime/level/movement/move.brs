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
const RADIANS_PER_DEGREE = 0.01745329252#

sub Hs2dAddMovement(level as Object)
    level.moveBox = Hs2dMoveBox
    level.castRay = Hs2dCastRay
    Hs2dAddTrails(level)
    level._sets = []
    Hs2dNewLayerSet(level, [])
    level._scan = {} ' these are reused, so that a move allocates nothing
    level._patch = []
    level._oneSource = []
    level._nearby = Hs2dNewNearby(32)
    level._mover = Hs2dNewMover(level, level._nearby, SLACK)
    level._speck = Hs2dNewMover(level, level._nearby, 0) ' for rays
    level._ghost = Hs2dNewMover(level, Hs2dNewNearby(8), SLACK) ' for what pushes a body
end sub

function Hs2dNewMover(level as Object, nearby as Object, slack as Double) as Object
    return {
        x: 0#
        y: 0#
        width: SPECK
        height: SPECK
        slack: slack
        maxSlope: -1 ' in degrees. The next two follow from it.
        floorNormal: 0 ' a surface is a floor if its normal points up by at least this much
        steepestRise: 0 ' how far the steepest floor rises for each pixel across
        stepHeight: 0
        dropThrough: false
        dropped: NO_SOURCE ' see Hs2dKeepDropping
        droppedY: 0
        isNew: false ' see Hs2dNoticeNewBody
        dx: 0 ' the whole move
        dy: 0
        leavesOverlaps: false ' whether a sweep first takes it out of what it has sunk into
        isCarried: false
        mayBeStuck: false ' see Hs2dFollowMoves
        ignored: NO_SOURCE ' a layer or an object that stops nothing
        stride: 2 * (level.tileWidth + level.tileHeight) ' the first sweep of a long move, so that it reads few cells past a wall
        nearby: nearby
        contact: {} ' these are reused, so that a move allocates nothing
        probe: {}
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
    if set.restless[0] <> invalid and Hs2dSearchRestless(m, set, body, Abs(dx) + Abs(dy), m._movedNear) then
        Hs2dMoveBySweeps(m, set, body, dx, dy, m._movedNear)
    else if set.grid = invalid or body._dropped <> invalid or Hs2dWasOnShape(body) then
        Hs2dMoveBySweeps(m, set, body, dx, dy, m._nothing)
    else
        Hs2dTryShortcut(m, set, body, dx, dy)
    end if
    Hs2dRememberBody(m, set, body)
    return body.onGround or body.hitLeft or body.hitRight or body.hitCeiling
end function

' After a move on a slope or an object, the next is hardly ever among whole cells.
inline function Hs2dWasOnShape(body as Object) as Boolean
    return body.groundObject <> invalid or (body.normalX <> 0 and body.normalY <> 0 and body.normalX <> invalid)
end function

' moved is the objects and layers that may have carried or pushed the body since its last move.
sub Hs2dMoveBySweeps(level as Object, set as Object, body as Object, dx as Double, dy as Double, moved as Object)
    mover = level._mover
    wasCrushed = body.crushed = true
    Hs2dOpenNearby(mover.nearby, level, set.layers, body)
    Hs2dTakeBody(mover, body, dx, dy)
    mover.isNew = Hs2dIsNewTo(set, body)
    if mover.dropThrough or body._dropped <> invalid then Hs2dKeepDropping(level, mover, body)
    if moved[0] <> invalid then Hs2dFollowMoves(level, mover, body, moved)
    mover.leavesOverlaps = true
    if mover.isNew then Hs2dSettle(mover, not mover.dropThrough)
    if dy < 0 then mover.stepHeight = 0
    snapDepth = NO_SNAP
    if dy >= 0 and body.snapToGround <> invalid then snapDepth = Hs2dSnapDepth(mover, body)

    ' Steps of at most a tile keep a diagonal move from going round a corner.
    steps = 1
    tiles = Abs(dx) / level.tileWidth + Abs(dy) / level.tileHeight
    if dx <> 0 and (dy <> 0 or snapDepth <> NO_SNAP) then steps += Int(tiles)
    if tiles < 1 then Hs2dLookAhead(mover, dx, dy, snapDepth)
    Hs2dLeaveGround(body)
    Hs2dMakeSteps(mover, body, dx / steps, dy / steps, steps, snapDepth)
    Hs2dSetPosition(body, mover.x, mover.y)
    if wasCrushed and not body.crushed then body.crushed = Hs2dIsInMovedSource(mover)
    Hs2dCloseNearby(mover.nearby)
end sub

' Makes the move dx, dy a number of times. Once the box is stopped along an axis, it does not try that axis again.
sub Hs2dMakeSteps(mover as Object, body as Object, dx as Double, dy as Double, steps as Integer, snapDepth as Double)
    ' A body that snaps must reach down as far as a slope can fall away under one step.
    snapReach = snapDepth + Abs(dx) * mover.steepestRise + dy
    while steps > 0
        putOff = 0
        if dy > 0 and body.onGround then Hs2dLeaveGround(body)
        if dx <> 0 then putOff = Hs2dMoveAcross(mover, body, dx, dy)
        if putOff = BLOCKED then dx = 0#
        restsOnSlope = dy > 0 and body.onGround ' so it cannot fall
        if not restsOnSlope then
            if snapDepth <> NO_SNAP and not Hs2dSnap(mover, body, snapReach) then snapDepth = NO_SNAP
            if snapDepth = NO_SNAP and dy <> 0 and not Hs2dMoveUpOrDown(mover, body, dy) then dy = 0#
        end if
        if putOff > 0 then Hs2dMoveAcross(mover, body, Sgn(dx) * putOff, 0)
        steps -= 1
        if dx = 0 and (dy = 0 or snapDepth <> NO_SNAP) then steps = 0
    end while
end sub

' Returns the deepest ledge that a body keeps to the ground over, or NO_SNAP if it is not to keep to it now.
function Hs2dSnapDepth(mover as Object, body as Object) as Double
    depth = body.snapToGround
    given = type(depth)
    if given = "Boolean" or given = "roBoolean" then
        if not depth then return NO_SNAP
        depth = mover.stepHeight
    else if depth <= 0 then
        return NO_SNAP
    end if
    if body.onGround = true or (body.onGround = invalid and Hs2dLowerOntoFloor(mover, 0)) then return depth
    return NO_SNAP
end function

function Hs2dSnap(mover as Object, body as Object, reach as Double) as Boolean
    landed = Hs2dLowerOntoFloor(mover, reach)
    if landed then Hs2dStand(body, mover.probe) else Hs2dLeaveGround(body)
    return landed
end function

' Lists the obstacles that a short move is likely to meet, on slopes of up to 45 degrees. Otherwise each sweep would list its own.
sub Hs2dLookAhead(mover as Object, dx as Double, dy as Double, snapDepth as Double)
    rise = Abs(dx)
    bottom = mover.y + mover.height + CLEARANCE
    if snapDepth <> NO_SNAP then bottom += snapDepth + rise
    if dx < 0 then left = mover.x + dx else left = mover.x
    if dy < 0 then top = mover.y + dy else top = mover.y
    if dy > 0 then bottom += dy
    Hs2dListObstacles(mover.nearby, left - TINY, top - rise, left + mover.width + rise + TINY, bottom + TINY)
end sub
