' As Hs2dListLayer. A tile's slices are cut again along the squares' edges, so that each call stays in one square.
sub Hs2dListLines(renderer as Object, layer as Object, chunk as Object, mask as Integer)
    x0 = chunk.dirty[0]
    y0 = chunk.dirty[1]
    x1 = chunk.dirty[2]
    y1 = chunk.dirty[3]
    if x1 < x0 then return
    width = renderer._cellWidth
    height = renderer._cellHeight
    lines = Hs2dWalkLines(renderer, layer, (chunk.x + x0) * width, (chunk.y + y0) * height, (chunk.x + x1 + 1) * width - 1, (chunk.y + y1 + 1) * height - 1)
    cells = renderer._level._cells
    stride = renderer._level._lattice.stride
    squares = renderer._level._lattice.pitch \ width ' from one cell of a line to the next
    listed = renderer._listed
    states = renderer._states
    for at = lines.Count() - 5 to 0 step -5
        start = lines[at]
        insetX = (lines[at + 3] mod width + width) mod width
        insetY = (lines[at + 4] mod height + height) mod height
        cuts = Hs2dCutsAt(renderer, insetX, insetY)
        lineX = (lines[at + 3] - insetX) \ width - chunk.x
        lineY = (lines[at + 4] - insetY) \ height - chunk.y
        for i = lines[at + 2] to lines[at + 1] step -1
            if cells.GetSignedByte(start + i * stride) <> 0 then
                kind = Hs2dDrawnKind(cells, layer, start + i * stride)
                if cuts[kind] = invalid then Hs2dCutKind(renderer, cuts, kind, insetX, insetY)
                for each cut in cuts[kind]
                    x = lineX + i * squares + cut.dx
                    y = lineY + cut.dy
                    if y >= y0 and y <= y1 and x >= x0 and x <= x1 and states[y * 64 + x] >= 0 then
                        listed.Push(cut.call + y * 64 + x)
                        if cut.state <> 0 then states[y * 64 + x] = states[y * 64 + x] or (cut.state and mask)
                    end if
                end for
            end if
        end for
    end for
end sub

' Returns, by kind, the cuts of tiles whose corner lies so far into its square.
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
            insetX = (lattice.x mod width + width) mod width
            insetY = (lattice.y mod height + height) mod height
            cuts = Hs2dCutsAt(renderer, insetX, insetY)
            if cuts.Count() = 0 then
                for each kind in level._ownKinds ' since the game may place any of them
                    if renderer._slices[kind] <> invalid then Hs2dCutKind(renderer, cuts, kind, insetX, insetY)
                end for
            end if
        end for
    end for
end sub

sub Hs2dCutKind(renderer as Object, byKind as Object, kind as Integer, insetX as Integer, insetY as Integer)
    level = renderer._level
    width = renderer._cellWidth
    height = renderer._cellHeight
    cuts = []
    for each slice in Hs2dSlices(renderer, kind)
        x = insetX + slice.dx * level.tileWidth
        y = insetY + slice.dy * level.tileHeight
        for row = Int(y / height) to Int((y + level.tileHeight - 1) / height)
            for column = Int(x / width) to Int((x + level.tileWidth - 1) / width)
                part = { atX: Hs2dMax(x - column * width, 0), atY: Hs2dMax(y - row * height, 0), x: Hs2dMax(column * width - x, 0), y: Hs2dMax(row * height - y, 0) }
                part.width = Hs2dMin(width - part.atX, level.tileWidth - part.x)
                part.height = Hs2dMin(height - part.atY, level.tileHeight - part.y)
                state = slice.state
                if part.width < width or part.height < height then state = state and &h7FFFFFFF ' it hides nothing whole
                cuts.Push({ dx: column, dy: row, call: renderer._regions.Count() << 12, state: state })
                Hs2dAddCutSlot(renderer, slice.slot, part)
                renderer._rises.Push(insetY + level._lattice.around[3] - (row + 1) * height)
            end for
        end for
    end for
    Hs2dPad(byKind, kind)
    byKind[kind] = cuts
end sub

' Adds a slot that shows a part of another, and animates with it.
sub Hs2dAddCutSlot(renderer as Object, whole as Integer, part as Object)
    slot = renderer._regions.Count()
    renderer._timerBits.Push(renderer._timerBits[whole])
    animation = renderer._animations[whole]
    if animation = invalid then
        renderer._regions.Push(Hs2dCutRegion(renderer._regions[whole], part))
        return
    end if
    frames = []
    for each frame in animation.frames
        frames.Push(Hs2dCutRegion(frame, part))
    end for
    timer = Hs2dFindTimer(renderer, animation.steps)
    timer.animations.Push({ slot: slot, frames: frames })
    renderer._regions.Push(frames[timer.frame])
end sub

function Hs2dCutRegion(whole as Object, part as Object) as Object
    region = CreateObject("roRegion", whole.GetBitmap(), whole.GetX() + part.x, whole.GetY() + part.y, part.width, part.height)
    if part.atX + part.atY > 0 then region.SetPretranslation(part.atX, part.atY)
    return region
end function
