' The grid says where a level's cells lie, and in which order they are drawn. One that is not orthogonal
' has a _lattice, which does the sums: see runtime/lattice.
sub Hs2dAddGrid(level as Object, grid as Object)
    x = grid.tileWidth / 2
    y = grid.tileHeight / 2
    level.Append({
        "orientation": "orthogonal"
        "originColumn": grid.originX \ grid.tileWidth
        "originRow": grid.originY \ grid.tileHeight
        "cellOutline": [{ x: -x, y: -y }, { x: x, y: -y }, { x: x, y: y }, { x: -x, y: y }]
        getTileAt: Hs2dGetTileAt
        cellToWorld: Hs2dCellToWorld
        worldToCell: Hs2dWorldToCell
        getNeighbor: Hs2dGetNeighbor
        _centre: [x, y] ' of a cell, from its corner
        _neighbors: [[[0, -1], [1, 0], [0, 1], [-1, 0]]] ' by the cell's parity
        _corners: [0, 0, 0, 0] ' these are reused, so that a frame allocates nothing
        _cell: {}
        _walk: { x0: 0, y0: 0, x1: 0, y1: 0, stepX: grid._stepX, stepY: grid._stepY }
    })
    level.Append(grid)
    if grid._lattice <> invalid then Hs2dAddLattice(level)
end sub

' Sets into.x and into.y to a cell's centre, and returns into.
function Hs2dCellToWorld(column as Integer, row as Integer, into = {} as Object) as Object
    lattice = m._lattice
    if lattice = invalid then
        x# = (column + 0.5#) * m.tileWidth
        y# = (row + 0.5#) * m.tileHeight
    else
        lattice.locate(column, row, lattice.starts)
        x# = 0# + lattice.x + m._centre[0]
        y# = 0# + lattice.y + m._centre[1]
    end if
    Hs2dSetPosition(into, x#, y#)
    return into
end function

' Sets into.column and into.row to the cell that has a point, which may lie outside the level, and returns into.
function Hs2dWorldToCell(x as Double, y as Double, into = {} as Object) as Object
    if m._lattice = invalid then
        into.column = Int(x / m.tileWidth)
        into.row = Int(y / m.tileHeight)
    else
        m._lattice.find(x, y, into)
    end if
    return into
end function

' Sets into.column and into.row to the cell beyond an edge of cellOutline. Returns whether the level has that cell.
function Hs2dGetNeighbor(column as Integer, row as Integer, edge as Integer, into as Object) as Boolean
    steps = m._neighbors[0]
    if m._lattice <> invalid then steps = m._neighbors[Hs2dParity(column * m._lattice.parityX + row * m._lattice.parityY)]
    across = steps[(edge mod steps.Count() + steps.Count()) mod steps.Count()]
    into.column = column + across[0]
    into.row = row + across[1]
    return into.column >= 0 and into.row >= 0 and into.column < m.width and into.row < m.height
end function

' Returns the kind at a world pixel, or -1 if there is no tile.
function Hs2dGetTileAt(worldX as Double, worldY as Double, layerId = "terrain" as Dynamic) as Integer
    layer = Hs2dTileLayer(m, layerId)
    if layer = invalid then return -1
    if m._lattice = invalid then return Hs2dKindAt(m, layer, Int((worldX - layer.offsetX) / layer.tileWidth), Int((worldY - layer.offsetY) / layer.tileHeight))
    m._lattice.find(worldX - layer.offsetX, worldY - layer.offsetY, m._cell)
    return Hs2dKindAt(m, layer, m._cell.column, m._cell.row)
end function

' Returns the corners of the cells that hold some pixels of a layer, counted from the layer's own origin.
' Off an orthogonal grid these are more: all whose outline, or a tile of the grid's size, could touch the pixels.
function Hs2dCellsUnder(level as Object, x0 as Double, y0 as Double, x1 as Double, y1 as Double) as Object
    corners = level._corners
    if level._lattice <> invalid then
        span = level._lattice.span
        return level._lattice.cornersIn(x0 - span[X1], y0 - span[Y1], x1 - span[X0], y1 - span[Y0], corners)
    end if
    Hs2dSetCorners(corners, Int(x0 / level.tileWidth), Int(y0 / level.tileHeight), Int(x1 / level.tileWidth), Int(y1 / level.tileHeight))
    return corners
end function

' Returns the box of some cells of a layer, in world pixels. Off an orthogonal grid, ask only for one.
function Hs2dCellBox(level as Object, layer as Object, column as Integer, row as Integer, columns as Integer, rows as Integer) as Object
    x = layer.offsetX + column * layer.tileWidth
    y = layer.offsetY + row * layer.tileHeight
    if level._lattice <> invalid then
        level._lattice.locate(column, row, level._lattice.starts)
        x = layer.offsetX + level._lattice.x
        y = layer.offsetY + level._lattice.y
    end if
    width = columns * layer.tileWidth
    height = rows * layer.tileHeight
    return { x: x, y: y, width: width, height: height, minX: x, minY: y, maxX: x + width, maxY: y + height }
end function

' Returns the walk over those of a layer's cells whose tiles can draw in an area of cells.
function Hs2dWalkCells(level as Object, layer as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer) as Object
    reach = layer._reach
    return Hs2dWalkWithin(level, layer, x0 - reach[X1], y0 - reach[Y1], x1 - reach[X0], y1 - reach[Y0])
end function

' Returns how to loop over a layer's cells in an area, in drawing order: from x0, y0 to x1, y1 by stepX, stepY.
function Hs2dWalkWithin(level as Object, layer as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer) as Object
    area = layer._area
    if x0 < area[X0] then x0 = area[X0]
    if y0 < area[Y0] then y0 = area[Y0]
    if x1 > area[X1] then x1 = area[X1]
    if y1 > area[Y1] then y1 = area[Y1]
    walk = level._walk
    if walk.stepX > 0 then walk.x0 = x0 else walk.x0 = x1
    if walk.stepY > 0 then walk.y0 = y0 else walk.y0 = y1
    walk.x1 = x0 + x1 - walk.x0
    walk.y1 = y0 + y1 - walk.y0
    return walk
end function

' Returns the corners of the squares that the tiles of an area of cells draw in, given how far they reach. The renderer's
' chunks are made of squares. On an orthogonal grid those are the cells themselves.
function Hs2dSquaresOf(level as Object, layer as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer, reach as Object) as Object
    squares = level._corners
    Hs2dSetCorners(squares, x0 + reach[X0], y0 + reach[Y0], x1 + reach[X1], y1 + reach[Y1])
    if level._lattice <> invalid then level._lattice.squaresOf(level, layer, x0, y0, x1, y1, reach, squares)
    return squares
end function
