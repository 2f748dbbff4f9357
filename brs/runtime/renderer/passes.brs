' A range of layers is drawn as a list of passes. A pass is an image layer, an object layer, or a run
' of tile layers that move together and have one colour, and so can share chunks.
function Hs2dFindRange(renderer as Object, first as Integer, last as Integer, sorted = false as Boolean) as Object
    moves = renderer._level._moves
    index = 0
    for each known in renderer._ranges
        if known.first = first and known.last = last and known.sorted = sorted then
            if known.moves = moves or Hs2dStillFits(known) then
                known.moves = moves
                return known
            end if
            Hs2dDropRange(renderer, index)
            exit for
        end if
        index += 1
    end for
    return Hs2dNewRange(renderer, first, last, sorted)
end function

function Hs2dNewRange(renderer as Object, first as Integer, last as Integer, sorted as Boolean) as Object
    range = { first: first, last: last, sorted: sorted, moves: renderer._level._moves, passes: [], passOf: [], chunks: [], bitmaps: 0, drawnAt: -1, clears: first = 0 and renderer._background <> TRANSPARENT }
    for i = first to last
        layer = renderer._level.layers[i]
        pass = range.passes.Peek()
        if layer._hasOwnCells then ' which only answer queries
            pass = invalid
        else if pass <> invalid and pass.layers <> invalid and layer._start >= 0 and Hs2dFitsPass(layer, pass) then
            pass.layers.Unshift(layer) ' even if hidden, so that showing it redraws only where it lies
        else
            pass = Hs2dNewPass(renderer, layer)
            if pass <> invalid then range.passes.Push(pass)
        end if
        range.passOf[i] = pass
    end for
    lowest = range.clears and not sorted ' only what lies straight on the background can be flattened onto it
    caching = renderer._caching or Hs2dTilesInView(renderer) > MAX_QUEUED_DRAWS
    for each pass in range.passes
        pass.sorted = sorted
        opaque = lowest and pass.color = WHITE
        if pass.layers <> invalid and (sorted or (caching and (opaque or renderer._cuttable))) then Hs2dAddChunks(renderer, range, pass, opaque)
        if pass.chunks <> invalid and sorted then Hs2dAddHoles(pass)
        if pass.opaque = true then range.clears = false ' the pass paints the background as it goes
        lowest = false
    end for
    renderer._ranges.Push(range)
    Hs2dGrowPool(renderer)
    return range
end function

' Returns about how many draws a frame would take if every cell had a tile and none were cached.
function Hs2dTilesInView(renderer as Object) as Double
    depth = 0
    for each layer in renderer._level.layers
        if layer._start >= 0 and not layer._hasOwnCells then depth += 1
    end for
    return depth * (renderer.viewWidth / renderer._cellWidth) * (renderer.viewHeight / renderer._cellHeight)
end function

' Returns invalid for a layer that shows nothing.
function Hs2dNewPass(renderer as Object, layer as Object) as Dynamic
    if not layer.visible then return invalid
    if layer._picture <> invalid then return { layer: layer, draw: Hs2dDrawImagePass }
    if layer._decals <> invalid then return Hs2dNewDecalPass(renderer, layer)
    if layer._start < 0 or renderer._level._atlas.kinds.Count() = 0 then return invalid
    return { layer: layer, layers: [layer], color: Hs2dTileColor(layer), draw: Hs2dDrawTilePass } ' layers are top first
end function

function Hs2dFitsPass(layer as Object, pass as Object) as Boolean
    other = pass.layer
    if Hs2dTileColor(layer) <> pass.color then return false
    if layer.parallaxX <> other.parallaxX or layer.parallaxY <> other.parallaxY then return false
    return Hs2dPassOffset(layer, layer.offsetX, 0) = Hs2dPassOffset(other, other.offsetX, 0) and Hs2dPassOffset(layer, layer.offsetY, 1) = Hs2dPassOffset(other, other.offsetY, 1)
end function

' Returns the part of an offset that moves a layer's chunks. Its fraction counts only once parallax is added.
function Hs2dPassOffset(layer as Object, offset as Double, axis as Integer) as Double
    if layer._folded = invalid then return offset
    if layer.parallaxX = 1 and layer.parallaxY = 1 then offset = Int(offset + 0.5#)
    return offset - layer._folded[axis]
end function

' Whether the layers that share a pass still move together.
function Hs2dStillFits(range as Object) as Boolean
    for each pass in range.passes
        if pass.layers <> invalid then
            for each layer in pass.layers
                if not Hs2dFitsPass(layer, pass) then return false
            end for
        end if
    end for
    return true
end function

' Returns the colour to draw a layer's tiles in. Tinted copies have theirs already.
function Hs2dTileColor(layer as Object) as Integer
    if layer._tinted <> invalid then return WHITE
    return layer._color
end function

' The level calls this when a layer is shown or hidden. A range that has no pass for the layer is made again.
sub Hs2dLayerToggled(layer as Object)
    area = layer._area
    for i = m._ranges.Count() - 1 to 0 step -1
        range = m._ranges[i]
        pass = range.passOf[layer.index]
        if pass = invalid then
            drawn = area <> invalid or layer._picture <> invalid or layer._decals <> invalid
            if drawn and layer.index >= range.first and layer.index <= range.last then Hs2dDropRange(m, i)
        else if pass.chunks <> invalid and not Hs2dHasNoArea(area) then
            Hs2dMarkDirty(pass, Hs2dSquaresOf(m._level, layer, area[X0], area[Y0], area[X1], area[Y1], layer._reach))
        end if
    end for
end sub

' The level calls this when a cell's kind changes. It marks dirty all that the old tile or the new one draws in.
sub Hs2dCellChanged(layer as Object, x as Integer, y as Integer, old as Integer, kind as Integer)
    reach = m._reach
    Hs2dSetCorners(reach, 0, 0, 0, 0)
    Hs2dIncludeOverhang(m._level, reach, old)
    Hs2dIncludeOverhang(m._level, reach, kind)
    for i = m._ranges.Count() - 1 to 0 step -1
        pass = m._ranges[i].passOf[layer.index]
        if pass <> invalid and (pass.color <> Hs2dTileColor(layer) or Hs2dOutgrown(pass, m._level._extent)) then
            Hs2dDropRange(m, i)
        else if pass <> invalid and pass.chunks <> invalid and layer.visible then
            Hs2dMarkDirty(pass, Hs2dSquaresOf(m._level, layer, x, y, x, y, reach))
        end if
    end for
end sub

' Returns whether the level's extent has grown since a pass's chunks were made.
function Hs2dOutgrown(pass as Object, extent as Object) as Boolean
    return pass.chunks <> invalid and pass.columns + pass.rows <> extent[X1] - extent[X0] + extent[Y1] - extent[Y0] + 2
end function

sub Hs2dDropRange(renderer as Object, index as Integer)
    for each chunk in renderer._ranges[index].chunks
        Hs2dEmptyChunk(renderer, chunk)
    end for
    renderer._ranges.Delete(index)
end sub
