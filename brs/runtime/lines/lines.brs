' Off an orthogonal grid, tiles overlap, and chunks are made of squares that are not the level's cells. Tiled
' draws such tiles in lines across the screen, and these functions stand in for those that go by rows.
sub Hs2dAddLines(renderer as Object)
    square = renderer._level._lattice.square
    renderer._cellWidth = square[0]
    renderer._cellHeight = square[1]
    renderer._lines = { found: [], covered: Hs2dFillCells(renderer, -1), animated: [], halves: [{}, {}], cells: [0, 0, 0, 0] }
    renderer._cuts = [] ' by how far down its square a tile's corner lies, how far across, and kind
    renderer._cuttable = renderer._level._lattice.repeat <> invalid ' else its tiles lie in too many ways to cut for each
    renderer._listLayer = Hs2dListLines
    renderer._drawLayer = Hs2dDrawLines
    renderer._paintWhole = Hs2dPaintWhole
    renderer._repaintWhole = Hs2dRepaintWhole
    renderer._prepare = Hs2dPreparePass
end sub

' Returns the lines of a layer's cells whose tiles can reach some pixels, from the first drawn to the last, each as
' start, first, last, x, y. Its cell i, from first to last, is at start + i * stride, and is drawn at x + i * pitch, y.
function Hs2dWalkLines(renderer as Object, layer as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer) as Object
    level = renderer._level
    lattice = level._lattice
    reach = layer._reach
    x0 -= (reach[2] + 1) * level.tileWidth - 1
    y0 -= (reach[3] + 1) * level.tileHeight - 1
    x1 -= reach[0] * level.tileWidth
    y1 -= reach[1] * level.tileHeight
    lines = renderer._lines
    lines.found.Clear()
    if lattice.firsts = invalid then
        Hs2dWalkOblique(level, layer, lines, x0, y0, x1, y1)
        return lines.found
    end if

    ' The lines come in pairs, of which the second is shifted by about half a tile.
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
            half.first = Hs2dMax(half.first, -Int((half.column - area[0]) / (1 + lattice.parityX)))
            half.last = Hs2dMin(half.last, Int((area[2] - half.column) / (1 + lattice.parityX)))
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
                if first < area[0] - column then first = area[0] - column
                if first < row - area[3] then first = row - area[3]
                if last > area[2] - column then last = area[2] - column
                if last > row - area[1] then last = row - area[1]
            end if
            if first <= last and y >= y0 and y <= y1 and (isometric or (row >= area[1] and row <= area[3])) then Hs2dAddLine(lines.found, layer._start + row * level.width + column, first, last, half.x, y)
        end for
    end for
    return lines.found
end function

' An oblique row need not be level, so each of its cells is a line.
sub Hs2dWalkOblique(level as Object, layer as Object, lines as Object, x0 as Integer, y0 as Integer, x1 as Integer, y1 as Integer)
    lattice = level._lattice
    cells = lattice.cornersIn(x0 - layer._folded[0], y0 - layer._folded[1], x1 - layer._folded[0], y1 - layer._folded[1], lines.cells)
    walk = Hs2dWalkWithin(level, layer, cells[0], cells[1], cells[2], cells[3])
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
    for at = 0 to lines.Count() - 1 step 5
        for i = lines[at + 1] to lines[at + 2]
            kind = Hs2dDrawnKind(level._cells, layer, lines[at] + i * lattice.stride)
            if kind >= 0 then Hs2dDrawKind(renderer, screen, kind, renderer._x + lines[at + 3] + i * lattice.pitch, renderer._y + lines[at + 4], color)
        end for
    end for
end sub

function Hs2dDrawnKind(cells as Object, layer as Object, offset as Integer) as Integer
    code = cells.GetSignedByte(offset) and 255
    if layer._high > 0 then code += 255 * (cells.GetSignedByte(offset + layer._high) and 255)
    if code = 0 or layer._tinted = invalid then return layer._palette[code]
    return layer._tinted[layer._palette[code]][0]
end function
