' An object is one record. Its _x, _y is where the level has it, whatever a game writes in x and y. Its box, its
' shapes and its decal are worked out from that when they are first needed, and follow it from then on.

const LONG_OUTLINE = 12 ' pieces

' Returns the buckets of a layer's objects. They hold a record of bounds for each, so that a game may keep a minX of its own in the object.
function Hs2dObjectBuckets(level as Object, layer as Object) as Object
    if layer._buckets <> invalid then return layer._buckets
    all = []
    items = Hs2dObjects(level).byLayer[layer.index].items
    for i = 0 to items.Count() - 1 ' by index, since the game may be looping over them
        all.Push(Hs2dNewBounds(level, items[i]))
    end for
    layer._buckets = Hs2dNewBuckets(all, [0, 0, level.widthPx, level.heightPx])
    return layer._buckets
end function

' Makes an object's bounds, and readies its pieces.
function Hs2dNewBounds(level as Object, item as Object) as Object
    if not Hs2dIsShape(item) then
        item._pieces = level._nothing
    else if item._pieces = invalid then
        item._pieces = [[0, 0, item.width, item.height]]
    else if item._pieces.Count() > LONG_OUTLINE then
        parts = [] ' so that a long outline costs a move only the part that is near it
        for each piece in item._pieces
            parts.Push({ pieces: [piece], minX: piece[X0], minY: piece[Y0], maxX: piece[X1], maxY: piece[Y1] })
        end for
        item._parts = Hs2dNewBuckets(parts, [0, 0, -1, -1], BUCKET_SIZE \ 4)
    end if
    bounds = { item: item }
    Hs2dPad(level._objects.bounds, item._number)
    level._objects.bounds[item._number] = bounds
    Hs2dSetBox(bounds, item, item._x, item._y)
    return bounds
end function

sub Hs2dSetBox(bounds as Object, item as Object, x as Dynamic, y as Dynamic)
    outline = item._outline
    if outline = invalid then
        bounds.minX = x
        bounds.minY = y
        bounds.maxX = x + item.width
        bounds.maxY = y + item.height
    else
        bounds.minX = x + outline[X0]
        bounds.minY = y + outline[Y0]
        bounds.maxX = x + outline[X1]
        bounds.maxY = y + outline[Y1]
    end if
end sub

' Puts an object or a shape somewhere.
sub Hs2dPutAt(item as Object, x as Dynamic, y as Dynamic)
    item.x = x
    item.y = y
    item.centerX = x + item.width / 2
    item.centerY = y + item.height / 2
end sub

' Returns the objects of a layer, or of every layer, whose boxes overlap an area {x, y, width, height}. It fills into if it is given.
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
    Hs2dSearchBuckets(layer._buckets, minX, minY, maxX, maxY, level._foundBounds)
    return level._foundBounds
end function

' Puts an object's top-left corner somewhere. It carries and pushes bodies on its way there, unless pushes is false.
' Takes an object or its id. Returns false with the reason in m.error.
function Hs2dMoveObject(objectOrId as Dynamic, x as Dynamic, y as Dynamic, pushes = true as Boolean) as Boolean
    item = Hs2dPlacedObject(m, objectOrId)
    if item = invalid then return false
    Hs2dPlaceObject(m, item, x, y, pushes)
    return true
end function

sub Hs2dPlaceObject(level as Object, item as Object, x as Dynamic, y as Dynamic, pushes as Boolean)
    layer = level.layers[item._layer]
    if layer._buckets = invalid then Hs2dObjectBuckets(level, layer)
    bounds = level._objects.bounds[item._number]
    Hs2dPutAt(item, x, y)
    Hs2dSetBox(bounds, item, x, y)
    Hs2dFileItem(layer._buckets, bounds)
    if x <> item._x or y <> item._y then
        if item._decal <> invalid then Hs2dMoveDecal(level, layer, item)
        Hs2dExtendTrail(level, layer, item, 0# + x - item._x, 0# + y - item._y, pushes)
        item._x = x
        item._y = y
        if item._placed <> invalid then
            for each shape in item._placed
                Hs2dPutShape(shape, x, y)
            end for
        end if
    end if
end sub

' Takes an object or its id out of the picture and of every query. Returns false with the reason in m.error.
function Hs2dRemoveObject(objectOrId as Dynamic) as Boolean
    item = Hs2dPlacedObject(m, objectOrId)
    if item = invalid then return false
    layer = m.layers[item._layer]
    if layer._buckets <> invalid then Hs2dUnfileItem(layer._buckets, m._objects.bounds[item._number])
    if item._decal <> invalid then Hs2dRemoveDecal(m, layer, item)
    Hs2dForgetObject(m._objects, item)
    item._removed = true
    Hs2dForgetShapes(m, layer)
    return true
end function

' Returns an object that is still in the level, or invalid with the reason in level.error.
function Hs2dPlacedObject(level as Object, objectOrId as Dynamic) as Dynamic
    item = Hs2dOwnObject(level, objectOrId)
    if item = invalid then return invalid
    if item._removed <> invalid then
        Hs2dMistake(level, "object " + item.id + " has been removed")
    else if level.layers[item._layer]._start >= 0 then
        Hs2dMistake(level, "a marker is a tile of its layer: change it with setTileKind")
    else
        return item
    end if
    return invalid
end function
