' Layers that a game moves. A renderer reads their offsets and factors in each frame, and regroups its passes
' when level._moves has changed.

' Puts a layer at another offset, with its objects or markers. It carries and pushes bodies on its way there, unless pushes is false.
function Hs2dSetLayerOffset(layerId as Dynamic, x as Dynamic, y as Dynamic, pushes = true as Boolean) as Boolean
    layer = Hs2dNeedLayer(m, layerId)
    if layer = invalid then return false
    dx = Hs2dWholeIfWithin(0# + x - layer.offsetX, 0) ' never a Float, so that many small moves add up with no drift
    dy = Hs2dWholeIfWithin(0# + y - layer.offsetY, 0)
    if dx = 0 and dy = 0 then return true
    if layer._drawnBelow then
        picture = Hs2dPictureLayer(m, layer)
        m.setLayerOffset(picture, picture.offsetX + dx, picture.offsetY + dy, false)
    end if
    layer.offsetX = x
    layer.offsetY = y
    layer._moved = true
    m._moves += 1
    if layer._start >= 0 then
        Hs2dForgetCollision(m, layer)
        Hs2dExtendTrail(m, layer, layer, dx, dy, pushes)
    end if
    items = Hs2dObjects(m).byLayer[layer.index].items
    for i = 0 to items.Count() - 1 ' by index, since the game may be looping over them
        item = items[i]
        if layer._start >= 0 then Hs2dPutAt(item, item.x + dx, item.y + dy) else Hs2dPlaceObject(m, item, item._x + dx, item._y + dy, pushes)
    end for
    return true
end function

' Gives a layer other parallax factors. They move only the picture, and change no query's answer.
function Hs2dSetLayerParallax(layerId as Dynamic, x as Double, y as Double) as Boolean
    layer = Hs2dNeedLayer(m, layerId)
    if layer = invalid then return false
    if layer._drawnBelow then m.setLayerParallax(Hs2dPictureLayer(m, layer), x, y)
    layer.parallaxX = x
    layer.parallaxY = y
    if layer._parallax = invalid then layer._parallax = [0, 0]
    ' In billionths, less the error that a Float such as 0.3 brings with it.
    layer._parallax[0] = Int(x * 1000000 + 0.5) * 1000#
    layer._parallax[1] = Int(y * 1000000 + 0.5) * 1000#
    layer._moved = true
    m._moves += 1
    return true
end function

' Sets the point on which the view is centred when parallax shifts no layer.
sub Hs2dSetParallaxOrigin(x as Double, y as Double)
    m._header.parallaxOrigin[0] = x
    m._header.parallaxOrigin[1] = y
end sub
