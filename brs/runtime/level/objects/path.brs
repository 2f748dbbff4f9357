' A path is a polyline, or the way around a polygon.

' Sets into.x and into.y to the world point at a distance along a polyline, or around a polygon, and returns into. A polyline
' stops at its ends, and a polygon goes round again. Takes an object or its id. Returns invalid with the reason in m.error.
function Hs2dGetPointAlong(objectOrId as Dynamic, distance as Double, into = {} as Object) as Dynamic
    item = Hs2dPathObject(m, objectOrId)
    if item = invalid then return invalid
    path = item._path
    length = path.Peek().distance
    if item.shape = "polygon" and length > 0 then distance -= length * Int(distance / length)
    if distance < 0 then distance = 0#
    if distance > length then distance = length

    ' Find the segment that holds that distance: from the point low to the point high.
    low = 0
    high = path.Count() - 1
    while high > low + 1
        middle = (low + high) \ 2
        if path[middle].distance <= distance then low = middle else high = middle
    end while
    share = 0
    if distance > path[low].distance then share = (distance - path[low].distance) / (path[high].distance - path[low].distance)
    x = item._x + path[low].x + share * (path[high].x - path[low].x)
    y = item._y + path[low].y + share * (path[high].y - path[low].y)
    Hs2dSetPosition(into, x, y)
    return into
end function

' Returns the length of a polyline, or the way around a polygon. Takes an object or its id. Returns 0 with the reason in m.error.
function Hs2dGetPathLength(objectOrId as Dynamic) as Double
    item = Hs2dPathObject(m, objectOrId)
    if item = invalid then return 0
    return item._path.Peek().distance
end function

' Returns the object, with its _path measured; or invalid with the reason in level.error.
function Hs2dPathObject(level as Object, objectOrId as Dynamic) as Dynamic
    item = Hs2dOwnObject(level, objectOrId)
    if item = invalid or item._path <> invalid then return item
    if item.points = invalid or item.points.Count() = 0 then
        Hs2dMistake(level, "object " + item.id + " is a " + item.shape + ", and not a polyline or a polygon with points")
        return invalid
    end if
    points = Hs2dPointsPassed(item)
    cosine = 0# + Hs2dCosine(item.rotation)
    sine = 0# + Hs2dCosine(item.rotation - 90)
    item._path = []
    previous = points[0]
    distance = 0#
    for each point in points
        dx = 0# + point.x - previous.x
        dy = 0# + point.y - previous.y
        distance += Sqr(dx * dx + dy * dy)
        item._path.Push({ x: point.x * cosine - point.y * sine, y: point.x * sine + point.y * cosine, distance: distance })
        previous = point
    end for
    return item
end function

' Returns an object's points. A polygon's way ends at its first point again.
function Hs2dPointsPassed(item as Object) as Object
    points = Hs2dCopyOf(item.points)
    if item.shape = "polygon" then points.Push(points[0])
    return points
end function
