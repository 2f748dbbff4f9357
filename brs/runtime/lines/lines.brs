' Off an orthogonal grid, tiles overlap, and Tiled draws them in lines across the screen. A chunk's cells are then not the
' level's: they are squares of about half a tile each way. The functions here replace those that go by rows.
' A line is these numbers in an array. Its tile i lies at START + i * stride in level._cells, and is drawn at X + i * pitch, Y.
const LINE_START = 0
const LINE_FIRST = 1 ' the least i
const LINE_LAST = 2
const LINE_X = 3
const LINE_Y = 4
const LINE_NUMBERS = 5

sub Hs2dAddLines(renderer as Object)
    square = renderer._level._lattice.square
    renderer._cellWidth = square[0]
    renderer._cellHeight = square[1]
    renderer._lines = { found: [], trues: Hs2dFillCells(renderer, "true"), animated: [], halves: [{}, {}], cells: [0, 0, 0, 0] }
    renderer._cuts = [] ' by how far down its square a tile's corner lies, how far across, and kind
    renderer._cuttable = renderer._level._lattice.repeat <> invalid ' else its tiles lie in too many ways to cut for each
    renderer._listLayer = Hs2dListLines
    renderer._drawLayer = Hs2dDrawLines
    renderer._paintWhole = Hs2dPaintWhole
    renderer._repaintWhole = Hs2dRepaintWhole
    renderer._prepare = Hs2dPreparePass
end sub

' Returns the lines of a layer's cells whose tiles can reach some pixels, from the first drawn to the last.
function Hs2dWalkLines(renderer as Object, layer as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer) as Object
    level = renderer._level
    lattice = level._lattice
    reach = layer._reach
    x0 -= (reach[X1] + 1) * level.tileWidth - 1
    y0 -= (reach[Y1] + 1) * level.tileHeight - 1
    x1 -= reach[X0] * level.tileWidth
    y1 -= reach[Y0] * level.tileHeight
    lines = renderer._lines
    lines.found.Clear()
    if lattice.firsts = invalid then
        Hs2dWalkOblique(level, layer, lines, x0, y0, x1, y1)
        return lines.found
    end if

    ' The lines come in pairs, of which the second is shifted by about half a tile. Each half describes its line of pair 0.
    area = layer._area
    isometric = lattice.downX <> 0
    pitch# = lattice.pitch
    i = 0
    for each half in lines.halves
        half.column = lattice.firsts[i]
        half.row = lattice.firsts[i + 1]
        lattice.locate(half.column, half.row, layer._starts)
        half.x = lattice.x
        half.y = lattice.y
        half.first = -Int((half.x - x0) / pitch#)
        half.last = Int((x1 - half.x) / pitch#)
        if not isometric then
            half.first = Hs2dMax(half.first, -Int((half.column - area[X0]) / (1 + lattice.parityX)))
            half.last = Hs2dMin(half.last, Int((area[X1] - half.column) / (1 + lattice.parityX)))
        end if
        i += 2
    end for
    period = lattice.period
    for pair = -Int((lines.halves[1].y - y0) / (1# * period)) to Int((y1 - lines.halves[0].y) / (1# * period))
        for each half in lines.halves
            y = half.y + pair * period
            column = half.column + pair * lattice.nextColumn
            row = half.row + pair * lattice.nextRow
            first = half.first
            last = half.last
            if isometric then
                if first < area[X0] - column then first = area[X0] - column
                if first < row - area[Y1] then first = row - area[Y1]
                if last > area[X1] - column then last = area[X1] - column
                if last > row - area[Y0] then last = row - area[Y0]
            end if
            if first <= last and y >= y0 and y <= y1 and (isometric or (row >= area[Y0] and row <= area[Y1])) then Hs2dAddLine(lines.found, layer._start + row * level.width + column, first, last, half.x, y)
        end for
    end for
    return lines.found
end function

' An oblique row need not be level, so each of its cells is a line.
sub Hs2dWalkOblique(level as Object, layer as Object, lines as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer)
    lattice = level._lattice
    cells = lattice.cornersIn(x0 - layer._folded[0], y0 - layer._folded[1], x1 - layer._folded[0], y1 - layer._folded[1], lines.cells)
    walk = Hs2dWalkWithin(level, layer, cells[X0], cells[Y0], cells[X1], cells[Y1])
    for row = walk.y0 to walk.y1 step walk.stepY
        for column = walk.x0 to walk.x1 step walk.stepX
            x = (column * lattice.acrossX + row * lattice.downX + layer._starts[0]) \ 2
            y = (column * lattice.acrossY + row * lattice.downY + layer._starts[1]) \ 2
            if x >= x0 and x <= x1 and y >= y0 and y <= y1 then Hs2dAddLine(lines.found, layer._start + row * level.width + column, 0, 0, x, y)
        end for
    end for
end sub

sub Hs2dAddLine(found as Object, start as Integer, first as Integer, last as Integer, x as Integer, y as Integer)
    found.Push(start)
    found.Push(first)
    found.Push(last)
    found.Push(x)
    found.Push(y)
end sub

' Draws a layer straight to the screen.
sub Hs2dDrawLines(renderer as Object, screen as Object, layer as Object, color as Integer)
    level = renderer._level
    lattice = level._lattice
    lines = Hs2dWalkLines(renderer, layer, -renderer._x, -renderer._y, renderer.viewWidth - 1 - renderer._x, renderer.viewHeight - 1 - renderer._y)
    for at = 0 to lines.Count() - 1 step LINE_NUMBERS
        for i = lines[at + LINE_FIRST] to lines[at + LINE_LAST]
            offset = lines[at + LINE_START] + i * lattice.stride
            if Hs2dCellHasTile(level._cells, offset) then
                kind = Hs2dDrawnKind(level._cells, offset, layer)
                Hs2dDrawKind(renderer, screen, kind, renderer._x + lines[at + LINE_X] + i * lattice.pitch, renderer._y + lines[at + LINE_Y], color)
            end if
        end for
    end for
end sub
