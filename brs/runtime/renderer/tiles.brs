' Draws a pass of tile layers as Tiled does, tile by tile. The chunks must give the same picture.
sub Hs2dDrawTilePass(renderer as Object, screen as Object)
    color = Hs2dMultiply(m.color, renderer._tint)
    for i = m.layers.Count() - 1 to 0 step -1
        if m.layers[i].visible then renderer._drawLayer(renderer, screen, m.layers[i], color)
    end for
end sub

sub Hs2dDrawRows(renderer as Object, screen as Object, layer as Object, color as Integer)
    level = renderer._level
    view = Hs2dCellsUnder(level, -renderer._x, -renderer._y, renderer.viewWidth - 1 - renderer._x, renderer.viewHeight - 1 - renderer._y)
    walk = Hs2dWalkCells(level, layer, view[X0], view[Y0], view[X1], view[Y1])
    for row = walk.y0 to walk.y1 step walk.stepY
        start = layer._start + row * level.width
        for column = walk.x0 to walk.x1 step walk.stepX
            if Hs2dCellHasTile(level._cells, start + column) then
                kind = Hs2dDrawnKind(level._cells, start + column, layer)
                Hs2dDrawKind(renderer, screen, kind, renderer._x + column * level.tileWidth, renderer._y + row * level.tileHeight, color)
            end if
        end for
    end for
end sub

sub Hs2dDrawKind(renderer as Object, screen as Object, kind as Integer, x as Integer, y as Integer, color as Integer)
    level = renderer._level
    if renderer._plainSlots[kind] <> invalid then
        Hs2dPaint(screen, x, y, level._regions[kind], color)
    else
        slices = Hs2dSlices(renderer, kind)
        for each slice in slices
            Hs2dPaint(screen, x + slice.dx * level.tileWidth, y + slice.dy * level.tileHeight, renderer._regions[slice.slot], color)
        end for
    end if
end sub
