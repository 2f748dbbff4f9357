' A path is a polyline, or the way around a polygon.

' Sets into.x and into.y to the world point at a distance along a polyline, or around a polygon, and returns into. A polyline
' stops at its ends, and a polygon goes round again. Takes an object or its id. Returns invalid with the reason in m.error.
function Hs2dGetPointAlong(objectOrId as Dynamic, distance as Double, into = {} as Object) as Dynamic
    item = Hs2dPathObject(m, objectOrId)
    if item = invalid then return invalid
    path = item._path
    length = path.distances.Peek()
    if item.shape = "polygon" and length > 0 then distance -= length * Int(distance / length)

    ' Find the segment that holds that distance: from the point low to the point high.
    low = 0
    high = path.distances.Count() - 1
    while high > low + 1
        middle = (low + high) \ 2
        if path.distances[middle] <= distance then low = middle else high = middle
    end while
    share = 0
    if distance >= path.distances[high] then
        share = 1
    else if distance > path.distances[low] then
        share = (distance - path.distances[low]) / (path.distances[high] - path.distances[low])
    end if
    x = item._x + path.xs[low] + share * (path.xs[high] - path.xs[low])
    y = item._y + path.ys[low] + share * (path.ys[high] - path.ys[low])
    Hs2dSetPosition(into, x, y)
    return into
end function

' Returns the length of a polyline, or the way around a polygon. Takes an object or its id. Returns 0 with the reason in m.error.
function Hs2dGetPathLength(objectOrId as Dynamic) as Double
    item = Hs2dPathObject(m, objectOrId)
    if item = invalid then return 0
    return item._path.distances.Peek()
end function

' Returns the object, with its _path measured; or invalid with the reason in level.error.
function Hs2dPathObject(level as Object, objectOrId as Dynamic) as Dynamic
    item = Hs2dOwnObject(level, objectOrId)
    if item = invalid or item._path <> invalid then return item
    if item.points = invalid or item.points.Count() = 0 then
        Hs2dMistake(level, "object " + item.id + " is a " + item.shape + ", and not a polyline or a polygon with points")
        return invalid
    end if
    points = Hs2dCopyOf(item.points)
    if item.shape = "polygon" then points.Push(points[0])
    cosine = 0# + Cos(item.rotation * RADIANS_PER_DEGREE)
    sine = 0# + Sin(item.rotation * RADIANS_PER_DEGREE)
    if item.rotation = 90 * Int(item.rotation / 90) then ' so that whole points stay whole
        cosine = 0# + Cint(cosine)
        sine = 0# + Cint(sine)
    end if
    path = { xs: [], ys: [], distances: [] } ' of each point, once it is turned
    previous = points[0]
    distance = 0#
    for each point in points
        dx = 0# + point.x - previous.x
        dy = 0# + point.y - previous.y
        distance += Sqr(dx * dx + dy * dy)
        path.xs.Push(point.x * cosine - point.y * sine)
        path.ys.Push(point.x * sine + point.y * cosine)
        path.distances.Push(distance)
        previous = point
    end for
    item._path = path
    return item
end function
