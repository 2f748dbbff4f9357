' Objects that a game adds. This works out on the device what the compiler does for a map's own: see bundle/packed/object.go.

' Adds an object to an object layer, and returns it, or invalid with the reason in m.error. The fields are x, y, width, height,
' name, type, properties, visible and oneWay, which are all optional. Give points for a polygon, or a kind for a tile object.
function Hs2dAddObject(layerId as Dynamic, fields as Object) as Dynamic
    layer = Hs2dNeedLayer(m, layerId)
    if layer = invalid then return invalid
    shape = Hs2dShapeOf(fields)
    problem = Hs2dWhyNotAdd(m, layer, fields, shape)
    if problem <> "" then
        Hs2dMistake(m, "addObject: " + problem)
        return invalid
    end if
    if shape = "tile" and not Hs2dHoldKind(m, fields.kind) then return invalid

    item = Hs2dObjectFrom(m, layer, fields, shape)
    if shape = "tile" then Hs2dCopyTileShapes(m, item)
    if shape = "polygon" or shape = "polyline" then Hs2dCopyPoints(item, fields.points)
    if item.oneWay and item._pieces = invalid then item._pieces = [[0, 0, item.width, item.height]]
    if item.oneWay then item._pieces = Hs2dOneWayPieces(item._pieces)
    Hs2dKeepObject(m, layer, item)
    if layer._buckets <> invalid then Hs2dAddItem(layer._buckets, Hs2dNewBounds(m, item))
    if shape = "tile" then Hs2dAddDecal(m, layer, item)
    if not layer._isRestless then Hs2dMakeRestless(m, layer)
    Hs2dForgetShapes(m, layer)
    return item
end function

function Hs2dShapeOf(fields as Object) as String
    if Hs2dIsText(fields.shape) then return fields.shape
    if fields.kind <> invalid then return "tile"
    if fields.points <> invalid then return "polygon"
    return "rectangle"
end function

' Returns "" if the object can be added.
function Hs2dWhyNotAdd(level as Object, layer as Object, fields as Object, shape as String) as String
    if layer.type <> "objectgroup" then return "layer " + Hs2dQuoted(layer.name) + " is not an object layer"
    if Hs2dOr(fields.rotation, 0) <> 0 then return "an object cannot have a rotation: give the points of a polygon"
    if shape = "tile" then
        if not Hs2dIsInteger(fields.kind) or fields.kind = NO_KIND then return "a tile object needs a kind, such as findKind gives"
        tile = level.getTileBox(fields.kind)
        if tile <> invalid and (Hs2dOr(fields.width, tile.width) <> tile.width or Hs2dOr(fields.height, tile.height) <> tile.height) then return "a tile object has the size of its tile: leave out width and height"
    else if shape = "polygon" or shape = "polyline" then
        if type(fields.points) <> "roArray" or fields.points.Count() < 2 then return "a " + shape + " needs an array of at least two points, each {x, y}"
    else if shape = "rectangle" then
        if Hs2dOr(fields.width, 0) < 0 or Hs2dOr(fields.height, 0) < 0 then return "a rectangle's width and height cannot be below 0"
    else if shape <> "point" then
        return "the shape is " + Hs2dQuoted(shape) + ", but must be rectangle, polygon, polyline, point or tile"
    end if
    return ""
end function

' As in Tiled, a tile object has its tile's size, class and properties.
function Hs2dObjectFrom(level as Object, layer as Object, fields as Object, shape as String) as Object
    if shape = "tile" then kind = fields.kind else kind = NO_KIND
    size = Hs2dOr(level.getTileBox(kind), fields)
    properties = Hs2dNewMap()
    for each given in [level.getTileProperties(kind), Hs2dOr(fields.properties, level._noProperties)]
        for each name in given
            properties[name] = given[name]
        end for
    end for
    row = []
    row[OBJECT_ID] = "added-" + Hs2dObjects(level).records.Count().ToStr()
    row[OBJECT_X] = Hs2dOr(fields.x, 0)
    row[OBJECT_Y] = Hs2dOr(fields.y, 0)
    row[OBJECT_WIDTH] = Hs2dOr(size.width, 0)
    row[OBJECT_HEIGHT] = Hs2dOr(size.height, 0)
    row[OBJECT_NAME] = Hs2dOr(fields.name, "")
    row[OBJECT_TYPE] = Hs2dOr(fields.type, level.getTileClass(kind))
    row[OBJECT_PROPERTIES] = properties
    row[OBJECT_REST] = { "shape": shape, "visible": Hs2dOr(fields.visible, true), _kind: kind }
    item = Hs2dNewObject(row, layer.name)
    oneWay = Hs2dOr(fields.oneWay, Hs2dOr(properties.oneWay, layer.properties["oneWay"]))
    item.oneWay = Hs2dIsBoolean(oneWay) and oneWay
    return item
end function

' A tile's shapes count from its cell, and an object's from its own corner. The two differ for a large tile.
sub Hs2dCopyTileShapes(level as Object, item as Object)
    pieces = level._atlas.pieces[item.kind]
    if pieces = invalid then return
    tile = level.getTileBox(item.kind)
    item._shapes = []
    for each stored in Hs2dShapesOf(level, item.kind)
        row = Hs2dCopyOf(stored)
        row[OBJECT_X] -= tile.x
        row[OBJECT_Y] -= tile.y
        item._shapes.Push(row)
    end for
    item._pieces = []
    for each stored in pieces
        piece = Hs2dCopyOf(stored)
        Hs2dSetCorners(piece, stored[X0] - tile.x, stored[Y0] - tile.y, stored[X1] - tile.x, stored[Y1] - tile.y)
        item._pieces.Push(piece)
    end for
    item._outline = Hs2dAround(item._pieces, [0, 0, item.width, item.height])
end sub

' Gives an object its points, and an edge between each two. A polygon's edges face outwards, and a polyline's both ways.
sub Hs2dCopyPoints(item as Object, points as Object)
    item["points"] = []
    for i = 0 to points.Count() - 1 ' by index, since the game may be looping over them
        item.points.Push({ "x": points[i].x, "y": points[i].y })
    end for
    way = Hs2dPointsPassed(item)
    area = 0 ' above 0 if a polygon's points run clockwise
    for i = 1 to way.Count() - 1
        if item.shape = "polygon" then area += 1# * way[i - 1].x * way[i].y - 1# * way[i - 1].y * way[i].x
    end for
    item._pieces = []
    for i = 1 to way.Count() - 1
        if area >= 0 then Hs2dAddEdge(item._pieces, way[i - 1], way[i])
        if area <= 0 then Hs2dAddEdge(item._pieces, way[i], way[i - 1])
    end for
    if item._pieces.Count() > 0 then item._outline = Hs2dAround(item._pieces)
end sub

' Adds the edge between two points. It faces up if they run from left to right.
sub Hs2dAddEdge(pieces as Object, start as Object, finish as Object)
    dx = 0# + finish.x - start.x
    dy = 0# + finish.y - start.y
    length = Sqr(dx * dx + dy * dy)
    if length = 0 then return
    piece = Hs2dAround([[start.x, start.y, start.x, start.y]], [finish.x, finish.y, finish.x, finish.y])
    piece[PIECE_NORMAL_X] = dy / length
    piece[PIECE_NORMAL_Y] = -dx / length
    pieces.Push(piece)
end sub
