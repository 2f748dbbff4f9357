' A move along one axis is a series of straight legs. When a leg meets a slanted edge, the next leg follows that edge to
' its end, and the one after that goes straight on again. The heading is how far the box goes for each pixel of the move.
' A normal is the unit vector out of a surface. Since y grows downwards, a level floor's is 0, -1.
' A normal times a direction is below 0 if that direction leads into the surface, and above 0 if it leads away.
'
' Both moves fill in a slide:
'   isBlocked  whether something stopped the box
'   putOff     the distance across that is left to go after the move up or down that follows

const MAX_LEGS = 10000

inline function Hs2dIsFloor(mover as Object, contact as Object) as Boolean
    return -contact.normalY >= mover.floorNormal
end function

' Whether the edge that a box follows has turned it aside and into a second surface. Along is the axis of the move.
inline function Hs2dIsWedged(way as Integer, normalAlong as Double, headingAside as Double, normalAside as Double) as Boolean
    return way * normalAlong >= 0 or headingAside * normalAside < 0
end function

' Moves the box by dx. nextDy is the move up or down that will follow.
sub Hs2dMoveAcross(mover as Object, body as Object, dx as Double, nextDy as Double, slide as Object)
    contact = mover.contact
    if dx < 0 then way = -1 else way = 1
    distance = way * dx ' still to go
    headingX = way
    headingY = 0
    leg = mover.stride
    legs = 0
    slide.isBlocked = false
    slide.putOff = 0
    while distance > 0 and not slide.isBlocked
        if leg > distance then leg = distance
        Hs2dSweep(mover, headingX * leg, headingY * leg, contact)
        distance -= leg * contact.share
        legs += 1
        if contact.obstacle = invalid then
            headingX = way
            headingY = 0
            leg = 2 * leg + mover.stride
        else if contact.normalX <> 0 and contact.normalY * nextDy > 0 then
            ' The next move leads away from this edge, so it goes first. That is why a jump gains nothing from a slope.
            slide.putOff = distance
            distance = 0#
        else if Hs2dIsWedged(way, contact.normalX, headingY, contact.normalY) or legs > MAX_LEGS then
            slide.isBlocked = true
        else if Hs2dIsFloor(mover, contact) then
            ' A slope: the box climbs it, and keeps its whole speed across.
            headingX = way
            headingY = -way * contact.normalX / contact.normalY
            leg = Hs2dRestOfEdge(mover, contact, headingX, headingY)
            ' It stands there now if the whole move has no dy, or if this step ends on the slope and so cannot fall.
            if mover.dy = 0 or (nextDy > 0 and leg >= distance) then Hs2dStand(body, contact)
        else if contact.normalY > 0 and mover.isCarried then
            slide.isBlocked = true ' a slanted ceiling would turn it down into its ground
        else if contact.normalY > 0 or (contact.normalY < 0 and mover.steepestRise = 0) then
            ' A slanted ceiling, or a slanted wall in a top-down game, where no slope is a floor.
            ' The box keeps the part of its speed that lies along it.
            headingX = way * contact.normalY * contact.normalY
            headingY = -way * contact.normalY * contact.normalX
            leg = Hs2dRestOfEdge(mover, contact, headingX, headingY)
            Hs2dGraze(mover, body, contact)
        else
            ' A wall, or a slope that is too steep. It may be low enough to step onto.
            oneWay = Hs2dIsOneWay(contact.obstacle.piece)
            gained = Hs2dStepUp(mover, body, contact, way, distance)
            distance -= gained
            slide.isBlocked = gained = 0 and not oneWay
            if gained = 0 and oneWay then mover.stepHeight = 0 ' which lets the box through its side
            headingX = way
            headingY = 0
            leg = mover.stride
        end if
    end while
    if slide.isBlocked then Hs2dTouch(body, contact, way)
end sub

sub Hs2dMoveUpOrDown(mover as Object, body as Object, dy as Double, slide as Object)
    contact = mover.contact
    if dy < 0 then way = -1 else way = 1
    distance = way * dy ' still to go
    headingX = 0
    headingY = way
    leg = mover.stride
    legs = 0
    slide.isBlocked = false
    while distance > 0 and not slide.isBlocked
        if leg > distance then leg = distance
        Hs2dSweep(mover, headingX * leg, headingY * leg, contact)
        distance -= leg * contact.share
        legs += 1
        if contact.obstacle = invalid then
            headingX = 0
            headingY = way
            leg = 2 * leg + mover.stride
        else if -way * contact.normalY >= mover.floorNormal or Hs2dIsWedged(way, contact.normalY, headingX, contact.normalX) or legs > MAX_LEGS then
            ' A floor or a ceiling stops it, so a body never creeps down a slope. So does a wedge between two surfaces.
            if way > 0 then Hs2dStand(body, contact) else Hs2dTouch(body, contact, OVERHEAD)
            slide.isBlocked = true
        else
            ' A steep face: the box keeps the part of its speed that lies along it.
            headingX = -way * contact.normalX * contact.normalY
            headingY = way * contact.normalX * contact.normalX
            leg = Hs2dRestOfEdge(mover, contact, headingX, headingY)
            Hs2dGraze(mover, body, contact)
        end if
    end while
end sub

sub Hs2dGraze(mover as Object, body as Object, contact as Object)
    if contact.normalY >= mover.floorNormal then Hs2dTouch(body, contact, OVERHEAD) else Hs2dTouch(body, contact, -contact.normalX)
end sub

' Returns how many pixels of the move take the box's corner to the end of the slanted edge that it touches.
inline function Hs2dRestOfEdge(mover as Object, contact as Object, headingX as Double, headingY as Double) as Double
    edge = contact.obstacle
    if headingX * headingX > headingY * headingY then
        if contact.normalX < 0 then corner = mover.x + mover.width else corner = mover.x
        if headingX > 0 then leg = (edge.maxX - corner) / headingX else leg = (edge.minX - corner) / headingX
    else
        if contact.normalY < 0 then corner = mover.y + mover.height else corner = mover.y
        if headingY > 0 then leg = (edge.maxY - corner) / headingY else leg = (edge.minY - corner) / headingY
    end if
    if leg < 0.001 then leg = 0.001# ' so that the box always advances
    return leg
end function

' Tries to get the box from a floor onto the wall that it has met: up, just over the top, and down. Returns the
' distance that it gained across, which may be up to a pixel more than was asked. If it gained 0, the box is where it was.
function Hs2dStepUp(mover as Object, body as Object, wall as Object, way as Integer, distance as Double) as Double
    startX = mover.x
    startY = mover.y
    stepHeight = mover.stepHeight
    across = CLEARANCE
    if wall.normalY <> 0 and way > 0 then across += wall.obstacle.maxX - startX - mover.width ' to the top of a slanted wall
    if wall.normalY <> 0 and way < 0 then across += startX - wall.obstacle.minX
    rise = startY + mover.height - Hs2dLedgeOf(wall.obstacle, wall)
    if stepHeight <= 0 or rise > stepHeight + SLACK or across > distance + 1 then return 0
    isOnFloor = Hs2dLowerOntoFloor(mover, 0)
    if not isOnFloor then return 0

    probe = mover.probe
    mover.stepHeight = 0 ' so that it passes the sides of one-way floors
    Hs2dSweep(mover, 0, -stepHeight - CLEARANCE, probe)
    Hs2dSweep(mover, way * across, 0, probe)
    stepped = false
    if probe.obstacle = invalid and mover.y < startY then
        stepped = Hs2dLowerOntoFloor(mover, startY - mover.y)
    end if
    mover.stepHeight = stepHeight
    if stepped then
        if mover.dy = 0 then Hs2dStand(body, probe)
        return across
    end if
    mover.x = startX
    mover.y = startY
    return 0
end function

' Lowers the box onto a floor that lies within some depth, and leaves that contact in mover.probe.
' If there is none, it leaves the box where it is and returns false.
inline function Hs2dLowerOntoFloor(mover as Object, depth as Double) as Boolean
    x = mover.x
    y = mover.y
    Hs2dSweep(mover, 0, depth + CLEARANCE, mover.probe)
    landed = mover.probe.obstacle <> invalid and Hs2dIsFloor(mover, mover.probe)
    if not landed then mover.x = x
    if not landed then mover.y = y
    return landed
end function
