' A sweep moves a box in a straight line, up to the first obstacle (meet.brs has the sums for one), and fills in a contact:
'   obstacle          what it met, or invalid. The record is reused once the mover lists other obstacles.
'   share             how much of the way it went, from 0 to 1
'   normalX, normalY  the unit vector out of the surface that it met
sub Hs2dSweep(mover as Object, dx as Double, dy as Double, contact as Object)
    Hs2dFindContact(mover, dx, dy, contact, true)
    if contact.isSunk and mover.isOwnMove then
        Hs2dLeaveOverlaps(mover, false)
        Hs2dFindContact(mover, dx, dy, contact, true)
    end if
    ' A box that is within a one-way slope falls through all of it, and does not land on the tips of its other edges.
    if contact.inOneWay and contact.obstacle <> invalid and contact.onTip then Hs2dFindContact(mover, dx, dy, contact, false)

    if contact.share > -TINY then
        mover.x += dx * contact.share
        mover.y += dy * contact.share
    else
        ' It had sunk in by a hair.
        depth = contact.share * (dx * contact.normalX + dy * contact.normalY)
        if Hs2dFacesUpOrDown(contact.normalY) then mover.y += depth / contact.normalY else mover.x += depth / contact.normalX
        contact.share = 0
    end if
end sub

' A box comes out of a slanted edge along one axis, since along the normal it would creep down a slope.
' This chooses the axis: up or down for a slope of about 45 degrees or less.
inline function Hs2dFacesUpOrDown(normalY as Double) as Boolean
    return normalY > 0.7 or normalY < -0.7 ' just under the cosine of 45 degrees
end function

sub Hs2dFindContact(mover as Object, dx as Double, dy as Double, contact as Object, landsOnTips as Boolean)
    contact.obstacle = invalid
    contact.share = 1
    contact.enters = FAR
    contact.inOneWay = false
    contact.isSunk = false

    ' All that the box passes over. Its other sides are drawn in by the slack, so that the joins of a floor do not catch it.
    if dx < 0 then left = mover.x + dx else left = mover.x + mover.slack
    if dy < 0 then top = mover.y + dy else top = mover.y + mover.slack
    if dx > 0 then right = mover.x + mover.width + dx else right = mover.x + mover.width - mover.slack
    if dy > 0 then bottom = mover.y + mover.height + dy else bottom = mover.y + mover.height - mover.slack
    nearby = mover.nearby
    if not Hs2dHasListed(nearby, left, top, right, bottom) then
        ' A fall is the last sweep of a move. Any other lists a little more, so that the next need not list its own.
        if dy > 0 then more = 0 else more = mover.lookAhead
        Hs2dListObstacles(nearby, left, top - more, right, bottom + more)
    end if
    for each obstacle in nearby.obstacles
        if Hs2dOverlaps(obstacle, left, top, right, bottom) and obstacle.source._number <> mover.ignored then
            ' A solid edge stops nothing that comes from behind it.
            piece = obstacle.piece
            if Hs2dIsBox(piece) or piece[PIECE_NORMAL_X] * dx + piece[PIECE_NORMAL_Y] * dy < TINY or Hs2dIsOneWay(piece) then
                Hs2dMeet(mover, dx, dy, obstacle, contact, landsOnTips)
            end if
        end if
    end for
end sub
