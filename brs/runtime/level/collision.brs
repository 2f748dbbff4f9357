' Queries within a box work on blocks of 16 by 16 cells, each made when a box first touches it.
sub Hs2dAddCollision(level as Object)
    level.getSolidRects = Hs2dGetSolidRects
    level.getSolidRectsIn = Hs2dGetSolidRectsIn
    level.getCollisionShapes = Hs2dGetCollisionShapes
    level.getCollisionShapesIn = Hs2dGetCollisionShapesIn
    level.moveBox = Hs2dMoveBox
    level.castRay = Hs2dCastRay
    level._mover = Hs2dNewMover(level)
    if level._lattice <> invalid then level._mover.Append({ wholeCell: level._lattice.wholeCell, cellTop: level._lattice.cellTop })
end sub

' Adds what overlaps an area to an array. The blocks are those within reach tiles of the area, and
' make(level, layer, x0, y0, x1, y1) fills one that is missing.
sub Hs2dSearchBlocks(level as Object, layer as Object, blocks as Object, make as Function, reach as Integer, area as Object, into as Object)
    x0 = area.x
    y0 = area.y
    x1 = x0 + area.width
    y1 = y0 + area.height
    columns = (level.width + 15) \ 16
    reachX = reach * level.tileWidth
    reachY = reach * level.tileHeight
    cells = Hs2dCellsUnder(level, x0 - layer.offsetX - reachX, y0 - layer.offsetY - reachY, x1 - layer.offsetX + reachX, y1 - layer.offsetY + reachY)
    firstColumn = Hs2dMax(0, cells[0]) \ 16
    lastColumn = (Hs2dMin(level.width - 1, cells[2]) + 16) \ 16 - 1
    for row = Hs2dMax(0, cells[1]) \ 16 to (Hs2dMin(level.height - 1, cells[3]) + 16) \ 16 - 1
        for column = firstColumn to lastColumn
            block = blocks[row * columns + column]
            if block = invalid then
                block = make(level, layer, 16 * column, 16 * row, Hs2dMin(16 * column + 15, level.width - 1), Hs2dMin(16 * row + 15, level.height - 1))
                Hs2dPad(blocks, row * columns + column)
                blocks[row * columns + column] = block
            end if
            for each item in block
                if item.minX < x1 and item.maxX > x0 and item.minY < y1 and item.maxY > y0 then into.Push(item)
            end for
        end for
    end for
end sub

' Calls search(level, layer, area, results) for one layer, or for each if its id is "".
function Hs2dSearchLayers(level as Object, search as Function, area as Object, layerId as Dynamic, into as Dynamic) as Object
    results = Hs2dResults(into)
    if Hs2dMeansAll(layerId) then
        for i = 0 to level.layers.Count() - 1
            search(level, level.layers[i], area, results)
        end for
    else
        layer = level.getLayer(layerId)
        if layer <> invalid then search(level, layer, area, results)
    end if
    return results
end function

' Empties the array that a game passed for reuse, or makes one.
function Hs2dResults(into as Dynamic) as Object
    if into = invalid then return []
    into.Clear()
    return into
end function

' Brings what has been worked out about a layer up to date with one changed cell.
sub Hs2dUpdateCollision(level as Object, layer as Object, x as Integer, y as Integer, old as Integer, kind as Integer)
    block = (y \ 16) * ((level.width + 15) \ 16) + x \ 16
    if (layer._rectBlocks <> invalid or layer._solidRows <> invalid) and Hs2dBarrier(level, kind) <> Hs2dBarrier(level, old) then
        if layer._rectBlocks <> invalid and block < layer._rectBlocks.Count() then layer._rectBlocks[block] = invalid
        if layer._solidRows <> invalid then layer._solidRows[y] = invalid
        layer._rects = invalid
    end if
    if (layer._shapeBlocks <> invalid or layer._shapes <> invalid or level._shapes <> invalid) and (Hs2dHasShapes(level, old) or Hs2dHasShapes(level, kind)) then
        if layer._shapeBlocks <> invalid and block < layer._shapeBlocks.Count() then layer._shapeBlocks[block] = invalid
        layer._shapes = invalid
        level._shapes = invalid
    end if
    if kind >= 0 and level._atlas.pieces[kind] <> invalid then Hs2dWidenSolidReach(level, layer, level._atlas.pieces[kind])
end sub

sub Hs2dWidenSolidReach(level as Object, layer as Object, pieces as Object)
    if layer._solidReach = invalid then layer._solidReach = [0, 0, 0, 0]
    reach = layer._solidReach
    for each piece in pieces
        if -piece[PIECE_X0] > reach[0] then reach[0] = -piece[PIECE_X0]
        if -piece[PIECE_Y0] > reach[1] then reach[1] = -piece[PIECE_Y0]
        if piece[PIECE_X1] - level.tileWidth > reach[2] then reach[2] = piece[PIECE_X1] - level.tileWidth
        if piece[PIECE_Y1] - level.tileHeight > reach[3] then reach[3] = piece[PIECE_Y1] - level.tileHeight
    end for
end sub

' Drops all that has been worked out in world pixels for a tile layer.
sub Hs2dForgetCollision(level as Object, layer as Object)
    layer._rects = invalid
    layer._solidRows = invalid
    layer._rectBlocks = invalid
    layer._shapeBlocks = invalid
    layer._shapes = invalid
    level._shapes = invalid
end sub
