' A sprite's draw is one of these three, so that the usual one tests as little as it can.
sub Hs2dChooseDraw(sprite as Object)
    if not sprite._drawn then
        sprite.draw = Hs2dDrawSpriteFirst
    else if sprite._color = &hFFFFFFFF and sprite._scaleX = 1 and sprite._scaleY = 1 and sprite._sheet <> invalid then
        sprite.draw = Hs2dDrawSpritePlain
    else
        sprite.draw = Hs2dDrawSpriteAnyWay
    end if
end sub

' Notes that the sheet has been drawn from, so that unload does not free it in the middle of a frame.
sub Hs2dDrawSpriteFirst(screen as Object, x as Integer, y as Integer)
    if m._sheet <> invalid then m._sheet.drawn = true
    m._drawn = true
    Hs2dChooseDraw(m)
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

' Upside down is half a turn of the frame that faces the other way.
sub Hs2dDrawSpriteAnyWay(screen as Object, x as Integer, y as Integer)
    screen.SetAlphaEnable(true)
    scaleX = m._scaleX
    scaleY = m._scaleY
    if m._sheet <> invalid and scaleX > 0 and scaleY > 0 then
        region = m._region
        degrees = 0
        if m.flipX <> m.flipY then
            if m._flipped[0] <> invalid or Hs2dMirrorSheet(m._sheet) then
                region = m._flipped[m.frame]
            else
                m.error = "the sheet's mirror could not be made: texture memory may be full"
            end if
        end if
        if m.flipY then
            detail = m._sheet.frames[m.frame][FRAME_DETAIL]
            degrees = 180
            x += Cint(detail[DETAIL_SPAN_X] * scaleX)
            y += Cint(detail[DETAIL_SPAN_Y] * scaleY)
        end if
        ' Passing white costs a Roku time, and brs-engine exactness.
        if scaleX = 1 and scaleY = 1 then
            if m._color = &hFFFFFFFF then screen.DrawRotatedObject(x, y, degrees, region) else screen.DrawRotatedObject(x, y, degrees, region, m._color)
        else if degrees = 0 and m._color = &hFFFFFFFF then
            screen.DrawScaledObject(x, y, scaleX, scaleY, region)
        else ' Roku documents a pretranslation for every call but this one
            offsetX = region.GetPretranslationX()
            offsetY = region.GetPretranslationY()
            if m.flipY then way = -1 else way = 1
            x += Cint(way * offsetX * scaleX)
            y += Cint(way * offsetY * scaleY)
            region.SetPretranslation(0, 0)
            if m._color = &hFFFFFFFF then screen.DrawTransformedObject(x, y, degrees, scaleX, scaleY, region) else screen.DrawTransformedObject(x, y, degrees, scaleX, scaleY, region, m._color)
            region.SetPretranslation(offsetX, offsetY)
        end if
    end if
end sub

' Multiplies the sprite by a colour, whose alpha is ignored. White takes the tint off.
sub Hs2dSetSpriteTint(rgba as Integer)
    m._color = (rgba and &hFFFFFF00) or (m._color and 255)
    Hs2dChooseDraw(m)
end sub

sub Hs2dSetSpriteOpacity(opacity as Float)
    m._color = Hs2dWithOpacity(m._color, opacity)
    Hs2dChooseDraw(m)
end sub

' Scales about the point that draw is given.
sub Hs2dSetSpriteScale(scaleX as Float, scaleY = scaleX as Float)
    m._scaleX = scaleX
    m._scaleY = scaleY
    Hs2dChooseDraw(m)
end sub
