const FARTHEST = 100000000# ' pixels from the origin. Columns and rows that far out are still Integers.

' Returns the shapes of a layer's objects or tiles, or of every layer's, in world pixels.
function Hs2dGetCollisionShapes(layerId = "" as Dynamic) as Object
    if Hs2dMeansAll(layerId) then owner = m else owner = Hs2dNeedLayer(m, layerId)
    if owner = invalid then return m._nothing
    if owner._shapes = invalid then owner._shapes = m.getCollisionShapesIn({ x: -FARTHEST, y: -FARTHEST, width: 2 * FARTHEST, height: 2 * FARTHEST }, layerId)
    return owner._shapes
end function

' Returns those collision shapes that overlap an area {x, y, width, height}. It fills into if it is given.
function Hs2dGetCollisionShapesIn(area as Object, layerId = "" as Dynamic, into = invalid as Dynamic) as Object
    return Hs2dSearchLayers(m, Hs2dSearchShapes, area, layerId, into)
end function

sub Hs2dSearchShapes(level as Object, layer as Object, area as Object, into as Object)
    if layer._start < 0 then
        near = Hs2dObjectsNear(level, layer, area.x, area.y, area.x + area.width, area.y + area.height)
        for each bounds in near
            if bounds.item._placed = invalid then Hs2dMakeShapes(bounds.item)
            for each shape in bounds.item._placed
                if Hs2dOverlaps(shape, area.x, area.y, area.x + area.width, area.y + area.height) then into.Push(shape)
            end for
        end for
    else if level._atlas.shapeReach >= 0 then
        if layer._shapeBlocks = invalid then layer._shapeBlocks = []
        reach = level._atlas.shapeReach ' beyond one of the level's cells, which may be larger than this layer's
        if layer._hasOwnCells then reach += 1
        Hs2dSearchBlocks(level, layer, layer._shapeBlocks, Hs2dTileShapes, reach, area, into)
    end if
end sub

sub Hs2dMakeShapes(item as Object)
    item._placed = []
    if item._shapes <> invalid then
        fields = { id: item.id, key: item.key, kind: item.kind, _key: item._key, _number: item._number }
        Hs2dAddShapes(item._placed, item._shapes, item.layer, fields, item._x, item._y)
    else if Hs2dIsShape(item) then
        shape = {}
        shape.Append(item)
        shape.Append({ _x: 0, _y: 0, _placed: invalid })
        if shape.shape = "tile" then shape.shape = "rectangle"
        Hs2dPutShape(shape, item._x, item._y)
        item._placed.Push(shape)
    end if
end sub

' Adds a shape to an array for each of some rows, which count from x, y. Each also gets the fields.
sub Hs2dAddShapes(shapes as Object, rows as Object, layerName as String, fields as Object, x as Dynamic, y as Dynamic)
    for each row in rows
        shape = Hs2dNewObject(row, layerName)
        shape.Append(fields)
        Hs2dPutShape(shape, x, y)
        if Hs2dIsShape(shape) then shapes.Push(shape)
    end for
end sub

' Takes the x, y of the shape's object or cell, which its own _x, _y counts from.
sub Hs2dPutShape(shape as Object, x as Dynamic, y as Dynamic)
    Hs2dPutAt(shape, x + shape._x, y + shape._y)
    Hs2dSetBox(shape, shape, shape.x, shape.y)
end sub

inline function Hs2dIsShape(item as Object) as Boolean
    return item.shape <> "point" and item.shape <> "text"
end function

' Returns the rows of a kind's shapes.
inline function Hs2dShapesOf(level as Object, kind as Integer) as Object
    return level._atlas.traits[level._atlas.kinds[kind] >> KIND_FLAG_BITS][TRAITS_SHAPES]
end function

inline function Hs2dHasShapes(level as Object, kind as Integer) as Boolean
    return kind >= 0 and Hs2dShapesOf(level, kind).Count() > 0
end function

function Hs2dTileShapes(level as Object, layer as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer) as Object
    shapes = []
    for y = y0 to y1
        for x = x0 to x1
            kind = Hs2dCellKind(level._cells, layer._start + y * layer.width + x, layer._palette, layer._high)
            if Hs2dHasShapes(level, kind) then
                cell = Hs2dCellBox(level, layer, x, y, 1, 1)
                fields = { kind: kind, column: x, row: y }
                if Hs2dLayerMakesOneWay(level, layer, kind) then fields["oneWay"] = true
                Hs2dAddShapes(shapes, Hs2dShapesOf(level, kind), layer.name, fields, cell.x, cell.y)
            end if
        end for
    end for
    return shapes
end function
