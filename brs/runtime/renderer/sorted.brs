' Draws one layer with the game's actors among its tiles, back to front. An actor is {x, y, sprite}, in world pixels.
'
' What must be sorted goes into a queue: the actors, an object layer's decals, and those of a tile layer's slices that an actor is behind.
sub Hs2dDrawSorted(screen as Object, cameraX as Double, cameraY as Double, layerId as Dynamic, actors as Object)
    if m._level = invalid then return
    layer = Hs2dNeedLayer(m._level, layerId)
    if layer = invalid then return
    layer = Hs2dPictureLayer(m._level, layer)
    if m._queue = invalid then m._queue = { items: [], spare: [], actors: [], spareActors: [], keys: [], sorted: [], color: 0 }
    screen.SetAlphaEnable(true) ' and it stays on, as it does after a sprite's draw
    Hs2dDrawRange(m, screen, Hs2dFindRange(m, layer.index, layer.index, true), Int(cameraX), Int(cameraY), actors)
end sub

' Lists the actors that are in view, each with its box on the screen.
sub Hs2dFindActors(renderer as Object, actors as Object, cameraX as Integer, cameraY as Integer)
    found = renderer._queue.actors
    spare = renderer._queue.spareActors
    while spare.Count() < actors.Count()
        spare.Push({})
    end while
    count = 0
    for i = 0 to actors.Count() - 1 ' by index, since the game may be looping over them
        actor = actors[i]
        item = spare[count]
        sprite = actor.sprite
        x = Int(actor.x) - cameraX
        y = Int(actor.y) - cameraY
        if Hs2dIsSpriteInView(renderer, sprite, x, y, item) then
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

' Takes a sprite of ours or of the game's, at x, y on the screen. It leaves in bounds the corners that the sprite has from there.
function Hs2dIsSpriteInView(renderer as Object, sprite as Object, x as Integer, y as Integer, bounds as Object) as Boolean
    if sprite._bounds <> invalid then
        sprite._bounds(bounds)
    else
        bounds.minX = 0
        bounds.minY = 0
        bounds.maxX = Int(sprite.width + 0.999)
        bounds.maxY = Int(sprite.height + 0.999)
    end if
    return x + bounds.maxX > 0 and y + bounds.maxY > 0 and x + bounds.minX < renderer.viewWidth and y + bounds.minY < renderer.viewHeight
end function

' Queues a slice's region, or else a decal. Items are made only when a frame needs more than any before.
sub Hs2dQueue(queue as Object, depth as Dynamic, x as Integer, y as Integer, region as Dynamic, decal as Dynamic)
    item = queue.spare[queue.items.Count()]
    if item = invalid then
        item = {}
        queue.spare.Push(item)
    end if
    item.depth = depth
    item.x = x
    item.y = y
    item.region = region
    item.decal = decal
    queue.items.Push(item)
end sub

sub Hs2dDrawQueue(renderer as Object, screen as Object, cameraY as Integer)
    queue = renderer._queue
    items = queue.items
    items.Append(queue.actors) ' last, and so in front of what has their depth
    for each item in Hs2dSortQueue(queue, cameraY)
        if item.sprite <> invalid then
            item.sprite.draw(screen, item.x, item.y)
            item.sprite = invalid
        else if item.decal <> invalid then
            Hs2dPaintDecal(renderer, screen, item.decal, item.x, item.y)
        else
            Hs2dPaint(screen, item.x, item.y, item.region, queue.color)
        end if
    end for
    items.Clear()
    queue.actors.Clear()
end sub

const MAX_DEPTH_FROM_CAMERA = 8000
const MAX_QUEUE_ITEMS = 131072

' Sorts by depth, and keeps the order of equal items, which brs-engine's SortBy does not. It sorts Integers that hold an
' item's whole depth and its index. An insertion sort then mends the few items whose depths differ by less than a pixel.
function Hs2dSortQueue(queue as Object, cameraY as Integer) as Object
    items = queue.items
    keys = queue.keys
    keys.Clear()
    count = 0
    for each item in items
        depth = item.depth - cameraY
        if depth > MAX_DEPTH_FROM_CAMERA then depth = MAX_DEPTH_FROM_CAMERA
        if depth < -MAX_DEPTH_FROM_CAMERA then depth = -MAX_DEPTH_FROM_CAMERA
        keys[count] = Int(depth + MAX_DEPTH_FROM_CAMERA) * MAX_QUEUE_ITEMS + count
        count += 1
    end for
    keys.Sort()
    sorted = queue.sorted
    sorted.Clear()
    count = 0
    for each key in keys
        item = items[key mod MAX_QUEUE_ITEMS]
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

' A decal's depth is its bottom edge. But if Tiled draws it over a deeper decal, it takes that one's depth, to stay on top.
sub Hs2dSetDecalDepths(renderer as Object, pass as Object)
    visit = pass.layer._rankings + 1 ' marks the decals that this loop has passed, which Tiled draws earlier
    pass.layer._rankings = visit
    under = renderer._listed
    deepest = -1D+300
    for each decal in pass.near
        decal.depth = decal.maxY
        if decal.depth < deepest then
            Hs2dSearchBuckets(pass.layer._decalBuckets, decal.minX, decal.minY, decal.maxX, decal.maxY, under)
            for each other in under
                if other.visit = visit and other.visible and other.depth > decal.depth then decal.depth = other.depth
            end for
        else
            deepest = decal.depth
        end if
        decal.visit = visit
    end for
end sub
