' A box may start slightly sunk into something, as a spawn point that was placed freehand does. It is then moved out by the
' shortest way. What it has sunk into up to its centre does not hold it, and does not move it either.

const DEEPEST_IN_ONE_WAY = 3 ' pixels

' Only a new body is lifted out of a one-way floor. Any other is on its way through.
sub Hs2dLeaveOverlaps(mover as Object, oneWayToo as Boolean)
    way = mover.wayOut
    ' A box in a corner needs one round for the floor and one for the wall.
    for round = 1 to 2
        if round = 1 or way.depth > 0 then Hs2dFindDeepestOverlap(mover, oneWayToo, way)
        if way.depth > 0 then Hs2dFindContact(mover, way.x * way.depth, way.y * way.depth, way, true)
        if way.depth > 0 and way.share > 0 then
            mover.x += way.x * way.depth * way.share
            mover.y += way.y * way.depth * way.share
        end if
    end for
end sub

' Sets deepest to the way out of the obstacle that the box is deepest in: a direction x, y and a depth, which is 0 if there is none.
' The deepest goes first because a box that is sunk in a floor may also reach a hair into the side of the next cell.
sub Hs2dFindDeepestOverlap(mover as Object, oneWayToo as Boolean, deepest as Object)
    deepest.depth = 0
    way = mover.passage
    obstacles = Hs2dObstaclesIn(mover, SLACK)
    for each obstacle in obstacles
        Hs2dFindWayOut(mover, obstacle, way)
        isLeaving = mover.isOwnMove and way.x * mover.dx + way.y * mover.dy > 0
        holds = not Hs2dIsOneWay(obstacle.piece) or (oneWayToo and way.y < 0 and way.depth <= DEEPEST_IN_ONE_WAY)
        if way.depth > deepest.depth and holds and not isLeaving then deepest.Append(way)
    end for
end sub

' A body is crushed while something solid that has moved is within its box.
sub Hs2dNoticeCrush(mover as Object, body as Object)
    obstacles = Hs2dObstaclesIn(mover, CLEARANCE)
    for each obstacle in obstacles
        isWithin = obstacle.source._trail <> invalid and not Hs2dIsOneWay(obstacle.piece)
        if isWithin and Hs2dIsSlanted(obstacle.piece) then
            normalX = obstacle.piece[PIECE_NORMAL_X]
            normalY = obstacle.piece[PIECE_NORMAL_Y]
            fromCentre = Abs(Hs2dBeforeEdge(obstacle, normalX, normalY, mover.x + mover.width / 2, mover.y + mover.height / 2))
            isWithin = fromCentre < Hs2dHalfAlong(mover, normalX, normalY) - CLEARANCE
        end if
        if isWithin then body.crushed = true
    end for
end sub

' Returns how far the box reaches from its centre along a unit vector.
inline function Hs2dHalfAlong(mover as Object, x as Double, y as Double) as Double
    return (Abs(x) * mover.width + Abs(y) * mover.height) / 2
end function

' Returns the obstacles that reach into the box by more than some depth, in an array that the next search reuses.
inline function Hs2dObstaclesIn(mover as Object, depth as Double) as Object
    left = mover.x + depth
    top = mover.y + depth
    right = mover.x + mover.width - depth
    bottom = mover.y + mover.height - depth
    if not Hs2dHasListed(mover.nearby, left, top, right, bottom) then Hs2dListObstacles(mover.nearby, left, top, right, bottom)
    found = mover.nearby.found
    found.Clear()
    for each obstacle in mover.nearby.obstacles
        if Hs2dOverlaps(obstacle, left, top, right, bottom) then found.Push(obstacle)
    end for
    return found
end function

' Sets way to the shortest of the four ways out of an obstacle. Its depth is 0 if the box is clear, or sunk up to its centre.
sub Hs2dFindWayOut(mover as Object, obstacle as Object, way as Object)
    centreX = mover.x + mover.width / 2
    centreY = mover.y + mover.height / 2
    way.depth = FAR
    Hs2dKeepShorter(way, 0, -1, mover.y + mover.height - obstacle.minY)
    Hs2dKeepShorter(way, 0, 1, obstacle.maxY - mover.y)
    Hs2dKeepShorter(way, -1, 0, mover.x + mover.width - obstacle.minX)
    Hs2dKeepShorter(way, 1, 0, obstacle.maxX - mover.x)
    if Hs2dIsBox(obstacle.piece) then
        if Hs2dOverlaps(obstacle, centreX - SLACK, centreY - SLACK, centreX + SLACK, centreY + SLACK) then way.depth = 0
        return
    end if
    normalX = obstacle.piece[PIECE_NORMAL_X]
    normalY = obstacle.piece[PIECE_NORMAL_Y]
    clear = Hs2dBeforeEdge(obstacle, normalX, normalY, centreX, centreY)
    depth = Hs2dHalfAlong(mover, normalX, normalY) - clear
    if clear <= 0 or depth <= SLACK then
        way.depth = 0
    else if Hs2dFacesUpOrDown(normalY) then
        Hs2dKeepShorter(way, 0, Sgn(normalY), depth / Abs(normalY))
    else
        Hs2dKeepShorter(way, Sgn(normalX), 0, depth / Abs(normalX))
    end if
end sub

sub Hs2dKeepShorter(way as Object, x as Integer, y as Integer, depth as Double)
    if depth < way.depth then
        way.x = x
        way.y = y
        way.depth = depth
    end if
end sub
