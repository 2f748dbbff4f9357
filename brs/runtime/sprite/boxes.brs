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
    Hs2dScaleAndTurn(m, boxX, boxY, found[BOX_WIDTH], found[BOX_HEIGHT], into)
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
    if m._sheet = invalid then
        into.minX = 0
        into.minY = 0
        into.maxX = 0
        into.maxY = 0
        return
    end if
    frame = m._sheet.frames[m.frame]
    into.minX = Hs2dFlippedStart(m.flipX, frame[FRAME_X], frame[FRAME_WIDTH], frame[FRAME_DETAIL][DETAIL_SPAN_X])
    into.minY = Hs2dFlippedStart(m.flipY, frame[FRAME_Y], frame[FRAME_HEIGHT], frame[FRAME_DETAIL][DETAIL_SPAN_Y])
    into.maxX = into.minX + frame[FRAME_WIDTH]
    into.maxY = into.minY + frame[FRAME_HEIGHT]
    if m._scaleX <> 1 or m._scaleY <> 1 or m._rotation <> 0 then
        Hs2dScaleAndTurn(m, into.minX, into.minY, frame[FRAME_WIDTH], frame[FRAME_HEIGHT], into)
        into.minX = Int(into.x) - 1 ' a pixel more, for rounding
        into.minY = Int(into.y) - 1
        into.maxX = Int(into.x + into.width) + 2
        into.maxY = Int(into.y + into.height) + 2
    end if
end sub

' Sets into's x, y, width and height to the upright box around a box that is scaled and turned about 0, 0, as a sprite is.
sub Hs2dScaleAndTurn(sprite as Object, x as Integer, y as Integer, width as Integer, height as Integer, into as Object)
    into.x = sprite._scaleX * x
    into.y = sprite._scaleY * y
    into.width = sprite._scaleX * width
    into.height = sprite._scaleY * height
    if sprite._rotation <> 0 then Hs2dTurnBox(into, sprite._rotation)
end sub
