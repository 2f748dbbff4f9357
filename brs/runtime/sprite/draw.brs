' Draws the current frame with its pivot at x, y.
'
' This is a sprite's draw until it is first called, and again after each change of colour, scale or rotation. It chooses the
' draw that follows, so that the usual one tests as little as it can.
sub Hs2dDrawSpriteFirst(screen as Object, x as Integer, y as Integer)
    if m._sheet = invalid then return
    m._sheet.drawn = true ' so that unload does not free it in the middle of a frame
    if m._color = WHITE and m._scaleX = 1 and m._scaleY = 1 and m._rotation = 0 then m.draw = Hs2dDrawSpritePlain else m.draw = Hs2dDrawSpriteAnyWay
    if m._scaleX <> m._scaleY and m._rotation <> 0 and m._rotation <> 180 then
        Hs2dMistake(m, "a turned sprite needs the same scale on both axes, since a Roku scales it after the turn")
    end if
    m.draw(screen, x, y)
end sub

' A screen or a bitmap starts with blending off, and would show a box around the sprite.
sub Hs2dDrawSpritePlain(screen as Object, x as Integer, y as Integer)
    screen.SetAlphaEnable(true)
    if m.flipX or m.flipY then
        region = m._flipped[m.frame]
        if region = invalid or m.flipY then m._drawAnyWay(screen, x, y) else screen.DrawObject(x, y, region)
    else
        screen.DrawObject(x, y, m._region)
    end if
end sub

' A Roku cannot flip. Left to right is drawn from a mirrored copy of the sheet, and upside down is half a turn of that.
sub Hs2dDrawSpriteAnyWay(screen as Object, x as Integer, y as Integer)
    screen.SetAlphaEnable(true)
    region = m._region
    degrees = m._rotation
    if m.flipX <> m.flipY and Hs2dNeedMirror(m) then region = m._flipped[m.frame]
    if m.flipY then
        detail = m._sheet.frames[m.frame][FRAME_DETAIL]
        spanX = detail[DETAIL_SPAN_X] * m._scaleX
        spanY = detail[DETAIL_SPAN_Y] * m._scaleY
        cosine = Hs2dCosine(degrees)
        sine = Hs2dCosine(degrees - 90)
        x += Cint(cosine * spanX - sine * spanY)
        y += Cint(sine * spanX + cosine * spanY)
        degrees = Hs2dWithinOneTurn(degrees + 180)
    end if
    Hs2dPaintTransformed(screen, x, y, degrees, m._scaleX, m._scaleY, region, m._color)
end sub

' Multiplies the sprite by a colour, whose alpha is ignored. White takes the tint off.
sub Hs2dSetSpriteTint(rgba as Integer)
    m._color = Hs2dWithTint(m._color, rgba)
    m.draw = Hs2dDrawSpriteFirst
end sub

' Fades the sprite, from 0, unseen, to 1.
sub Hs2dSetSpriteOpacity(opacity as Float)
    m._color = Hs2dWithOpacity(m._color, opacity)
    m.draw = Hs2dDrawSpriteFirst
end sub

' Scales about the point that draw is given.
sub Hs2dSetSpriteScale(scaleX as Float, scaleY = scaleX as Float)
    m._scaleX = scaleX
    m._scaleY = scaleY
    m.draw = Hs2dDrawSpriteFirst
end sub
