' A decal is how a tile object is drawn. It follows its object, and keeps its place in the layer's drawing order.

' Returns the level's decals, their animations and its pictures, which stay text until they are first needed.
function Hs2dScenery(level as Object) as Object
    if level._scenery = invalid then
        level._scenery = Hs2dParse(level._lines[LINE_SCENERY])
        level._lines[LINE_SCENERY] = ""
        decals = []
        for each row in level._scenery.decals
            decals.Push({
                animation: row[DECAL_ANIMATION]
                minX: row[DECAL_X]
                minY: row[DECAL_Y]
                maxX: row[DECAL_X] + row[DECAL_WIDTH]
                maxY: row[DECAL_Y] + row[DECAL_HEIGHT]
                width: row[DECAL_WIDTH]
                height: row[DECAL_HEIGHT]
                insetX: row[DECAL_INSET_X]
                insetY: row[DECAL_INSET_Y]
                color: row[DECAL_COLOR]
                visible: row[DECAL_VISIBLE]
                restX: row[DECAL_REST_X]
                restY: row[DECAL_REST_Y]
            })
        end for
        level._scenery.decals = decals
    end if
    return level._scenery
end function

' Returns the buckets of a layer's decals, whose order is the drawing order.
function Hs2dDecalBuckets(level as Object, layer as Object) as Object
    if layer._decalBuckets = invalid then
        all = Hs2dScenery(level).decals
        decals = []
        for i = 0 to layer._decals[1] - 1
            decals.Push(all[layer._decals[0] + i])
        end for
        layer._decalBuckets = Hs2dNewBuckets(decals, [0, 0, level.widthPx, level.heightPx])
    end if
    return layer._decalBuckets
end function

' The decal of an object that the game adds has a kind, in place of an animation.
sub Hs2dAddDecal(level as Object, layer as Object, item as Object)
    if layer._decals = invalid then Hs2dStartDrawingLayer(level, layer)
    buckets = Hs2dDecalBuckets(level, layer)
    x = Int(item._x + 0.5#)
    y = Int(item._y + 0.5#)
    decal = { kind: item.kind, color: layer._color, visible: item.visible, width: item.width, height: item.height, insetX: 0, insetY: 0 }
    decal.Append({ minX: x, minY: y, maxX: x + item.width, maxY: y + item.height, restX: item._x - x, restY: item._y - y })
    item._decal = level._scenery.decals.Count()
    level._scenery.decals.Push(decal)
    Hs2dAddItem(buckets, decal)
    if layer._topDown <> invalid then Hs2dOrderTopDown(level, layer, item, item._y)
    layer._edits += 1
end sub

' A layer that had no tile objects has no pass. It gets one, which parts the layers above it from those below.
sub Hs2dStartDrawingLayer(level as Object, layer as Object)
    layer._decals = [0, 0]
    for i = layer.index + 1 to level.layers.Count() - 1
        level.layers[i]._moved = true ' which allows it chunks of its own
    end for
    for each renderer in level._renderers
        renderer._layerToggled(layer)
    end for
end sub

' drawSprite can still draw a removed object. It needs no decal for one that has a kind, so that decal is freed.
sub Hs2dRemoveDecal(level as Object, layer as Object, item as Object)
    buckets = Hs2dDecalBuckets(level, layer)
    decal = level._scenery.decals[item._decal]
    Hs2dUnfileItem(buckets, decal)
    layer._edits += 1
    if decal.kind <> invalid then
        level._scenery.decals[item._decal] = invalid
        item._decal = invalid
    end if
end sub

sub Hs2dShowDecal(level as Object, item as Object, visible as Boolean)
    if item._decal <> invalid then
        decal = Hs2dScenery(level).decals[item._decal]
        if decal.visible <> visible then level.layers[item._layer]._edits += 1
        decal.visible = visible
    end if
end sub

' Takes an object's decal from where the level has the object to its x, y.
sub Hs2dMoveDecal(level as Object, layer as Object, item as Object)
    buckets = Hs2dDecalBuckets(level, layer)
    decal = level._scenery.decals[item._decal]
    x = Int(item.x + 0.5#)
    y = Int(item.y + 0.5#)
    decal.minX += x - Int(item._x + 0.5#)
    decal.minY += y - Int(item._y + 0.5#)
    decal.maxX = decal.minX + decal.width
    decal.maxY = decal.minY + decal.height
    decal.restX = item.x - x
    decal.restY = item.y - y
    if layer._topDown <> invalid and item.y <> item._y then Hs2dOrderTopDown(level, layer, item, item.y)
    Hs2dFileItem(buckets, decal)
    layer._edits += 1
end sub

' Gives an object's decal the order that it has at some y. Decals start with their places in the compiler's order,
' so the first call on a layer gives all of them an order that can be compared with this one.
sub Hs2dOrderTopDown(level as Object, layer as Object, item as Object, y as Double)
    decals = level._scenery.decals
    if layer._orderedByY = invalid then
        layer._orderedByY = true
        others = level._objects.byLayer[layer.index].items
        for i = 0 to others.Count() - 1 ' by index, since the game may be looping over them
            other = others[i]
            if other._decal <> invalid then decals[other._decal].order = Hs2dTopDownOrder(other, other._y)
        end for
    end if
    decals[item._decal].order = Hs2dTopDownOrder(item, y)
end sub

const ORDERS_PER_PIXEL = 64
const OBJECTS_PER_ORDER = 16777216#

' Tiled's "top down" order goes by its own y of each object, and then by the order in the file. One Double holds both.
function Hs2dTopDownOrder(item as Object, y as Double) as Double
    if item._anchorY = invalid then y += item.height else y += item._anchorY
    return Int(y * ORDERS_PER_PIXEL + 0.5#) * OBJECTS_PER_ORDER + item._number
end function
