' When does a moving box meet one obstacle? They touch while they overlap along an edge's normal, along y and along x.
' The passage is that stretch of the sweep: the box enters and leaves at shares of the way, which may lie beyond 0 and 1.
' The axis on which it enters last gives the normal. All of this is worked out for the box less its slack.

const FAR = 1D+30
const TINY = 0.000000001#
const SAME_SHARE = 0.000001
const DEEPEST_HOLD = 0.04 ' an obstacle does not stop a box that already overlaps it by more than this many pixels

' Makes the obstacle the contact, if the sweep meets it before the one that is there.
sub Hs2dMeet(mover as Object, dx as Double, dy as Double, obstacle as Object, contact as Object, landsOnTips as Boolean)
    slack = mover.slack
    left = mover.x + slack
    top = mover.y + slack
    right = mover.x + mover.width - slack
    bottom = mover.y + mover.height - slack
    passage = mover.passage
    passage.enters = -FAR
    passage.leaves = FAR
    piece = obstacle.piece
    if Hs2dIsSlanted(piece) then
        normalX = piece[PIECE_NORMAL_X]
        normalY = piece[PIECE_NORMAL_Y]
        speed = -(normalX * dx + normalY * dy)
        ' The box enters with the corner that is nearest to the edge's line, and leaves with the opposite one.
        if normalX < 0 then nearX = right else nearX = left
        if normalY < 0 then nearY = bottom else nearY = top
        toEnter = Hs2dBeforeEdge(obstacle, normalX, normalY, nearX, nearY)
        facingX = Hs2dAbs(normalX)
        facingY = Hs2dAbs(normalY)
        toLeave = toEnter + facingX * (right - left) + facingY * (bottom - top)
        if speed > TINY then
            Hs2dNarrow(passage, toEnter, toLeave, speed, normalX, normalY, slack * (facingX + facingY))
        else if toEnter >= 0 or toLeave <= 0 then
            passage.leaves = 0 ' it does not near the edge, and passes by
        end if
    end if
    if dy > 0 then
        Hs2dNarrow(passage, obstacle.minY - bottom, obstacle.maxY - top, dy, 0, -1, slack)
    else if dy < 0 then
        Hs2dNarrow(passage, top - obstacle.maxY, bottom - obstacle.minY, -dy, 0, 1, slack)
    end if
    if dx > 0 then
        Hs2dNarrow(passage, obstacle.minX - right, obstacle.maxX - left, dx, -1, 0, slack)
    else if dx < 0 then
        Hs2dNarrow(passage, left - obstacle.maxX, right - obstacle.minX, -dx, 1, 0, slack)
    end if

    enters = passage.enters
    if passage.leaves > 0 and enters < passage.leaves and enters > -FAR and enters < contact.enters + SAME_SHARE then
        onTip = false
        if Hs2dIsOneWay(piece) then
            slanted = piece[PIECE_NORMAL_X] <> 0
            onTip = slanted and passage.normalX = 0
            if slanted and enters < 0 and obstacle.maxY >= bottom then contact.inOneWay = true
            blocks = (landsOnTips or not onTip) and Hs2dOneWayBlocks(mover, dy, obstacle, passage)
        else
            blocks = passage.gap > -DEEPEST_HOLD
            if not blocks then contact.isSunk = true
        end if
        ' Of obstacles that it meets at once, it stands on the one under its centre.
        isFirst = enters < contact.enters - SAME_SHARE or Hs2dSpans(obstacle, (left + right) / 2)
        if blocks and isFirst and passage.share < 1 - TINY then
            contact.obstacle = obstacle
            contact.share = passage.share
            contact.enters = enters
            contact.normalX = passage.normalX
            contact.normalY = passage.normalY
            contact.onTip = onTip
        end if
    end if
end sub

' Narrows a passage by one axis. Along it the box enters after one distance and leaves after another, at a speed above 0.
' The whole box touches sooner, by its slack along that axis: that is the share at which it must stop.
inline sub Hs2dNarrow(passage as Object, toEnter as Double, toLeave as Double, speed as Double, normalX as Dynamic, normalY as Dynamic, slack as Double)
    enters = toEnter / speed
    leaves = toLeave / speed
    if leaves < passage.leaves then passage.leaves = leaves
    if enters >= passage.enters then
        passage.enters = enters
        passage.gap = toEnter
        passage.share = enters - slack / speed
        passage.normalX = normalX
        passage.normalY = normalY
    end if
end sub

' Returns how far a point lies in front of the line that an edge is on.
inline function Hs2dBeforeEdge(edge as Object, normalX as Double, normalY as Double, x as Double, y as Double) as Double
    return normalX * (x - (edge.minX + edge.maxX) / 2) + normalY * (y - (edge.minY + edge.maxY) / 2)
end function

' A one-way edge stops what comes from above. From the side it stops only what can step onto it.
function Hs2dOneWayBlocks(mover as Object, dy as Double, obstacle as Object, passage as Object) as Boolean
    if passage.enters < 0 or passage.normalY > 0 or mover.dropThrough then return false
    if obstacle.source._number = mover.dropped and obstacle.minY <= mover.droppedY then return false
    if passage.normalY < 0 then return dy > 0 or Hs2dIsFloor(mover, passage)
    feet = mover.y + mover.height - mover.slack + dy * passage.enters
    return mover.stepHeight > 0 and dy <= 0 and feet - Hs2dLedgeOf(obstacle, passage) < mover.stepHeight
end function

' Returns the y that a box must rise to, to get onto an obstacle that it has met from the side.
' That is its top, unless the box has met the low end of a slope.
function Hs2dLedgeOf(obstacle as Object, contact as Object) as Double
    piece = obstacle.piece
    if contact.normalY <> 0 or not Hs2dIsSlanted(piece) then return obstacle.minY
    lowEnd = -piece[PIECE_NORMAL_X] * piece[PIECE_NORMAL_Y] ' below 0 if that end is the left one
    if lowEnd * contact.normalX > 0 then return obstacle.maxY
    return obstacle.minY
end function
