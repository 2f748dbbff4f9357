' Sets the colour behind the map, as &hRRGGBBAA. With an alpha of 0, what the game drew first shows through.
sub Hs2dSetBackground(rgba as Integer)
    background = 0
    if (rgba and 255) <> 0 then background = Hs2dOverBlack(rgba)
    if background <> m._background and m._level <> invalid then
        m._background = background
        Hs2dChangeBackground(m)
    end if
end sub

' Multiplies the map and its sprites by a colour, whose alpha is ignored. White takes the tint off.
sub Hs2dSetTint(rgba as Integer)
    m._tint = rgba or 255
end sub

' Fades the map to a colour, from 0, not at all, to 1, wholly.
sub Hs2dSetFade(amount as Float, rgba = &h000000FF as Integer)
    m._fade = Hs2dWithOpacity(rgba, amount)
end sub

function Hs2dMultiply(a as Integer, b as Integer) as Integer
    if b = &hFFFFFFFF then return a
    if a = &hFFFFFFFF then return b
    product = 0
    for bits = 0 to 24 step 8
        product = product or (((((a >> bits) and 255) * ((b >> bits) and 255) + 127) \ 255) << bits)
    end for
    return product
end function

function Hs2dOverBlack(rgba as Integer) as Integer
    alpha = rgba and 255
    return Hs2dMultiply(rgba, (alpha << 24) or (alpha << 16) or (alpha << 8)) or 255
end function

' Draws with a colour only if it is not white: passing white costs a Roku time, and brs-engine exactness.
' DrawObject takes no colour, and brs-engine carries the alpha of DrawScaledObject's over to the next draw.
sub Hs2dPaint(screen as Object, x as Integer, y as Integer, source as Object, color as Integer)
    if color = &hFFFFFFFF then
        screen.DrawObject(x, y, source)
    else
        screen.DrawRotatedObject(x, y, 0, source, color)
    end if
end sub
