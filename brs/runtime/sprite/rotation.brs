' Turns the sprite clockwise about its pivot, after any flip. Some Rokus turn only by quarters. On those
' it takes the nearest quarter, and returns false with the reason in m.error.
function Hs2dSetSpriteRotation(degrees as Float) as Boolean
    quarters = Int(degrees / 90 + 0.5)
    possible = degrees = 90 * quarters or Hs2dTurnsFreely()
    m.error = ""
    if not possible then
        m.error = "this Roku turns only by multiples of 90 degrees"
        degrees = 90 * quarters
    end if
    m._rotation = Hs2dWithinOneTurn(degrees)
    m.draw = Hs2dDrawSpriteFirst
    return possible
end function

inline function Hs2dWithinOneTurn(degrees as Float) as Float
    return degrees - 360 * Int(degrees / 360)
end function

' Roku OS has had GetGraphicsFeatures since version 14.
function Hs2dTurnsFreely() as Boolean
    shared = Hs2dShared()
    if shared.turnsFreely = invalid then
        info = CreateObject("roDeviceInfo")
        shared.turnsFreely = FindMemberFunction(info, "GetGraphicsFeatures") <> invalid and info.GetGraphicsFeatures().full_rotation = true
    end if
    return shared.turnsFreely
end function

' Replaces the x, y, width and height of a box with those of the upright box around it, once it is turned about 0, 0.
sub Hs2dTurnBox(area as Object, degrees as Float)
    cosine = Hs2dCosine(degrees)
    sine = Hs2dCosine(degrees - 90)
    middleX = area.x + area.width / 2
    middleY = area.y + area.height / 2
    width = Abs(cosine) * area.width + Abs(sine) * area.height
    area.height = Abs(sine) * area.width + Abs(cosine) * area.height
    area.width = width
    area.x = cosine * middleX - sine * middleY - area.width / 2
    area.y = sine * middleX + cosine * middleY - area.height / 2
end sub
