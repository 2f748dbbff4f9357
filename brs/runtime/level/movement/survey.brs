' A layer set's survey has one byte for each cell of its grid. The byte sums up what blocks there on all its still layers,
' so the shortcut reads as few cells for five layers as for one. A cell is surveyed when a body first comes to it.
'
' The byte, or mark, is MARKS_PER_BARRIER times the cell's highest barrier. For a whole cell, the place of its layer among
' the aligned ones is added. Anything else that reaches into the cell, such as an object, counts as BARRIER_SHAPED.
const MARKS_PER_BARRIER = 32
const UNSURVEYED = -1

sub Hs2dStartSurvey(set as Object)
    set.survey = CreateObject("roByteArray")
    set.survey.FromHexString(String(set.grid.width * set.grid.height, "FF"))
end sub

' Returns the highest barrier in some cells of a set's survey.
inline function Hs2dBarrierIn(level as Object, set as Object, firstColumn as Integer, firstRow as Integer, lastColumn as Integer, lastRow as Integer) as Integer
    highest = 0
    for row = firstRow to lastRow
        start = row * set.grid.width
        last = start + lastColumn
        for cell = start + firstColumn to last
            mark = set.survey.GetSignedByte(cell)
            if mark = UNSURVEYED then
                Hs2dSurveyCell(level, set, cell)
                mark = set.survey.GetSignedByte(cell)
            end if
            if mark > highest then highest = mark
        end for
    end for
    return highest \ MARKS_PER_BARRIER
end function

sub Hs2dSurveyCell(level as Object, set as Object, cell as Integer)
    highest = 0
    place = 0
    for each layer in set.aligned
        kind = Hs2dCellKind(level._cells, layer._start + cell, layer._palette, layer._high)
        if kind >= 0 then
            barrier = Hs2dBarrier(level, layer, kind)
            if barrier <> BARRIER_NONE and level._atlas.pieces[kind] <> invalid then barrier = BARRIER_SHAPED
            if barrier <> BARRIER_NONE and barrier * MARKS_PER_BARRIER + place > highest then highest = barrier * MARKS_PER_BARRIER + place
        end if
        place += 1
    end for
    set.survey[cell] = highest
    if set.loose[0] <> invalid then Hs2dSurveyLooseLayers(level, set, cell)
end sub

' Marks a cell as shaped if anything but a whole cell of the grid reaches into it. An edge between two cells lies in the second.
sub Hs2dSurveyLooseLayers(level as Object, set as Object, cell as Integer)
    grid = set.grid
    left = grid.offsetX - TINY + (cell mod grid.width) * grid.tileWidth
    top = grid.offsetY - TINY + (cell \ grid.width) * grid.tileHeight
    nearby = level._mover.nearby
    Hs2dOpenNearby(nearby, level, set.loose, invalid)
    Hs2dListObstacles(nearby, left, top, left + grid.tileWidth, top + grid.tileHeight)
    Hs2dCloseNearby(nearby)
    for each obstacle in nearby.obstacles
        isWholeCell = not Hs2dIsObject(obstacle.source) and Hs2dIsAligned(obstacle.source, grid) and level._atlas.pieces[obstacle.kind] = invalid
        if not isWholeCell then set.survey[cell] = BARRIER_SHAPED * MARKS_PER_BARRIER
    end for
end sub

' Has each survey look again at all that the tile in a layer's cell can reach.
sub Hs2dForgetSurveys(level as Object, layer as Object, column as Integer, row as Integer)
    reach = layer._solidReach
    for each set in level._sets
        if set.survey <> invalid and set.has[layer.index] <> invalid then
            x = layer.offsetX + column * layer.tileWidth - set.grid.offsetX
            y = layer.offsetY + row * layer.tileHeight - set.grid.offsetY
            range = Hs2dCellsIn(level, set.grid, x - reach[X0], y - reach[Y0], x + layer.tileWidth + reach[X1] + SLACK, y + layer.tileHeight + reach[Y1] + SLACK)
            for start = range[Y0] * set.grid.width to range[Y1] * set.grid.width step set.grid.width
                for cell = start + range[X0] to start + range[X1]
                    set.survey[cell] = UNSURVEYED and BYTE_MASK
                end for
            end for
        end if
    end for
end sub
