' Returns the shapes of a layer's objects or tiles, or of every layer's, in world pixels.
function Hs2dGetCollisionShapes(layerId = "" as Dynamic) as Object
    if Hs2dMeansAll(layerId) then
        if m._shapes = invalid then
            m._shapes = []
            for i = 0 to m.layers.Count() - 1
                m._shapes.Append(Hs2dLayerShapes(m, m.layers[i]))
            end for
        end if
        return m._shapes
    end if
    layer = Hs2dNeedLayer(m, layerId)
    if layer = invalid then return m._nothing
    return Hs2dLayerShapes(m, layer)
end function

' Returns those collision shapes that overlap an area {x, y, width, height}. It fills into if it is given.
function Hs2dGetCollisionShapesIn(area as Object, layerId = "" as Dynamic, into = invalid as Dynamic) as Object
    return Hs2dSearchLayers(m, Hs2dSearchShapes, area, layerId, into)
end function

sub Hs2dSearchShapes(level as Object, layer as Object, area as Object, into as Object)
    if layer._start < 0 then
        near = Hs2dObjectsNear(level, layer, area.x, area.y, area.x + area.width, area.y + area.height)
        for each bounds in near
            Hs2dAddObjectShapes(into, bounds.item, area)
        end for
    else if level._atlas.shapeReach >= 0 then
        if layer._shapeBlocks = invalid then layer._shapeBlocks = []
        reach = level._atlas.shapeReach ' beyond one of the level's cells, which may be larger than this layer's
        if layer._hasOwnCells then reach += 1
        Hs2dSearchBlocks(level, layer, layer._shapeBlocks, Hs2dTileShapes, reach, area, into)
    end if
end sub

function Hs2dLayerShapes(level as Object, layer as Object) as Object
    if layer._shapes <> invalid then return layer._shapes
    layer._shapes = []
    if layer._start >= 0 then
        margin = (level._atlas.shapeReach + 2#) * Hs2dMax(level.tileWidth, level.tileHeight)
        Hs2dSearchShapes(level, layer, { x: layer.offsetX - margin, y: layer.offsetY - margin, width: layer._widthPx + 2 * margin, height: layer._heightPx + 2 * margin }, layer._shapes)
    else
        objects = level.getObjects(layer)
        for i = 0 to objects.Count() - 1
            Hs2dAddObjectShapes(layer._shapes, objects[i], invalid)
        end for
    end if
    return layer._shapes
end function

' Adds those that overlap the area, which may be invalid.
sub Hs2dAddObjectShapes(shapes as Object, item as Object, area as Dynamic)
    if item._placed = invalid then Hs2dMakeShapes(item)
    for each shape in item._placed
        if area = invalid or Hs2dOverlaps(shape, area.x, area.y, area.x + area.width, area.y + area.height) then shapes.Push(shape)
    end for
end sub

sub Hs2dMakeShapes(item as Object)
    placed = []
    if item._shapes = invalid then
        shape = {}
        shape.Append(item)
        shape.Append({ _x: 0, _y: 0 })
        if shape.shape = "tile" then shape.shape = "rectangle"
        if Hs2dIsShape(shape) then placed.Push(shape)
    else
        for each row in item._shapes
            shape = Hs2dNewObject(row, item.layer)
            shape.Append({ id: item.id, key: item.key, kind: item.kind, _key: item._key, _number: item._number })
            if Hs2dIsShape(shape) then placed.Push(shape)
        end for
    end if
    item._placed = placed
    Hs2dPlaceShapes(item)
end sub

' A shape's _x, _y counts from its object's.
sub Hs2dPlaceShapes(item as Object)
    for each shape in item._placed
        Hs2dPutShape(shape, item._x + shape._x, item._y + shape._y)
    end for
end sub

sub Hs2dPutShape(shape as Object, x as Dynamic, y as Dynamic)
    Hs2dPutAt(shape, x, y)
    Hs2dSetBox(shape, shape, x, y)
end sub

function Hs2dIsShape(item as Object) as Boolean
    return item.shape <> "point" and item.shape <> "text"
end function

function Hs2dHasShapes(level as Object, kind as Integer) as Boolean
    traits = Hs2dTraits(level, kind)
    return traits <> invalid and traits[TRAITS_SHAPES].Count() > 0
end function

function Hs2dTileShapes(level as Object, layer as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer) as Object
    shapes = []
    kinds = []
    atlas = level._atlas
    for y = y0 to y1
        kinds.Clear()
        Hs2dReadRow(level, layer, y, x0, x1, kinds)
        x = x0
        for each kind in kinds
            if kind >= 0 then
                for each row in atlas.traits[atlas.kinds[kind] >> KIND_FLAG_BITS][TRAITS_SHAPES]
                    cell = Hs2dCellBox(level, layer, x, y, 1, 1)
                    shape = Hs2dNewObject(row, layer.name)
                    shape.Append({ kind: kind, column: x, row: y })
                    if Hs2dLayerMakesOneWay(level, layer, kind) then shape.oneWay = true
                    Hs2dPutShape(shape, cell.x + shape.x, cell.y + shape.y)
                    if Hs2dIsShape(shape) then shapes.Push(shape)
                end for
            end if
            x += 1
        end for
    end for
    return shapes
end function
