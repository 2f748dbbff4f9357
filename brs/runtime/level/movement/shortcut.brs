' Most moves are shorter than a tile, and have only empty and whole cells near them. Such a move can enter one new column
' and one new row, so it needs no sweeps. The shortcut gives the same result at half the cost, or else leaves the move to them.

' Returns whether it made the move.
inline function Hs2dTryShortcut(level as Object, set as Object, body as Object, dx as Double, dy as Double) as Boolean
    grid = set.grid
    left = 0# + body.x - grid.offsetX
    top = 0# + body.y - grid.offsetY
    right = left + body.width
    bottom = top + body.height
    lengthX = Hs2dAbs(dx)
    lengthY = Hs2dAbs(dy)
    isInside = left >= lengthX and top >= lengthY and right + lengthX <= grid._widthPx and bottom + lengthY <= grid._heightPx
    isDone = false
    if isInside and lengthX / grid.tileWidth + lengthY / grid.tileHeight < 1 and body.width >= 1 and body.height >= 1 then
        isDone = Hs2dMoveAmongCells(level, set, body, left, top, right, bottom, dx, dy)
    end if
    return isDone
end function

' The body's sides count from the grid's origin. Returns false, having changed nothing, if it is near a shape or a ledge.
inline function Hs2dMoveAmongCells(level as Object, set as Object, body as Object, left as Double, top as Double, right as Double, bottom as Double, dx as Double, dy as Double) as Boolean
    if set.survey = invalid then Hs2dStartSurvey(set)
    width = set.grid.tileWidth
    height = set.grid.tileHeight
    firstColumn = (left + SLACK) \ width
    lastColumn = (right - SLACK) \ width
    firstRow = (top + SLACK) \ height
    lastRow = (bottom - SLACK) \ height
    barrier = Hs2dBarrierIn(level, set, firstColumn, firstRow, lastColumn, lastRow)
    isSimple = barrier = BARRIER_NONE

    across = dx
    wall = 0 ' the normal's x, if it meets a wall
    if isSimple and ((dx > 0 and right + dx > (lastColumn + 1) * width + TINY) or (dx < 0 and left + dx < firstColumn * width - TINY)) then
        if dx > 0 then column = lastColumn + 1 else column = firstColumn - 1
        barrier = Hs2dBarrierIn(level, set, column, firstRow, column, lastRow)
        stepHeight = Hs2dStepHeightOf(body)
        if barrier = BARRIER_SHAPED or (barrier <> BARRIER_NONE and bottom - lastRow * height <= stepHeight + SLACK) then isSimple = false
        if barrier = BARRIER_SOLID then
            if dx > 0 then across = column * width - right else across = firstColumn * width - left
            wall = -Sgn(dx)
        end if
    end if

    down = dy
    floor = 0 ' the normal's y, if it meets a floor or a ceiling
    if isSimple and ((dy > 0 and bottom + dy > (lastRow + 1) * height + TINY) or (dy < 0 and top + dy < firstRow * height - TINY)) then
        if dy > 0 then row = lastRow + 1 else row = firstRow - 1
        firstColumn = (left + across + SLACK) \ width
        lastColumn = (right + across - SLACK) \ width
        barrier = Hs2dBarrierIn(level, set, firstColumn, row, lastColumn, row)
        if barrier = BARRIER_SHAPED or (barrier <> BARRIER_NONE and body.dropThrough = true) then
            isSimple = false
        else if dy > 0 and barrier <> BARRIER_NONE then
            down = row * height - bottom
            floor = -1
        else if barrier = BARRIER_SOLID then
            down = firstRow * height - top
            floor = 1
        end if
    end if

    if floor = 0 and body.snapToGround <> invalid and dy >= 0 and not (body.onGround = false) then isSimple = false ' it may have to snap
    if isSimple then
        if floor < 0 then
            Hs2dStandOnCells(level, set, body, lastRow + 1, firstColumn, ((left + right) / 2 + across) \ width)
        else
            Hs2dLeaveGround(body)
        end if
        body.crushed = false
        body.hitCeiling = floor > 0
        body.hitLeft = wall > 0
        body.hitRight = wall < 0
        if floor = 0 then body.normalX = wall else body.normalX = 0
        body.normalY = floor
        x = body.x + across
        y = body.y + down
        Hs2dSetPosition(body, x, y)
    end if
    return isSimple
end function

' Of a row's cells, a body stands on the one under its centre. If that is empty, it stands on the first that blocks.
inline sub Hs2dStandOnCells(level as Object, set as Object, body as Object, row as Integer, firstColumn as Integer, centreColumn as Integer)
    cell = row * set.grid.width + centreColumn
    mark = set.survey.GetSignedByte(cell)
    column = firstColumn
    while mark = 0
        cell = row * set.grid.width + column
        mark = set.survey.GetSignedByte(cell)
        column += 1
    end while
    layer = set.aligned[mark mod MARKS_PER_BARRIER]
    body.onGround = true
    body.groundKind = Hs2dCellKind(level._cells, layer._start + cell, layer._palette, layer._high)
    body.groundObject = invalid
    Hs2dBoard(body, layer)
end sub
