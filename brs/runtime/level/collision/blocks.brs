' A query of an area reads a tile layer in square blocks of cells. Each block's answer is made when an area first touches it.
const BLOCK_CELLS = 16

inline function Hs2dBlockOf(layer as Object, column as Integer, row as Integer) as Integer
    return (row \ BLOCK_CELLS) * (layer.width \ BLOCK_CELLS + 1) + column \ BLOCK_CELLS
end function

' Adds what overlaps an area to an array. The blocks are those within reach of the level's tiles from the area, and
' make(level, layer, firstColumn, firstRow, lastColumn, lastRow) fills one that is missing.
sub Hs2dSearchBlocks(level as Object, layer as Object, blocks as Object, make as Function, reach as Integer, area as Object, into as Object)
    maxX = area.x + area.width
    maxY = area.y + area.height
    x = area.x - layer.offsetX - reach * level.tileWidth
    y = area.y - layer.offsetY - reach * level.tileHeight
    range = Hs2dCellsIn(level, layer, x, y, x + area.width + 2 * reach * level.tileWidth, y + area.height + 2 * reach * level.tileHeight)
    firstColumn = range[X0] - range[X0] mod BLOCK_CELLS
    lastColumn = range[X1]
    for row = range[Y0] - range[Y0] mod BLOCK_CELLS to range[Y1] step BLOCK_CELLS
        for column = firstColumn to lastColumn step BLOCK_CELLS
            index = Hs2dBlockOf(layer, column, row)
            if blocks[index] = invalid then
                Hs2dPad(blocks, index)
                blocks[index] = make(level, layer, column, row, Hs2dMin(column + BLOCK_CELLS, layer.width) - 1, Hs2dMin(row + BLOCK_CELLS, layer.height) - 1)
            end if
            for each item in blocks[index]
                if Hs2dOverlaps(item, area.x, area.y, maxX, maxY) then into.Push(item)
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
        layer = Hs2dNeedLayer(level, layerId)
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
