' Most moves are shorter than a tile, and have only empty and whole cells near them. Such a move can enter one new column
' and one new row, so it needs no sweeps. The shortcut gives the same result at half the cost, or else hands the move over.

sub Hs2dTryShortcut(level as Object, set as Object, body as Object, dx as Double, dy as Double)
    grid = set.grid
    scan = level._scan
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
        Hs2dMoveBySweeps(level, set, body, dx, dy, level._nothing)
        return
    end if
    if set.survey = invalid then set.survey = Hs2dNewSurvey(grid)
    firstColumn = (left + SLACK) \ width
    lastColumn = (right - SLACK) \ width
    firstRow = (top + SLACK) \ height
    lastRow = (bottom - SLACK) \ height
    Hs2dScanCells(level, set, firstColumn, firstRow, lastColumn, lastRow, -1)
    isSimple = scan.barrier = BARRIER_NONE

    across = dx
    wall = 0 ' the normal's x, if it meets a wall
    if (dx > 0 and right + dx > (lastColumn + 1) * width + TINY) or (dx < 0 and left + dx < firstColumn * width - TINY) then
        if dx > 0 then column = lastColumn + 1 else column = firstColumn - 1
        Hs2dScanCells(level, set, column, firstRow, column, lastRow, -1)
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
        firstColumn = (left + across + SLACK) \ width
        lastColumn = (right + across - SLACK) \ width
        centreColumn = ((left + right) / 2 + across) \ width
        Hs2dScanCells(level, set, firstColumn, row, lastColumn, row, centreColumn)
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
            layer = set.still[scan.mark mod MARKS_PER_BARRIER]
            body.groundKind = Hs2dCellKind(level._cells, layer._start + scan.cell, layer._palette, layer._high)
            Hs2dBoard(body, layer)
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
        Hs2dMoveBySweeps(level, set, body, dx, dy, level._nothing)
    end if
end sub
