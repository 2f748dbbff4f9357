' Draws one layer with the game's actors among its tiles, back to front. What must be sorted goes into a
' queue: the actors, an object layer's sprites, and those of a tile layer's slices that an actor is behind.
sub Hs2dDrawSorted(screen as Object, cameraX as Double, cameraY as Double, layerId as Dynamic, actors as Object)
    if m._level = invalid then return
    layer = Hs2dNeedLayer(m._level, layerId)
    if layer = invalid then return
    if m._queue = invalid then m._queue = { items: [], spare: [], actors: [], spareActors: [], keys: [], sorted: [], color: 0 }
    screen.SetAlphaEnable(true) ' and it stays on, as it does after a sprite's draw
    Hs2dDrawRange(m, screen, Hs2dFindRange(m, layer.index, layer.index, true), Int(cameraX), Int(cameraY), actors)
end sub

' Lists the actors that are in view, each with its box on the screen.
sub Hs2dFindActors(renderer as Object, actors as Object, cameraX as Integer, cameraY as Integer)
    found = renderer._queue.actors
    spare = renderer._queue.spareActors
    while spare.Count() < actors.Count()
        spare.Push({ slot: -1 })
    end while
    count = 0
    for i = 0 to actors.Count() - 1 ' by index, since the game may be looping over them
        actor = actors[i]
        item = spare[count]
        sprite = actor.sprite
        if sprite._bounds <> invalid then
            sprite._bounds(item)
        else
            item.minX = 0
            item.minY = 0
            item.maxX = Int(sprite.width + 0.999)
            item.maxY = Int(sprite.height + 0.999)
        end if
        x = Int(actor.x) - cameraX
        y = Int(actor.y) - cameraY
        if x + item.maxX > 0 and y + item.maxY > 0 and x + item.minX < renderer.viewWidth and y + item.minY < renderer.viewHeight then
            item.x = x
            item.y = y
            item.sprite = sprite
            item.depth = actor.sortY
            if item.depth = invalid then item.depth = actor.y
            found.Push(item)
            count += 1
        end if
    end for
end sub

' Queues a slot, or for slot 0 a tile object's sprite. Items are made only when a frame needs more than any before.
sub Hs2dQueue(queue as Object, depth as Dynamic, x as Integer, y as Integer, slot as Integer, sprite as Dynamic)
    item = queue.spare[queue.items.Count()]
    if item = invalid then
        item = {}
        queue.spare.Push(item)
    end if
    item.depth = depth
    item.x = x
    item.y = y
    item.slot = slot
    item.sprite = sprite
    queue.items.Push(item)
end sub

sub Hs2dDrawQueue(renderer as Object, screen as Object, cameraY as Integer)
    queue = renderer._queue
    items = queue.items
    items.Append(queue.actors) ' last, and so in front of what has their depth
    for each item in Hs2dSortQueue(queue, cameraY)
        if item.slot < 0 then
            item.sprite.draw(screen, item.x, item.y)
            item.sprite = invalid
        else if item.slot = 0 then
            Hs2dPaintSprite(renderer, screen, item.sprite, item.x, item.y)
        else
            Hs2dPaint(screen, item.x, item.y, renderer._regions[item.slot], queue.color)
        end if
    end for
    items.Clear()
    queue.actors.Clear()
end sub

' SortBy is not stable in brs-engine. So this sorts Integers of a whole depth and an index, and then mends the
' order of the few items whose depths differ by less than a pixel.
function Hs2dSortQueue(queue as Object, cameraY as Integer) as Object
    items = queue.items
    keys = queue.keys
    keys.Clear()
    count = 0
    for each item in items
        depth = item.depth - cameraY
        if depth > 8000 then depth = 8000
        if depth < -8000 then depth = -8000
        keys[count] = (Int(depth + 8000) << 17) + count
        count += 1
    end for
    keys.Sort()
    sorted = queue.sorted
    sorted.Clear()
    count = 0
    for each key in keys
        item = items[key and &h1FFFF]
        i = count
        while i > 0 and sorted[i - 1].depth > item.depth
            sorted[i] = sorted[i - 1]
            i -= 1
        end while
        sorted[i] = item
        count += 1
    end for
    return sorted
end function

' A sprite's depth is its bottom edge; or, to keep Tiled's picture, that of a deeper one that Tiled draws it over.
sub Hs2dRankSprites(renderer as Object, pass as Object)
    ranking = pass.layer._rankings + 1 ' marks the sprites that this loop has passed
    pass.layer._rankings = ranking
    under = renderer._listed
    deepest = -1D+300
    for each sprite in pass.near
        sprite.depth = sprite.maxY
        if sprite.depth < deepest then
            under.Clear()
            Hs2dSearchBuckets(pass.layer._spriteBuckets, sprite.minX, sprite.minY, sprite.maxX, sprite.maxY, under)
            for each other in under
                if other.ranking = ranking and other.visible and other.depth > sprite.depth then sprite.depth = other.depth
            end for
        else
            deepest = sprite.depth
        end if
        sprite.ranking = ranking
    end for
end sub
