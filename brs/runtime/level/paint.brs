' Colours are Integers, &hRRGGBBAA.
const WHITE = &hFFFFFFFF
const BLACK = &h000000FF
const TRANSPARENT = 0
const ALPHA_MASK = 255
const RGB_MASK = &hFFFFFF00

inline function Hs2dIsTranslucent(rgba as Integer) as Boolean
    return (rgba and ALPHA_MASK) < ALPHA_MASK
end function

function Hs2dWithOpacity(rgba as Integer, opacity as Float) as Integer
    return (rgba and RGB_MASK) or Hs2dMax(0, Hs2dMin(Int(opacity * 255 + 0.5), 255))
end function

inline function Hs2dWithTint(rgba as Integer, tint as Integer) as Integer
    return (tint and RGB_MASK) or (rgba and ALPHA_MASK)
end function

' Returns a cosine, exactly for a multiple of 90 degrees.
function Hs2dCosine(degrees as Float) as Float
    cosine = Cos(degrees * RADIANS_PER_DEGREE)
    if degrees = 90 * Int(degrees / 90) then return Cint(cosine)
    return cosine
end function

' Draws a bitmap or a region, multiplied by a colour. Neither function here passes white, which changes
' nothing: that would cost a Roku time, and brs-engine exactness. DrawObject takes no colour.
inline sub Hs2dPaint(target as Object, x as Integer, y as Integer, source as Object, color as Integer)
    if color = WHITE then target.DrawObject(x, y, source) else target.DrawRotatedObject(x, y, 0, source, color)
end sub

' As Hs2dPaint, for a region that is scaled and then turned clockwise about x, y. degrees is from 0 to below 360.
sub Hs2dPaintTransformed(target as Object, x as Integer, y as Integer, degrees as Float, scaleX as Float, scaleY as Float, region as Object, color as Integer)
    if scaleX <= 0 or scaleY <= 0 then return
    anticlockwise = 0
    if degrees <> 0 then anticlockwise = 360 - degrees
    if scaleX = 1 and scaleY = 1 then
        if color = WHITE then target.DrawRotatedObject(x, y, anticlockwise, region) else target.DrawRotatedObject(x, y, anticlockwise, region, color)
    else if degrees = 0 and not Hs2dIsTranslucent(color) then
        if color = WHITE then target.DrawScaledObject(x, y, scaleX, scaleY, region) else target.DrawScaledObject(x, y, scaleX, scaleY, region, color)
    else
        ' DrawTransformedObject is reported to be faulty before Roku OS 15.3, so it is the last resort. A translucent
        ' colour needs it because brs-engine carries the alpha of DrawScaledObject's colour over to the next draw.
        ' Roku does not say that it heeds a pretranslation, so that is added here.
        offsetX = region.GetPretranslationX()
        offsetY = region.GetPretranslationY()
        if offsetX <> 0 or offsetY <> 0 then
            cosine = Hs2dCosine(degrees)
            sine = Hs2dCosine(degrees - 90)
            x += Cint(cosine * offsetX * scaleX - sine * offsetY * scaleY)
            y += Cint(sine * offsetX * scaleX + cosine * offsetY * scaleY)
        end if
        region.SetPretranslation(0, 0)
        if color = WHITE then target.DrawTransformedObject(x, y, anticlockwise, scaleX, scaleY, region) else target.DrawTransformedObject(x, y, anticlockwise, scaleX, scaleY, region, color)
        region.SetPretranslation(offsetX, offsetY)
    end if
end sub
