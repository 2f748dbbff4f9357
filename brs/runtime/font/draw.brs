' Draws text from the top-left corner of its first line. Chr(10) starts a new line.
sub Hs2dDrawText(screen as Object, text as String, x as Integer, y as Integer)
    screen.SetAlphaEnable(true) ' a screen starts with it off, and would show a box around each glyph
    if m._color = WHITE and m._scale = 1 then paint = invalid else paint = Hs2dPaintText
    Hs2dWalkText(m, text, screen, x, y, paint)
end sub

' Draws a glyph or a part of a prepared text, in the colour and scale of its owner, at an offset from x, y.
sub Hs2dPaintText(owner as Object, screen as Object, x as Integer, y as Integer, offsetX as Integer, offsetY as Integer, part as Object)
    scale = owner._scale
    if scale = 1 then
        Hs2dPaint(screen, x + offsetX, y + offsetY, part.region, owner._color)
    else
        Hs2dPaintTransformed(screen, x + Cint(offsetX * scale), y + Cint(offsetY * scale), 0, scale, scale, part.region, owner._color)
    end if
end sub

' Multiplies the text by a colour, whose alpha is ignored. White takes the tint off.
sub Hs2dSetTextTint(rgba as Integer)
    m._color = Hs2dWithTint(m._color, rgba)
end sub

' Fades the text, from 0, unseen, to 1.
sub Hs2dSetTextOpacity(opacity as Float)
    m._color = Hs2dWithOpacity(m._color, opacity)
end sub
