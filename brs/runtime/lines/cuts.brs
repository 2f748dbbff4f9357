' As Hs2dListLayer. A tile's slices are cut again along the squares' edges, so that each call stays in one square.
sub Hs2dListLines(renderer as Object, layer as Object, chunk as Object, covers as Boolean)
    x0 = chunk.dirty[X0]
    y0 = chunk.dirty[Y0]
    x1 = chunk.dirty[X1]
    y1 = chunk.dirty[Y1]
    if x1 < x0 then return
    width = renderer._cellWidth
    height = renderer._cellHeight
    lines = Hs2dWalkLines(renderer, layer, (chunk.x + x0) * width, (chunk.y + y0) * height, (chunk.x + x1 + 1) * width - 1, (chunk.y + y1 + 1) * height - 1)
    cells = renderer._level._cells
    stride = renderer._level._lattice.stride
    squares = renderer._level._lattice.pitch \ width ' from one cell of a line to the next
    for at = lines.Count() - LINE_NUMBERS to 0 step -LINE_NUMBERS
        start = lines[at + LINE_START]
        insetX = Hs2dInset(lines[at + LINE_X], width)
        insetY = Hs2dInset(lines[at + LINE_Y], height)
        cuts = Hs2dCutsAt(renderer, insetX, insetY)
        lineX = (lines[at + LINE_X] - insetX) \ width - chunk.x
        lineY = (lines[at + LINE_Y] - insetY) \ height - chunk.y
        for i = lines[at + LINE_LAST] to lines[at + LINE_FIRST] step -1
            if Hs2dCellHasTile(cells, start + i * stride) then
                kind = Hs2dDrawnKind(cells, start + i * stride, layer)
                if cuts[kind] = invalid then Hs2dCutKind(renderer, cuts, kind, insetX, insetY)
                for each cut in cuts[kind]
                    x = lineX + i * squares + cut.dx
                    y = lineY + cut.dy
                    if y >= y0 and y <= y1 and x >= x0 and x <= x1 then
                        Hs2dListSlice(renderer, cut, Hs2dCellAt(x, y), covers)
                    end if
                end for
            end if
        end for
    end for
end sub

' Returns how far into its square a position lies.
inline function Hs2dInset(position as Integer, side as Integer) as Integer
    return (position mod side + side) mod side
end function

' Returns an array that has, by kind, the cuts of a tile whose corner has these insets.
function Hs2dCutsAt(renderer as Object, insetX as Integer, insetY as Integer) as Object
    if renderer._cuts[insetY] = invalid then renderer._cuts[insetY] = []
    across = renderer._cuts[insetY]
    if across[insetX] = invalid then across[insetX] = []
    return across[insetX]
end function

' Cuts a pass's tiles before a frame needs them, unless it will paint them all whole.
sub Hs2dPreparePass(renderer as Object, pass as Object)
    level = renderer._level
    for each chunk in pass.chunks
        if pass.opaque then chunk.whole = []
    end for
    if not renderer._cuttable or (pass.opaque and renderer._timers.Count() = 0 and level._header.pool > 0) then return
    lattice = level._lattice
    width = renderer._cellWidth
    height = renderer._cellHeight
    for each layer in pass.layers
        for cell = 0 to lattice.repeat[0] * lattice.repeat[1] - 1
            lattice.locate(cell mod lattice.repeat[0], cell \ lattice.repeat[0], layer._starts)
            insetX = Hs2dInset(lattice.x, width)
            insetY = Hs2dInset(lattice.y, height)
            cuts = Hs2dCutsAt(renderer, insetX, insetY)
            if cuts.Count() = 0 then
                for each kind in level._ownKinds ' since the game may place any of them
                    if renderer._slices[kind] <> invalid then Hs2dCutKind(renderer, cuts, kind, insetX, insetY)
                end for
            end if
        end for
    end for
end sub

' Cuts a kind's slices into parts. A part starts at x, y in its slice, and at atX, atY in its square.
sub Hs2dCutKind(renderer as Object, byKind as Object, kind as Integer, insetX as Integer, insetY as Integer)
    level = renderer._level
    width = renderer._cellWidth
    height = renderer._cellHeight
    cuts = []
    slices = Hs2dSlices(renderer, kind)
    for each slice in slices
        x = insetX + slice.dx * level.tileWidth
        y = insetY + slice.dy * level.tileHeight
        for row = Int(y / height) to Int((y + level.tileHeight - 1) / height)
            for column = Int(x / width) to Int((x + level.tileWidth - 1) / width)
                part = { atX: Hs2dMax(x - column * width, 0), atY: Hs2dMax(y - row * height, 0), x: Hs2dMax(column * width - x, 0), y: Hs2dMax(row * height - y, 0) }
                part.width = Hs2dMin(width - part.atX, level.tileWidth - part.x)
                part.height = Hs2dMin(height - part.atY, level.tileHeight - part.y)
                slot = Hs2dAddCutSlot(renderer, slice.slot, part, insetY + level._lattice.around[Y1] - (row + 1) * height)
                cuts.Push({ dx: column, dy: row, slot: slot, timerBit: slice.timerBit, opaque: slice.opaque and part.width = width and part.height = height })
            end for
        end for
    end for
    Hs2dPad(byKind, kind)
    byKind[kind] = cuts
end sub

' Adds a slot that shows a part of another, and animates with it.
function Hs2dAddCutSlot(renderer as Object, whole as Integer, part as Object, rise as Integer) as Integer
    slot = Hs2dAddSlot(renderer, Hs2dCutRegion(renderer._regions[whole], part), rise)
    animation = renderer._animations[whole]
    if animation <> invalid then
        frames = []
        for each frame in animation.frames
            frames.Push(Hs2dCutRegion(frame, part))
        end for
        Hs2dAnimateSlot(renderer, slot, frames, renderer._timersByKey[animation.timerKey])
    end if
    return slot
end function

function Hs2dCutRegion(whole as Object, part as Object) as Object
    region = CreateObject("roRegion", whole.GetBitmap(), whole.GetX() + part.x, whole.GetY() + part.y, part.width, part.height)
    if part.atX + part.atY > 0 then region.SetPretranslation(part.atX, part.atY)
    return region
end function
