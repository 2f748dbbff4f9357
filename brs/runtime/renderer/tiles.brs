' Returns the cells of a layer whose tiles can reach into an area, from first to last in the map's render order.
function Hs2dPlanWalk(renderer as Object, layer as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer) as Object
    firstX = x0 - layer._reach[2]
    firstY = y0 - layer._reach[3]
    lastX = x1 - layer._reach[0]
    lastY = y1 - layer._reach[1]
    area = layer._area
    if firstX < area[0] then firstX = area[0]
    if firstY < area[1] then firstY = area[1]
    if lastX > area[2] then lastX = area[2]
    if lastY > area[3] then lastY = area[3]

    order = renderer._level._header.renderOrder
    walk = renderer._walk
    if order = "left-down" or order = "left-up" then
        walk.x0 = lastX
        walk.x1 = firstX
        walk.stepX = -1
    else
        walk.x0 = firstX
        walk.x1 = lastX
    end if
    if order = "right-up" or order = "left-up" then
        walk.y0 = lastY
        walk.y1 = firstY
        walk.stepY = -1
    else
        walk.y0 = firstY
        walk.y1 = lastY
    end if
    return walk
end function

' Draws a band of tile layers as Tiled does, tile by tile. The chunks must give the same picture.
sub Hs2dDrawTileBand(renderer as Object, screen as Object)
    level = renderer._level
    width = level.tileWidth
    height = level.tileHeight
    x# = -renderer._x
    y# = -renderer._y
    color = Hs2dMultiply(m.color, renderer._tint)
    kinds = renderer._listed
    for i = m.layers.Count() - 1 to 0 step -1
        layer = m.layers[i]
        if layer.visible then
            walk = Hs2dPlanWalk(renderer, layer, Int(x# / width), Int(y# / height), Int((x# + renderer.viewWidth - 1) / width), Int((y# + renderer.viewHeight - 1) / height))
            for row = walk.y0 to walk.y1 step walk.stepY
                kinds.Clear()
                if walk.stepX > 0 then Hs2dReadRow(level, layer, row, walk.x0, walk.x1, kinds) else Hs2dReadRow(level, layer, row, walk.x1, walk.x0, kinds)
                if walk.stepX < 0 then kinds.Reverse()
                x = renderer._x + walk.x0 * width
                for each kind in kinds
                    if kind >= 0 and layer._standIns <> invalid then kind = layer._standIns[kind][0]
                    if kind >= 0 then Hs2dDrawKind(renderer, screen, kind, x, renderer._y + row * height, color)
                    x += walk.stepX * width
                end for
            end for
        end if
    end for
end sub

sub Hs2dDrawKind(renderer as Object, screen as Object, kind as Integer, x as Integer, y as Integer, color as Integer)
    pieces = renderer._pieces[kind]
    if pieces = invalid then pieces = Hs2dPieces(renderer, kind)
    for each piece in pieces
        Hs2dPaint(screen, x + piece.dx * renderer._level.tileWidth, y + piece.dy * renderer._level.tileHeight, renderer._regions[piece.brush], color)
    end for
end sub
