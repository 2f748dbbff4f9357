' A sweep moves a box in a straight line, up to the first piece that it meets. A piece is a box or an edge:
' see docs/collision.md. The mover holds the box, the layers that stop it, and what the last sweep met.
function Hs2dNewMover(level as Object) as Object
    return {
        several: [] ' the layers are one of these two
        single: [invalid]
        near: [] ' reused by searches
        runs: []
        items: []
        skipped: -1 ' the number of an object that stops nothing
        fall: 0 ' the vertical move that is still to come
        stopped: false
        passed: false
        tip: false
        tipless: false
        wholeCell: [[0, 0, level.tileWidth, level.tileHeight]]
        cellTop: [[0, 0, level.tileWidth, 0, 0, -1, true]]
        stride: 2 * (level.tileWidth + level.tileHeight) ' the first sweep of a long move, so that it reads few cells past a wall
    }
end function

' Takes a layer's name or handle, or an array of them. Those that are not there stop nothing.
sub Hs2dChooseLayers(level as Object, mover as Object, layerIds as Dynamic)
    if type(layerIds) <> "roArray" then
        Hs2dFindLayer(level, layerIds)
        mover.single[0] = level._foundLayer
        if level._foundLayer <> invalid then mover.layers = mover.single else mover.layers = level._nothing
    else
        mover.single[0] = invalid
        mover.layers = mover.several
        mover.layers.Clear()
        problem = ""
        for i = 0 to layerIds.Count() - 1
            Hs2dFindLayer(level, layerIds[i])
            if level._foundLayer <> invalid then mover.layers.Push(level._foundLayer) else problem = level.error
        end for
        level.error = problem
    end if
end sub

' Leaves the share of the way that it went in mover.time, and what it met, or invalid, in mover.piece.
sub Hs2dSweep(level as Object, mover as Object, dx as Double, dy as Double, only = invalid as Dynamic)
    ' Pieces are tested against the box less its slack, so that a floor's joins do not catch what slides on it.
    slack = mover.slack
    x0 = mover.x + slack
    y0 = mover.y + slack
    x1 = mover.x + mover.width - slack
    y1 = mover.y + mover.height - slack
    mover.left = x0
    mover.top = y0
    mover.right = x1
    mover.bottom = y1
    mover.dx = dx
    mover.dy = dy
    mover.piece = invalid
    mover.time = 1
    mover.first = 1D+30
    mover.under = false
    if dx > 0 then x1 += dx + slack else if dx < 0 then x0 += dx - slack
    if dy > 0 then y1 += dy + slack else if dy < 0 then y0 += dy - slack
    mover.x0 = x0 ' all that it passes over
    mover.y0 = y0
    mover.x1 = x1
    mover.y1 = y1
    if only <> invalid then
        Hs2dMeetObject(mover, only)
    else
        for each layer in mover.layers
            mover.layer = layer
            if layer._start >= 0 then
                Hs2dMeetCells(level, mover, layer, x0, y0, x1, y1)
            else
                mover.near.Clear()
                if layer._buckets = invalid then Hs2dObjectBuckets(level, layer)
                Hs2dSearchBuckets(layer._buckets, x0, y0, x1, y1, mover.near)
                for each bounds in mover.near
                    item = bounds.item
                    if item._number <> mover.skipped and item._number <> mover.own then Hs2dMeetObject(mover, item)
                end for
            end if
        end for
    end if

    if mover.under and mover.tip and not mover.tipless then
        ' A box that is within a one-way slope falls through it all, and does not land on the tips of its edges.
        mover.tipless = true
        Hs2dSweep(level, mover, dx, dy, only)
        mover.tipless = false
    else if mover.time >= 0 then
        mover.x += dx * mover.time
        mover.y += dy * mover.time
    else
        ' It had sunk in. To go straight back out along one axis keeps it from creeping down a slope.
        depth = mover.time * (dx * mover.normalX + dy * mover.normalY)
        if mover.normalY * mover.normalY > 0.49 then mover.y += depth / mover.normalY else mover.x += depth / mover.normalX
        mover.time = 0
    end if
end sub

sub Hs2dMeetCells(level as Object, mover as Object, layer as Object, x0 as Double, y0 as Double, x1 as Double, y1 as Double)
    originX = 0# + layer.offsetX
    originY = 0# + layer.offsetY
    reach = layer._solidReach
    if reach <> invalid then
        x0 -= reach[2]
        y0 -= reach[3]
        x1 += reach[0]
        y1 += reach[1]
    end if
    width = level.width
    if level._lattice = invalid then
        ' This is Hs2dCellsUnder, kept within the level, and without the cost of its call.
        if x0 > originX then firstColumn = (x0 - originX) \ level.tileWidth else firstColumn = 0
        if y0 > originY then firstRow = (y0 - originY) \ level.tileHeight else firstRow = 0
        if x1 < originX + level.widthPx then lastColumn = (x1 - originX) \ level.tileWidth else lastColumn = width - 1
        if y1 < originY + level.heightPx then lastRow = (y1 - originY) \ level.tileHeight else lastRow = level.height - 1
        if x0 >= originX + level.widthPx or y0 >= originY + level.heightPx or x1 < originX or y1 < originY then return
    else
        corners = Hs2dCellsUnder(level, x0 - originX, y0 - originY, x1 - originX, y1 - originY)
        if corners[0] > 0 then firstColumn = corners[0] else firstColumn = 0
        if corners[1] > 0 then firstRow = corners[1] else firstRow = 0
        if corners[2] < width then lastColumn = corners[2] else lastColumn = width - 1
        if corners[3] < level.height then lastRow = corners[3] else lastRow = level.height - 1
    end if
    cells = level._cells
    for row = firstRow to lastRow
        start = layer._start + row * width
        for column = firstColumn to lastColumn
            code = cells.GetSignedByte(start + column) and 255
            if code > 0 then
                if layer._high > 0 then code += 255 * (cells.GetSignedByte(start + column + layer._high) and 255)
                kind = layer._palette[code]
                flags = level._atlas.kinds[kind]
                if (flags and (level._solidFlag or KIND_ONE_WAY)) <> 0 then
                    pieces = level._atlas.pieces[kind]
                    if pieces = invalid then
                        if (flags and KIND_ONE_WAY) = 0 then pieces = mover.wholeCell else pieces = mover.cellTop
                    end if
                    if level._lattice = invalid then
                        Hs2dMeet(mover, pieces, originX + column * level.tileWidth, originY + row * level.tileHeight, kind, invalid)
                    else
                        level._lattice.locate(column, row, level._lattice.starts)
                        Hs2dMeet(mover, pieces, originX + level._lattice.x, originY + level._lattice.y, kind, invalid)
                    end if
                end if
            end if
        end for
    end for
end sub

sub Hs2dMeetObject(mover as Object, item as Object)
    if item._kind = invalid then kind = -1 else kind = item._kind
    if item._runs = invalid then
        Hs2dMeet(mover, item._pieces, item._x, item._y, kind, item)
    else
        mover.runs.Clear()
        Hs2dSearchBuckets(item._runs, mover.x0 - item._x, mover.y0 - item._y, mover.x1 - item._x, mover.y1 - item._y, mover.runs)
        for each part in mover.runs
            Hs2dMeet(mover, part.pieces, item._x, item._y, kind, item)
        end for
    end if
end sub
