' A decal is how a tile object is drawn. It follows its object, and keeps its place in the layer's drawing order.

' Returns the level's decals, their animations and its pictures, which stay text until they are first needed.
function Hs2dArt(level as Object) as Object
    if level._art = invalid then
        level._art = Hs2dParse(level._lines[LINE_ART])
        level._lines[LINE_ART] = ""
        sprites = []
        for each row in level._art.sprites
            sprites.Push({
                clip: row[SPRITE_CLIP]
                minX: row[SPRITE_X]
                minY: row[SPRITE_Y]
                maxX: row[SPRITE_X] + row[SPRITE_WIDTH]
                maxY: row[SPRITE_Y] + row[SPRITE_HEIGHT]
                width: row[SPRITE_WIDTH]
                height: row[SPRITE_HEIGHT]
                insetX: row[SPRITE_INSET_X]
                insetY: row[SPRITE_INSET_Y]
                color: row[SPRITE_COLOR]
                visible: row[SPRITE_VISIBLE]
                restX: row[SPRITE_REST_X]
                restY: row[SPRITE_REST_Y]
            })
        end for
        level._art.sprites = sprites
    end if
    return level._art
end function

' Returns the buckets of a layer's decals, whose order is the drawing order.
function Hs2dSpriteBuckets(level as Object, layer as Object) as Object
    if layer._spriteBuckets = invalid then
        all = Hs2dArt(level).sprites
        decals = []
        for i = 0 to layer._sprites[1] - 1
            decals.Push(all[layer._sprites[0] + i])
        end for
        layer._spriteBuckets = Hs2dNewBuckets(decals, [0, 0, level.widthPx, level.heightPx])
    end if
    return layer._spriteBuckets
end function

sub Hs2dShowDecal(level as Object, item as Object, visible as Boolean)
    if item._sprite <> invalid then
        decal = Hs2dArt(level).sprites[item._sprite]
        if decal.visible <> visible then level.layers[item._layer]._edits += 1
        decal.visible = visible
    end if
end sub

' Takes an object's decal from where the level has the object to its x, y.
sub Hs2dMoveDecal(level as Object, layer as Object, item as Object)
    buckets = Hs2dSpriteBuckets(level, layer)
    decal = level._art.sprites[item._sprite]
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
    decals = level._art.sprites
    if layer._orderedByY = invalid then
        layer._orderedByY = true
        others = level._objects.byLayer[layer.index].items
        for i = 0 to others.Count() - 1 ' by index, since the game may be looping over them
            other = others[i]
            if other._sprite <> invalid then decals[other._sprite].order = Hs2dTopDownOrder(other, other._y)
        end for
    end if
    decals[item._sprite].order = Hs2dTopDownOrder(item, y)
end sub

const ORDERS_PER_PIXEL = 64
const OBJECTS_PER_ORDER = 16777216#

' Tiled's "top down" order goes by its own y of each object, and then by the order in the file. One Double holds both.
function Hs2dTopDownOrder(item as Object, y as Double) as Double
    if item._anchorY = invalid then y += item.height else y += item._anchorY
    return Int(y * ORDERS_PER_PIXEL + 0.5#) * OBJECTS_PER_ORDER + item._number
end function
