function Hs2dMin(a as Integer, b as Integer) as Integer
    if a < b then return a
    return b
end function

function Hs2dMax(a as Integer, b as Integer) as Integer
    if a > b then return a
    return b
end function

' For code that runs in every move. In brs-engine, a call to Abs costs as much as ten statements.
inline function Hs2dAbs(value as Double) as Double
    if value < 0 then size = -value else size = value
    return size
end function

' Returns the Integer that lies within some distance of a value, or else that value.
function Hs2dWholeIfWithin(value as Double, distance as Double) as Dynamic
    whole = Int(value + 0.5)
    if Abs(value - whole) <= distance then return whole
    return value
end function

' Returns 0 for an even number and 1 for an odd one. mod would give -1 for a negative one.
inline function Hs2dParity(number as Integer) as Integer
    return number and 1
end function

' An area is often kept as its corners, in an array with these four places. Both ends are included.
const X0 = 0
const Y0 = 1
const X1 = 2
const Y1 = 3

inline sub Hs2dSetCorners(corners as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer)
    corners[X0] = x0
    corners[Y0] = y0
    corners[X1] = x1
    corners[Y1] = y1
end sub

inline function Hs2dCornersAre(corners as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer) as Boolean
    return x0 = corners[X0] and y0 = corners[Y0] and x1 = corners[X1] and y1 = corners[Y1]
end function

inline function Hs2dHasNoArea(corners as Object) as Boolean
    return corners[X1] < corners[X0]
end function

' Widens corners to hold another area.
sub Hs2dInclude(corners as Object, x0 as Dynamic, y0 as Dynamic, x1 as Dynamic, y1 as Dynamic)
    wasEmpty = Hs2dHasNoArea(corners)
    if wasEmpty or x0 < corners[X0] then corners[X0] = x0
    if wasEmpty or y0 < corners[Y0] then corners[Y0] = y0
    if wasEmpty or x1 > corners[X1] then corners[X1] = x1
    if wasEmpty or y1 > corners[Y1] then corners[Y1] = y1
end sub

' Widens corners to hold some pieces, each of which starts with its own corners, and returns them.
function Hs2dAround(pieces as Object, corners = [0, 0, -1, -1] as Object) as Object
    for each piece in pieces
        Hs2dInclude(corners, piece[X0], piece[Y0], piece[X1], piece[Y1])
    end for
    return corners
end function
