' Fills into with the name, x, y, width and height that one of this frame's boxes has when the sprite is
' drawn at x, y. Returns false if the frame has no such box.
function Hs2dGetSpriteBox(nameOrIndex as Dynamic, x as Float, y as Float, into as Object) as Boolean
    if m._sheet = invalid then return false
    detail = m._sheet.frames[m.frame][FRAME_DETAIL]
    boxes = detail[DETAIL_BOXES]
    if boxes = invalid then return false
    found = invalid
    if Hs2dIsText(nameOrIndex) then
        for each row in boxes
            if found = invalid and row[BOX_NAME] = nameOrIndex then found = row
        end for
    else if nameOrIndex >= 0 then
        found = boxes[nameOrIndex]
    end if
    if found = invalid then return false
    into.name = found[BOX_NAME]
    boxX = Hs2dFlippedStart(m.flipX, found[BOX_X], found[BOX_WIDTH], detail[DETAIL_SPAN_X])
    boxY = Hs2dFlippedStart(m.flipY, found[BOX_Y], found[BOX_HEIGHT], detail[DETAIL_SPAN_Y])
    into.x = m._scaleX * boxX
    into.y = m._scaleY * boxY
    into.width = m._scaleX * found[BOX_WIDTH]
    into.height = m._scaleY * found[BOX_HEIGHT]
    if m._rotation <> 0 then Hs2dTurnBox(into, m._rotation)
    into.x += x
    into.y += y
    return true
end function

' Returns where a part of a frame starts along one axis. A flip is about the middle of span.
inline function Hs2dFlippedStart(flipped as Boolean, start as Integer, length as Integer, span as Integer) as Integer
    if flipped then position = span - start - length else position = start
    return position
end function

' Sets into's minX, minY, maxX and maxY around the pixels that a draw at 0, 0 would cover. The last two are excluded.
sub Hs2dGetSpriteBounds(into as Object)
    minX = 0
    minY = 0
    maxX = 0
    maxY = 0
    if m._sheet <> invalid then
        frame = m._sheet.frames[m.frame]
        minX = Hs2dFlippedStart(m.flipX, frame[FRAME_X], frame[FRAME_WIDTH], frame[FRAME_DETAIL][DETAIL_SPAN_X])
        minY = Hs2dFlippedStart(m.flipY, frame[FRAME_Y], frame[FRAME_HEIGHT], frame[FRAME_DETAIL][DETAIL_SPAN_Y])
        maxX = minX + frame[FRAME_WIDTH]
        maxY = minY + frame[FRAME_HEIGHT]
        if m._scaleX <> 1 or m._scaleY <> 1 then ' a pixel more, for rounding
            minX = Int(minX * m._scaleX) - 1
            minY = Int(minY * m._scaleY) - 1
            maxX = Int(maxX * m._scaleX) + 2
            maxY = Int(maxY * m._scaleY) + 2
        end if
        if m._rotation <> 0 then
            area = m._turnedBounds
            area.x = minX
            area.y = minY
            area.width = maxX - minX
            area.height = maxY - minY
            Hs2dTurnBox(area, m._rotation)
            minX = Int(area.x) - 1
            minY = Int(area.y) - 1
            maxX = Int(area.x + area.width) + 2
            maxY = Int(area.y + area.height) + 2
        end if
    end if
    into.minX = minX
    into.minY = minY
    into.maxX = maxX
    into.maxY = maxY
end sub
