' What moveBox reads from a game's body, and what it writes there.

const WHOLE_ENOUGH = 0.000001
const OVERHEAD = 0 ' the side of a ceiling

' Gives the mover a body's box and settings, and clears what the body last touched.
inline sub Hs2dTakeBody(mover as Object, body as Object, dx as Double, dy as Double)
    mover.dx = dx
    mover.dy = dy
    mover.lookAhead = LOOK_AHEAD
    mover.dropped = NO_SOURCE
    mover.x = 0# + body.x
    mover.y = 0# + body.y
    if body.width > CLEARANCE then mover.width = 0# + body.width else mover.width = CLEARANCE
    if body.height > CLEARANCE then mover.height = 0# + body.height else mover.height = CLEARANCE
    degrees = body.maxSlope
    if degrees = invalid then degrees = 45
    if degrees <> mover.maxSlope then Hs2dSetMaxSlope(mover, degrees)
    mover.stepHeight = Hs2dStepHeightOf(body)
    if degrees <= 0 then mover.stepHeight = 0
    mover.dropThrough = body.dropThrough = true
    body.crushed = false
    body.hitLeft = false
    body.hitRight = false
    body.hitCeiling = false
    body.normalX = 0
    body.normalY = 0
end sub

sub Hs2dSetMaxSlope(mover as Object, degrees as Dynamic)
    mover.maxSlope = degrees
    if degrees > 89 then degrees = 89
    if degrees < 0 then degrees = 0
    mover.floorNormal = Cos(degrees * RADIANS_PER_DEGREE) - 0.000001# ' so that a slope of just that angle is a floor
    mover.steepestRise = Tan(degrees * RADIANS_PER_DEGREE)
end sub

inline function Hs2dStepHeightOf(body as Object) as Dynamic
    if body.stepHeight = invalid then height = 1 else height = body.stepHeight
    return height
end function

' A game that counts in whole pixels keeps its Integers.
inline sub Hs2dSetPosition(into as Object, x as Double, y as Double)
    whole = Int(x + 0.5)
    if x - whole < WHOLE_ENOUGH and whole - x < WHOLE_ENOUGH then into.x = whole else into.x = x
    whole = Int(y + 0.5)
    if y - whole < WHOLE_ENOUGH and whole - y < WHOLE_ENOUGH then into.y = whole else into.y = y
end sub

sub Hs2dStand(body as Object, contact as Object)
    source = contact.obstacle.source
    body.onGround = true
    body.groundKind = contact.obstacle.kind
    if Hs2dIsObject(source) then body.groundObject = source else body.groundObject = invalid
    body.normalX = contact.normalX
    body.normalY = contact.normalY
    Hs2dBoard(body, source)
end sub

sub Hs2dLeaveGround(body as Object)
    body._ground = invalid
    body.onGround = false
    body.groundKind = -1
    body.groundObject = invalid
end sub

' Notes a wall or a ceiling that stops the body, or that it slides along. side is below 0 for a wall on its left.
sub Hs2dTouch(body as Object, contact as Object, side as Double)
    if side = OVERHEAD then body.hitCeiling = true else if side < 0 then body.hitLeft = true else body.hitRight = true
    body.normalX = contact.normalX
    body.normalY = contact.normalY
end sub
