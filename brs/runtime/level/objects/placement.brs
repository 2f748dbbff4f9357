' An object is one record. Its _x, _y is where the level has it, whatever a game writes in x and y. Its box, its
' shapes and its sprite are worked out from that when they are first needed, and follow it from then on.
sub Hs2dAddPlacement(level as Object)
    level.getObjectsIn = Hs2dGetObjectsIn
    level.moveObject = Hs2dMoveObject
    level.removeObject = Hs2dRemoveObject
    level._objectMoves = 0
end sub

' The buckets hold a box for each object, so that a game may keep a minX of its own in the object.
function Hs2dObjectBuckets(level as Object, layer as Object) as Object
    if layer._buckets <> invalid then return layer._buckets
    boxes = []
    items = Hs2dObjects(level).byLayer[layer.index]
    for i = 0 to items.Count() - 1 ' by index, since the game may be looping over them
        item = items[i]
        item._slot = i
        boxes.Push({ item: item })
        Hs2dSetBox(boxes[i], item, item._x, item._y)
        if not Hs2dIsShape(item) then
            item._pieces = level._nothing
        else if item._pieces = invalid then
            item._pieces = [[0, 0, item.width, item.height]]
        else if item._pieces.Count() > 12 then
            item._runs = Hs2dNewBuckets(Hs2dRunsOf(item._pieces), 32)
        end if
    end for
    layer._buckets = Hs2dNewBuckets(boxes)
    return layer._buckets
end function

' Groups pieces by four, so that a long outline costs a move only the part that is near it.
function Hs2dRunsOf(pieces as Object) as Object
    runs = []
    for first = 0 to pieces.Count() - 1 step 4
        part = { pieces: [], minX: 1D+30, minY: 1D+30, maxX: -1D+30, maxY: -1D+30 }
        for i = first to Hs2dMin(first + 3, pieces.Count() - 1)
            piece = pieces[i]
            part.pieces.Push(piece)
            if piece[PIECE_X0] < part.minX then part.minX = piece[PIECE_X0]
            if piece[PIECE_Y0] < part.minY then part.minY = piece[PIECE_Y0]
            if piece[PIECE_X1] > part.maxX then part.maxX = piece[PIECE_X1]
            if piece[PIECE_Y1] > part.maxY then part.maxY = piece[PIECE_Y1]
        end for
        runs.Push(part)
    end for
    return runs
end function

sub Hs2dSetBox(bounds as Object, item as Object, x as Dynamic, y as Dynamic)
    outline = item._outline
    if outline = invalid then
        bounds.minX = x
        bounds.minY = y
        bounds.maxX = x + item.width
        bounds.maxY = y + item.height
    else
        bounds.minX = x + outline[0]
        bounds.minY = y + outline[1]
        bounds.maxX = x + outline[2]
        bounds.maxY = y + outline[3]
    end if
end sub

' Puts an object or a shape somewhere.
sub Hs2dPutAt(item as Object, x as Dynamic, y as Dynamic)
    item.x = x
    item.y = y
    item.centerX = x + item.width / 2
    item.centerY = y + item.height / 2
end sub

function Hs2dGetObjectsIn(area as Object, layerId = "" as Dynamic, into = invalid as Dynamic) as Object
    return Hs2dSearchLayers(m, Hs2dSearchObjects, area, layerId, into)
end function

sub Hs2dSearchObjects(level as Object, layer as Object, area as Object, into as Object)
    if layer._start >= 0 then return
    near = Hs2dObjectsNear(level, layer, area.x, area.y, area.x + area.width, area.y + area.height)
    for each bounds in near
        into.Push(bounds.item)
    end for
end sub

' Returns the bounds of a layer's objects that overlap an area, in an array that the next search reuses.
inline function Hs2dObjectsNear(level as Object, layer as Object, minX as Double, minY as Double, maxX as Double, maxY as Double) as Object
    if layer._buckets = invalid then Hs2dObjectBuckets(level, layer)
    level._foundBounds.Clear()
    Hs2dSearchBuckets(layer._buckets, minX, minY, maxX, maxY, level._foundBounds)
    return level._foundBounds
end function

' Takes an object or its id, and where its top-left corner goes. Returns false with the reason in m.error.
function Hs2dMoveObject(objectOrId as Dynamic, x as Dynamic, y as Dynamic) as Boolean
    item = Hs2dPlacedObject(m, objectOrId)
    if item = invalid then return false
    layer = m.layers[item._layer]
    buckets = Hs2dObjectBuckets(m, layer)
    bounds = buckets.items[item._slot]
    Hs2dFileItem(buckets, bounds, false)
    Hs2dPutAt(item, x, y)
    Hs2dSetBox(bounds, item, x, y)
    Hs2dFileItem(buckets, bounds, true)
    if x = item._x and y = item._y then return true

    if item._sprite <> invalid then Hs2dMoveSprite(m, layer, item)
    m._objectMoves += 1
    item._movedAt = m._objectMoves
    item._dx = 0# + x - item._x
    item._dy = 0# + y - item._y
    item._x = x
    item._y = y
    if item._placed <> invalid then Hs2dPlaceShapes(item)
    return true
end function

' Takes an object or its id out of the picture and of every query. Returns false with the reason in m.error.
function Hs2dRemoveObject(objectOrId as Dynamic) as Boolean
    item = Hs2dPlacedObject(m, objectOrId)
    if item = invalid then return false
    layer = m.layers[item._layer]
    if layer._buckets <> invalid then Hs2dFileItem(layer._buckets, layer._buckets.items[item._slot], false)
    Hs2dShowSprite(m, item, false)
    Hs2dForgetObject(m._objects, layer, item)
    item._removed = true
    Hs2dForgetShapes(m, layer)
    return true
end function

' Returns an object that is still in the level, or invalid with the reason in level.error.
function Hs2dPlacedObject(level as Object, objectOrId as Dynamic) as Dynamic
    item = Hs2dOwnObject(level, objectOrId)
    if item = invalid then return invalid
    if item._removed <> invalid then
        level.error = "object " + item.id + " has been removed"
    else if level.layers[item._layer]._start >= 0 then
        level.error = "a marker is a tile of its layer: change it with setTileKind"
    else
        return item
    end if
    return invalid
end function
