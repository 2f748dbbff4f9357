' A layer set's survey has one byte for each cell of its grid. The byte sums up what blocks there on all its still layers,
' so the shortcut reads as few cells for five layers as for one. Cells are surveyed in patches, as bodies come to them.
'
' A byte is MARKS_PER_BARRIER times the cell's highest barrier. For a whole cell, the place of its layer among the still
' ones is added. Anything else that reaches into the cell, such as an object, counts as BARRIER_SHAPED.
const MARKS_PER_BARRIER = 32
const UNSURVEYED = -1
const PATCH_CELLS = 4 ' along each side

function Hs2dNewSurvey(grid as Object) as Object
    survey = CreateObject("roByteArray")
    survey.FromHexString(String(grid.width * grid.height, "FF")) ' each of which reads as UNSURVEYED
    return survey
end function

' Reads some cells of a set's survey. Sets scan.barrier to the highest of their barriers, and scan.cell and scan.mark to
' a cell that blocks: the one in the preferred column, or else the first.
sub Hs2dScanCells(level as Object, set as Object, firstColumn as Integer, firstRow as Integer, lastColumn as Integer, lastRow as Integer, preferred as Integer)
    scan = level._scan
    highest = 0
    for row = firstRow to lastRow
        start = row * set.grid.width
        for cell = start + firstColumn to start + lastColumn
            mark = set.survey.GetSignedByte(cell)
            if mark = UNSURVEYED then mark = Hs2dSurveyPatch(level, set, cell - start, row)
            if mark > 0 then
                if highest = 0 or cell = start + preferred then
                    scan.cell = cell
                    scan.mark = mark
                end if
                if mark > highest then highest = mark
            end if
        end for
    end for
    scan.barrier = highest \ MARKS_PER_BARRIER
end sub

' Surveys the patch that has a cell, and returns that cell's byte.
function Hs2dSurveyPatch(level as Object, set as Object, column as Integer, row as Integer) as Integer
    grid = set.grid
    patch = level._patch
    x = column - column mod PATCH_CELLS
    y = row - row mod PATCH_CELLS
    Hs2dSetCorners(patch, x, y, Hs2dMin(x + PATCH_CELLS, grid.width) - 1, Hs2dMin(y + PATCH_CELLS, grid.height) - 1)
    Hs2dFillSurvey(set, patch, 0)
    left = 0# + grid.offsetX + x * grid.tileWidth
    top = 0# + grid.offsetY + y * grid.tileHeight
    nearby = level._nearby
    for place = 0 to set.still.Count() - 1
        layer = set.still[place]
        level._oneSource[0] = layer
        Hs2dOpenNearby(nearby, level, level._oneSource, invalid)
        Hs2dListObstacles(nearby, left - SLACK, top - SLACK, left + PATCH_CELLS * grid.tileWidth, top + PATCH_CELLS * grid.tileHeight)
        hasWholeCells = layer._start >= 0 and Hs2dShareGrid(layer, grid) and place < MARKS_PER_BARRIER
        for each obstacle in nearby.obstacles
            if hasWholeCells then barrier = layer._barriers[obstacle.kind] else barrier = BARRIER_SHAPED
            Hs2dMarkObstacle(set, patch, obstacle, barrier * MARKS_PER_BARRIER + place mod MARKS_PER_BARRIER)
        end for
    end for
    Hs2dCloseNearby(nearby)
    return set.survey.GetSignedByte(row * grid.width + column)
end function

inline function Hs2dShareGrid(layer as Object, other as Object) as Boolean
    return layer.offsetX = other.offsetX and layer.offsetY = other.offsetY and layer.tileWidth = other.tileWidth and layer.tileHeight = other.tileHeight
end function

' Raises the bytes of the patch's cells under an obstacle to a mark. An edge between two cells lies in the second.
sub Hs2dMarkObstacle(set as Object, patch as Object, obstacle as Object, mark as Integer)
    grid = set.grid
    for row = patch[Y0] to patch[Y1]
        if Hs2dReachesInto(obstacle.minY, obstacle.maxY, 0# + grid.offsetY + row * grid.tileHeight, grid.tileHeight) then
            for column = patch[X0] to patch[X1]
                if Hs2dReachesInto(obstacle.minX, obstacle.maxX, 0# + grid.offsetX + column * grid.tileWidth, grid.tileWidth) then
                    cell = row * grid.width + column
                    if mark > set.survey.GetSignedByte(cell) then set.survey[cell] = mark
                end if
            end for
        end if
    end for
end sub

' Whether the stretch from low to high lies partly in a row or a column, which has a start and a size.
inline function Hs2dReachesInto(low as Double, high as Double, start as Double, size as Integer) as Boolean
    return low < start + size - TINY and (high > start + TINY or low >= start - TINY)
end function

sub Hs2dFillSurvey(set as Object, corners as Object, mark as Integer)
    for row = corners[Y0] to corners[Y1]
        start = row * set.grid.width
        for cell = start + corners[X0] to start + corners[X1]
            set.survey[cell] = mark and BYTE_MASK
        end for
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
            Hs2dFillSurvey(set, range, UNSURVEYED)
        end if
    end for
end sub
