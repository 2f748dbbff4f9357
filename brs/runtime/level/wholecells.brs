' Most moves are short, and have only empty and whole cells near them. This makes such a move as the sweeps would,
' at half the cost, in one look at those cells, and sets mover.moved. For any other move it changes nothing.
sub Hs2dMoveAmongWholeCells(level as Object, layer as Object, body as Object, dx as Double, dy as Double)
    width = level.tileWidth
    height = level.tileHeight
    if dx < 0 then across = -dx else across = dx
    if dy < 0 then down = -dy else down = dy
    if across / width + down / height >= 1 or body.width < 1 or body.height < 1 then return
    x0 = 0.01# + body.x - layer.offsetX ' the box less its slack, as in a sweep
    y0 = 0.01# + body.y - layer.offsetY
    x1 = x0 + body.width - 0.02#
    y1 = y0 + body.height - 0.02#

    if dx < 0 then fromX = x0 + dx - 0.01# else fromX = x0
    if dx > 0 then toX = x1 + dx + 0.01# else toX = x1
    if dy < 0 then fromY = y0 + dy - 0.01# else fromY = y0
    if dy > 0 then toY = y1 + dy + 0.01# else toY = y1
    if layer._solidReach <> invalid then
        fromX -= layer._solidReach[2]
        fromY -= layer._solidReach[3]
        toX += layer._solidReach[0]
        toY += layer._solidReach[1]
    end if
    if fromX < 0 or fromY < 0 or toX >= level.widthPx or toY >= level.heightPx then return

    ' A move that ends just as it touches has not been stopped, whichever way its sums were rounded.
    cells = level._cells
    wall = 0 ' the normals of what it meets
    floor = 0
    ground = -1
    overhead = false
    for row = fromY \ height to toY \ height
        start = layer._start + row * level.width
        for column = fromX \ width to toX \ width
            code = cells.GetSignedByte(start + column) and 255
            if code > 0 then
                if layer._high > 0 then code += 255 * (cells.GetSignedByte(start + column + layer._high) and 255)
                kind = layer._palette[code]
                flags = level._atlas.kinds[kind] and (level._solidFlag or KIND_ONE_WAY)
                if flags <> 0 then
                    if level._atlas.pieces[kind] <> invalid then return
                    x = column * width
                    y = row * height
                    if y < y1 and y + height > y0 then
                        ' Beside the box. It may have sunk into this cell, or step onto it, or have been tried against a ceiling too soon.
                        if (x < x1 and x + width > x0) or overhead or y1 - y < 1 or (body.stepHeight <> invalid and y1 - y < body.stepHeight) then return
                        if (flags and KIND_ONE_WAY) = 0 and dx > 0 and x >= x1 and x - x1 - 0.009999999# < dx then
                            dx = x - x1 - 0.01#
                            wall = -1
                        else if (flags and KIND_ONE_WAY) = 0 and dx < 0 and x < x0 and x + width - x0 + 0.009999999# > dx then
                            dx = x + width - x0 + 0.01#
                            wall = 1
                        end if
                    else if y >= y1 then
                        if x < x1 + dx and x + width > x0 + dx and dy > 0 and y - y1 - 0.009999999# < dy and ((flags and KIND_ONE_WAY) = 0 or not (body.dropThrough = true)) then
                            if floor = 0 or 2 * x <= x0 + x1 + 2 * dx then ground = kind
                            floor = -1
                            down = y - y1 - 0.01#
                        end if
                    else if dy < 0 then
                        overhead = true
                        if x < x1 + dx and x + width > x0 + dx and y + height - y0 + 0.009999999# > dy and (flags and KIND_ONE_WAY) = 0 then
                            floor = 1
                            down = y + height - y0 + 0.01#
                        end if
                    end if
                end if
            end if
        end for
    end for
    if floor <> -1 and dy >= 0 and body.snapToGround <> invalid then return

    if floor <> 0 then dy = down
    body.onGround = floor < 0
    body.hitCeiling = floor > 0
    body.hitLeft = wall > 0
    body.hitRight = wall < 0
    body.groundKind = ground
    body.groundObject = invalid
    body.normalY = floor
    if floor = 0 then body.normalX = wall else body.normalX = 0
    Hs2dPutBody(level, body, body.x + dx, body.y + dy)
    level._mover.moved = true
end sub
