' Most moves are shorter than a tile, and have only empty and whole cells near them. Such a move can enter one new column
' and one new row, so it needs no sweeps. The shortcut gives the same result at half the cost, or else hands the move over.

sub Hs2dTryShortcut(level as Object, layers as Object, body as Object, dx as Double, dy as Double)
    scan = level._scan
    scan.layers = layers
    if layers.Count() <> 1 or layers[0]._start < 0 or layers[0]._solidReach <> invalid then Hs2dChooseCellLayers(level, scan, layers, body, dx, dy)
    if scan.layers[0] <> invalid then Hs2dMoveAmongCells(level, scan, body, dx, dy) else Hs2dMoveBySweeps(level, body, dx, dy, level._nothing)
end sub

' Sets scan.layers to the tile layers that may have something near a move. It empties it if
' those do not share one grid, or if an object or a shape is near.
sub Hs2dChooseCellLayers(level as Object, scan as Object, layers as Object, body as Object, dx as Double, dy as Double)
    chosen = scan.chosen
    chosen.Clear()
    scan.layers = chosen
    if dx >= level.tileWidth or dx <= -level.tileWidth or dy >= level.tileHeight or dy <= -level.tileHeight then return
    if dx < 0 then minX = 0# + body.x + dx else minX = 0# + body.x
    if dy < 0 then minY = 0# + body.y + dy else minY = 0# + body.y
    if dx > 0 then maxX = minX + body.width + dx else maxX = minX + body.width - dx
    if dy > 0 then maxY = minY + body.height + dy else maxY = minY + body.height - dy
    Hs2dReadZones(level, minX, minY, maxX, maxY, scan)
    isSimple = true
    anyGrid = invalid
    for each layer in layers
        if layer._start >= 0 then anyGrid = layer
        if (scan.vacant and layer._bit) = 0 and isSimple then
            if (scan.surveyed and layer._bit) <> layer._bit then Hs2dSurvey(level, layer)
            if layer._start >= 0 then
                chosen.Push(layer)
                isSimple = chosen[1] = invalid or Hs2dShareGrid(layer, chosen[0])
            end if
            if isSimple and (layer._start < 0 or layer._solidReach <> invalid) then isSimple = Hs2dBarrierIn(level, layer, minX, minY, maxX, maxY) <> BARRIER_SHAPED
        end if
    end for
    if not isSimple then chosen.Clear() else if chosen[0] = invalid and anyGrid <> invalid then chosen.Push(anyGrid)
end sub

' Returns the highest barrier of a layer that can reach into an area. Any object counts as a shape.
function Hs2dBarrierIn(level as Object, layer as Object, minX as Double, minY as Double, maxX as Double, maxY as Double) as Integer
    if layer._start < 0 then
        near = Hs2dObjectsNear(level, layer, minX, minY, maxX, maxY)
        if near[0] = invalid then return BARRIER_NONE
        return BARRIER_SHAPED
    end if
    scan = level._loneScan
    scan.layers[0] = layer
    range = Hs2dCellsBlocking(level, layer, minX, minY, maxX, maxY)
    Hs2dScanCells(level, scan, range[X0], range[Y0], range[X1], range[Y1], -1)
    return scan.barrier
end function

inline function Hs2dShareGrid(layer as Object, other as Object) as Boolean
    return layer.offsetX = other.offsetX and layer.offsetY = other.offsetY and layer.tileWidth = other.tileWidth and layer.tileHeight = other.tileHeight
end function

sub Hs2dMoveAmongCells(level as Object, scan as Object, body as Object, dx as Double, dy as Double)
    grid = scan.layers[0]
    width = grid.tileWidth
    height = grid.tileHeight
    left = 0# + body.x - grid.offsetX
    top = 0# + body.y - grid.offsetY
    right = left + body.width
    bottom = top + body.height
    if dx < 0 then lengthX = -dx else lengthX = dx
    if dy < 0 then lengthY = -dy else lengthY = dy
    isInside = left >= lengthX and top >= lengthY and right + lengthX <= grid._widthPx and bottom + lengthY <= grid._heightPx
    if not isInside or lengthX / width + lengthY / height >= 1 or body.width < 1 or body.height < 1 then
        Hs2dMoveBySweeps(level, body, dx, dy, level._nothing)
        return
    end if
    firstColumn = (left + SLACK) \ width
    lastColumn = (right - SLACK) \ width
    firstRow = (top + SLACK) \ height
    lastRow = (bottom - SLACK) \ height
    Hs2dScanCells(level, scan, firstColumn, firstRow, lastColumn, lastRow, -1)
    isSimple = scan.barrier = BARRIER_NONE

    across = dx
    wall = 0 ' the normal's x, if it meets a wall
    if (dx > 0 and right + dx > (lastColumn + 1) * width + TINY) or (dx < 0 and left + dx < firstColumn * width - TINY) then
        if dx > 0 then column = lastColumn + 1 else column = firstColumn - 1
        Hs2dScanCells(level, scan, column, firstRow, column, lastRow, -1)
        stepHeight = Hs2dStepHeightOf(body)
        if scan.barrier = BARRIER_SHAPED or (scan.barrier <> BARRIER_NONE and bottom - lastRow * height <= stepHeight + SLACK) then isSimple = false
        if scan.barrier = BARRIER_SOLID then
            if dx > 0 then across = column * width - right else across = firstColumn * width - left
            wall = -Sgn(dx)
        end if
    end if

    down = dy
    floor = 0 ' the normal's y, if it meets a floor or a ceiling
    if (dy > 0 and bottom + dy > (lastRow + 1) * height + TINY) or (dy < 0 and top + dy < firstRow * height - TINY) then
        if dy > 0 then row = lastRow + 1 else row = firstRow - 1
        Hs2dScanCells(level, scan, (left + across + SLACK) \ width, row, (right + across - SLACK) \ width, row, ((left + right) / 2 + across) \ width)
        if scan.barrier = BARRIER_SHAPED or (scan.barrier <> BARRIER_NONE and body.dropThrough = true) then
            isSimple = false
        else if dy > 0 and scan.barrier <> BARRIER_NONE then
            down = row * height - bottom
            floor = -1
        else if scan.barrier = BARRIER_SOLID then
            down = firstRow * height - top
            floor = 1
        end if
    end if

    mayHaveToSnap = floor = 0 and dy >= 0 and body.snapToGround <> invalid and not (body.onGround = false)
    if isSimple and not mayHaveToSnap then
        body.onGround = floor < 0
        if floor < 0 then
            body.groundKind = scan.kind
            Hs2dBoard(body, scan.layer)
        else
            body.groundKind = -1
            body._ground = invalid
        end if
        body.groundObject = invalid
        body.crushed = false
        body.hitCeiling = floor > 0
        body.hitLeft = wall > 0
        body.hitRight = wall < 0
        if floor = 0 then body.normalX = wall else body.normalX = 0
        body.normalY = floor
        x = body.x + across
        y = body.y + down
        Hs2dSetPosition(body, x, y)
    else
        Hs2dMoveBySweeps(level, body, dx, dy, level._nothing)
    end if
end sub

' Reads some cells of scan.layers. Sets scan.barrier to the highest of their barriers, and scan.kind and scan.layer to
' a tile that blocks: the one in the preferred column, or else the first.
sub Hs2dScanCells(level as Object, scan as Object, firstColumn as Integer, firstRow as Integer, lastColumn as Integer, lastRow as Integer, preferred as Integer)
    cells = level._cells
    highest = BARRIER_NONE
    for each layer in scan.layers
        for row = firstRow to lastRow
            start = layer._start + row * layer.width
            for offset = start + firstColumn to start + lastColumn
                if Hs2dCellHasTile(cells, offset) then
                    kind = Hs2dCellKind(cells, offset, layer._palette, layer._high)
                    if layer._barriers[kind] = invalid then Hs2dLearnTile(level, layer, kind)
                    barrier = layer._barriers[kind]
                    if barrier <> BARRIER_NONE and (highest = BARRIER_NONE or offset = start + preferred) then
                        scan.kind = kind
                        scan.layer = layer
                    end if
                    if barrier > highest then highest = barrier
                end if
            end for
        end for
    end for
    scan.barrier = highest
end sub
