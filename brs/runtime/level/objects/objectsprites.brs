' Returns the sprites of a layer's tile objects, in drawing order.
function Hs2dSpriteBuckets(level as Object, layer as Object) as Object
    if layer._spriteBuckets = invalid then
        all = Hs2dArt(level).sprites
        sprites = []
        for i = 0 to layer._sprites[1] - 1
            sprites.Push(all[layer._sprites[0] + i])
        end for
        layer._spriteBuckets = Hs2dNewBuckets(sprites)
    end if
    return layer._spriteBuckets
end function

' Takes an object's sprite from where the level has the object to its x, y.
sub Hs2dMoveSprite(level as Object, layer as Object, item as Object)
    buckets = Hs2dSpriteBuckets(level, layer)
    sprite = level._art.sprites[item._sprite]
    Hs2dFileItem(buckets, sprite, false)
    x = Int(item.x + 0.5#)
    y = Int(item.y + 0.5#)
    sprite.minX += x - Int(item._x + 0.5#)
    sprite.minY += y - Int(item._y + 0.5#)
    sprite.maxX = sprite.minX + sprite.width
    sprite.maxY = sprite.minY + sprite.height
    sprite.restX = item.x - x
    sprite.restY = item.y - y
    if layer._topDown <> invalid then Hs2dReorderSprite(level, buckets, sprite, item)
    Hs2dFileItem(buckets, sprite, true)
    layer._edits += 1
end sub

' Tiled's "top down" order goes by its own y of each object, and then by the order in the file.
sub Hs2dReorderSprite(level as Object, buckets as Object, sprite as Object, item as Object)
    if sprite.owner = invalid then
        for each other in level._objects.records
            if other._sprite <> invalid then level._art.sprites[other._sprite].owner = other
        end for
    end if
    y = item.y + Hs2dAnchorY(item)
    if item.y > item._y then way = 1 else way = -1
    while sprite.slot + way >= 0 and sprite.slot + way < buckets.items.Count()
        passed = buckets.items[sprite.slot + way]
        ahead = y - (passed.owner._y + Hs2dAnchorY(passed.owner))
        if ahead = 0 then ahead = item._number - passed.owner._number
        if ahead * way < 0 then exit while
        passed.slot -= way
        sprite.slot += way
        buckets.items[passed.slot] = passed
        buckets.items[sprite.slot] = sprite
    end while
end sub

function Hs2dAnchorY(item as Object) as Dynamic
    if item._anchorY = invalid then return item.height
    return item._anchorY
end function
