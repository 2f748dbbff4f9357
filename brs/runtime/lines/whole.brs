' An opaque chunk can take whole tiles, blended in Tiled's order, at a quarter of the calls that cut ones need.
' It notes them in chunk.whole, as x, y, slot, if anything may animate.
sub Hs2dPaintWhole(renderer as Object, pass as Object, chunk as Object)
    chunk.whole.Clear()
    starved = renderer._pool.free.Count() = 0
    if starved and renderer._cuttable then return ' and so its cuts are listed
    chunk.dirty[0] = 0
    chunk.dirty[2] = -1
    chunk.filled = not starved
    if starved then return
    renderer._lines.animated.Clear()
    x = chunk.x * renderer._cellWidth
    y = chunk.y * renderer._cellHeight
    surface = chunk.surfaces[0]
    for i = pass.layers.Count() - 1 to 0 step -1
        layer = pass.layers[i]
        if layer.visible then
            lines = Hs2dWalkLines(renderer, layer, x, y, x + pass.width - 1, y + pass.height - 1)
            if lines.Count() > 0 and surface.bitmap = invalid then Hs2dTakeBitmap(renderer, chunk, surface, true, false)
            Hs2dPaintLines(renderer, pass, chunk, layer, lines)
        end if
    end for
    if surface.bitmap <> invalid then surface.bitmap.Finish()

    ' To list a slice's squares and redraw them costs about as much as thirty whole slices.
    animated = renderer._lines.animated ' places in chunk.whole
    repaints = 30 * animated.Count() > chunk.whole.Count() \ 3 or not renderer._cuttable
    for each at in animated
        if repaints then
            chunk.timers = chunk.timers or renderer._timerBits[chunk.whole[at + 2]]
        else
            Hs2dSoilSquares(renderer, pass, chunk, chunk.whole[at], chunk.whole[at + 1])
        end if
    end for
    if not repaints then chunk.whole.Clear()
end sub

' Brings a chunk in which much animates up to date.
sub Hs2dRepaintWhole(renderer as Object, chunk as Object)
    bitmap = chunk.surfaces[0].bitmap
    regions = renderer._regions
    whole = chunk.whole
    bitmap.Clear(renderer._background)
    for at = 0 to whole.Count() - 1 step 3
        bitmap.DrawObject(whole[at], whole[at + 1], regions[whole[at + 2]])
    end for
    bitmap.Finish()
end sub

sub Hs2dPaintLines(renderer as Object, pass as Object, chunk as Object, layer as Object, lines as Object)
    level = renderer._level
    bitmap = chunk.surfaces[0].bitmap
    cells = level._cells
    stride = level._lattice.stride
    pitch = level._lattice.pitch
    width = level.tileWidth
    height = level.tileHeight
    chunkX = chunk.x * renderer._cellWidth
    chunkY = chunk.y * renderer._cellHeight
    regions = renderer._regions
    high = layer._high
    tinted = layer._tinted
    noting = level._atlas.animations.Count() > 0
    previous = -1
    slices = invalid
    for at = 0 to lines.Count() - 1 step 5
        start = lines[at]
        lineX = lines[at + 3] - chunkX
        lineY = lines[at + 4] - chunkY
        for i = lines[at + 1] to lines[at + 2]
            code = cells.GetSignedByte(start + i * stride) and 255
            if code > 0 then
                if high > 0 then code += 255 * (cells.GetSignedByte(start + i * stride + high) and 255)
                if code <> previous then
                    previous = code
                    kind = layer._palette[code]
                    if tinted <> invalid then kind = tinted[kind][0]
                    slices = renderer._slices[kind]
                    if slices = invalid then slices = Hs2dSlices(renderer, kind)
                end if
                for each slice in slices
                    x = lineX + i * pitch + slice.dx * width
                    y = lineY + slice.dy * height
                    if y > -height and y < pass.height and x > -width and x < pass.width then
                        bitmap.DrawObject(x, y, regions[slice.slot])
                        if noting then
                            if (slice.state and &h7FFFFFFF) <> 0 then renderer._lines.animated.Push(chunk.whole.Count())
                            chunk.whole.Push(x)
                            chunk.whole.Push(y)
                            chunk.whole.Push(slice.slot)
                        end if
                    end if
                end for
            end if
        end for
    end for
end sub

' Has the squares under a slice at x, y in the chunk erased and listed. The rest count as covered.
sub Hs2dSoilSquares(renderer as Object, pass as Object, chunk as Object, x as Integer, y as Integer)
    states = renderer._states
    if chunk.dirty[2] < 0 then
        states.Clear()
        states.Append(renderer._lines.covered)
    end if
    x1 = x + renderer._level.tileWidth
    y1 = y + renderer._level.tileHeight
    if x1 > pass.width then x1 = pass.width
    if y1 > pass.height then y1 = pass.height
    if x > 0 then x = x \ renderer._cellWidth else x = 0
    if y > 0 then y = y \ renderer._cellHeight else y = 0
    x1 = (x1 - 1) \ renderer._cellWidth
    y1 = (y1 - 1) \ renderer._cellHeight
    Hs2dInclude(chunk.dirty, x, y, x1, y1)
    for row = y to y1
        for square = row * 64 + x to row * 64 + x1
            if states[square] < 0 then chunk.surfaces[0].pending.Push(square) ' slot 0 is the background
            states[square] = 0
        end for
    end for
end sub
