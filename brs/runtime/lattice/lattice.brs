' The lattice places the cells of a level that is not orthogonal, as bundle.Lattice does. Its positions are
' in half pixels, and a cell's corner is the top-left corner of a tile of the grid's size that is placed there.
sub Hs2dAddLattice(level as Object)
    lattice = level._lattice
    area# = 1# * lattice.acrossX * lattice.downY - 1# * lattice.acrossY * lattice.downX
    around = lattice.around ' the box around a cell's outline, counted from the cell's corner
    lattice.Append({
        span: [Hs2dMin(Int(around[X0]), 0), Hs2dMin(Int(around[Y0]), 0), Hs2dMax(Int(around[X1]), level.tileWidth), Hs2dMax(Int(around[Y1]), level.tileHeight)]
        area: area#
        x: 0 ' what locate found, in pixels
        y: 0
        locate: Hs2dLocateCell
        find: Hs2dFindSlantedCell
        cornersIn: Hs2dCornersIn
        squaresOf: Hs2dLatticeSquares
    })
    if lattice.slant <> invalid then lattice.find = Hs2dFindStaggeredCell
end sub

' Sets m.x and m.y to a cell's corner. starts has the x and y that are added for an even cell, and then for an odd one.
' The lattice's own starts give the exact corner. A layer's give the whole pixel at which Tiled draws its tile.
sub Hs2dLocateCell(column as Integer, row as Integer, starts as Object)
    i = 2 * Hs2dParity(column * m.parityX + row * m.parityY)
    x = column * m.acrossX + row * m.downX + starts[i]
    y = column * m.acrossY + row * m.downY + starts[i + 1]
    if Hs2dParity(x) = 0 then m.x = x \ 2 else m.x = x / 2#
    if Hs2dParity(y) = 0 then m.y = y \ 2 else m.y = y / 2#
end sub

' Finds the cell that has a point, on an isometric or oblique grid. Its cells are parallelograms, so this
' inverts the matrix of across and down. firstX, firstY is the point of the outline where a column and row begin.
sub Hs2dFindSlantedCell(x as Double, y as Double, into as Object)
    x = 2 * (x - m.firstX) - m.starts[0]
    y = 2 * (y - m.firstY) - m.starts[1]
    into.column = Int((x * m.downY - y * m.downX) / m.area)
    into.row = Int((y * m.acrossX - x * m.acrossY) / m.area)
end sub

' Finds the cell that has a point, on a staggered or hexagonal grid. Its rows, or columns, are lines that interlock.
' along# says which line the point is in, and beside# where in it. Outside a cell's slanted edges, it is in the line before.
sub Hs2dFindStaggeredCell(x as Double, y as Double, into as Object)
    along# = 2 * (y - m.around[Y0]) - m.starts[1]
    beside# = 2 * (x - m.around[X0])
    pitch = m.downY
    period = m.acrossX
    axis = m.parityX ' 1 if the lines are columns
    if axis = 1 then
        along# = beside# - m.starts[0]
        beside# = 2 * (y - m.around[Y0])
        pitch = m.acrossX
        period = m.downY
    end if
    line = Int(along# / pitch)
    place# = (beside# - m.starts[2 * Hs2dParity(line) + axis]) / period
    if along# - line * pitch < 4 * m.slant * Abs(place# - Int(place#) - 0.5) then
        line -= 1
        place# = (beside# - m.starts[2 * Hs2dParity(line) + axis]) / period
    end if
    if axis = 1 then into.column = line else into.column = Int(place#)
    if axis = 1 then into.row = Int(place#) else into.row = line
end sub

' Fills cells with a range of columns and rows that holds every cell whose corner lies in a box.
function Hs2dCornersIn(x0 as Double, y0 as Double, x1 as Double, y1 as Double, cells as Object) as Object
    starts = m.starts
    x# = x0 + x1 - (starts[0] + starts[2]) / 2#
    y# = y0 + y1 - (starts[1] + starts[3]) / 2#
    halfX# = x1 - x0 + Abs(starts[0] - starts[2]) / 2
    halfY# = y1 - y0 + Abs(starts[1] - starts[3]) / 2
    middle# = (x# * m.downY - y# * m.downX) / m.area
    spread# = Abs((halfX# * m.downY + halfY# * Abs(m.downX)) / m.area) + 0.01
    cells[X0] = Int(middle# - spread#) + 1
    cells[X1] = Int(middle# + spread#)
    middle# = (y# * m.acrossX - x# * m.acrossY) / m.area
    spread# = Abs((halfY# * m.acrossX + halfX# * Abs(m.acrossY)) / m.area) + 0.01
    cells[Y0] = Int(middle# - spread#) + 1
    cells[Y1] = Int(middle# + spread#)
    return cells
end function

' As Hs2dSquaresOf. Only the first two and the last two rows and columns can lie furthest out, so the loops skip the rest.
sub Hs2dLatticeSquares(level as Object, layer as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer, reach as Object, squares as Object)
    width# = m.square[0]
    height# = m.square[1]
    Hs2dSetCorners(squares, 0, 0, -1, -1)
    for row = y0 to y1
        if row = y0 + 2 and row < y1 then row = y1 - 1
        for column = x0 to x1
            if column = x0 + 2 and column < x1 then column = x1 - 1
            m.locate(column, row, layer._starts)
            x = m.x + level.tileWidth * (reach[X1] + 1) - 1
            y = m.y + level.tileHeight * (reach[Y1] + 1) - 1
            Hs2dInclude(squares, Int((m.x + level.tileWidth * reach[X0]) / width#), Int((m.y + level.tileHeight * reach[Y0]) / height#), Int(x / width#), Int(y / height#))
        end for
    end for
end sub
