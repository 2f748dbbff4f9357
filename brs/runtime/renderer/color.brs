' Sets the colour behind the map, as &hRRGGBBAA. With an alpha of 0, what the game drew first shows through.
sub Hs2dSetBackground(rgba as Integer)
    background = TRANSPARENT
    if (rgba and ALPHA_MASK) <> 0 then background = Hs2dOverBlack(rgba)
    if background <> m._background and m._level <> invalid then
        m._background = background
        Hs2dChangeBackground(m)
    end if
end sub

' Multiplies the map and its sprites by a colour, whose alpha is ignored. White takes the tint off.
sub Hs2dSetTint(rgba as Integer)
    m._tint = rgba or ALPHA_MASK
end sub

' Fades the map to a colour, from 0, not at all, to 1, wholly.
sub Hs2dSetFade(amount as Float, rgba = BLACK as Integer)
    m._fade = Hs2dWithOpacity(rgba, amount)
end sub

function Hs2dMultiply(a as Integer, b as Integer) as Integer
    if b = WHITE then return a
    if a = WHITE then return b
    product = 0
    for shift = 0 to 24 step 8
        channel = ((a >> shift) and BYTE_MASK) * ((b >> shift) and BYTE_MASK)
        product = product or (((channel + 127) \ 255) << shift)
    end for
    return product
end function

function Hs2dOverBlack(rgba as Integer) as Integer
    grey = (rgba and ALPHA_MASK) * &h010101
    return Hs2dMultiply(rgba, grey << 8) or ALPHA_MASK
end function
