' A plan draws a range of layers as a list of bands. A band is an image layer, an object layer, or a run
' of tile layers that move together and have one colour, and so can share chunks.
function Hs2dFindPlan(renderer as Object, first as Integer, last as Integer) as Object
    for each known in renderer._plans
        if known.first = first and known.last = last then return known
    end for
    plan = { first: first, last: last, bands: [], bandOf: [], chunks: [], bitmaps: 0, drawnAt: -1, clears: first = 0 and renderer._background <> 0 }
    for i = first to last
        layer = renderer._level.layers[i]
        band = plan.bands.Peek()
        if band <> invalid and band.layers <> invalid and layer._start >= 0 and Hs2dFitsBand(layer, band) then
            band.layers.Unshift(layer) ' even if hidden, so that showing it redraws only where it lies
        else
            band = Hs2dNewBand(renderer, layer)
            if band <> invalid then plan.bands.Push(band)
        end if
        plan.bandOf[i] = band
    end for
    opaque = plan.clears ' only what lies straight on the background can be flattened onto it
    for each band in plan.bands
        if band.layers <> invalid and renderer._caching then Hs2dAddChunks(renderer, plan, band, opaque and band.color = &hFFFFFFFF)
        if band.opaque = true then plan.clears = false ' the band paints the background as it goes
        opaque = false
    end for
    renderer._plans.Push(plan)
    Hs2dGrowPool(renderer)
    return plan
end function

' Returns invalid for a layer that shows nothing.
function Hs2dNewBand(renderer as Object, layer as Object) as Dynamic
    if not layer.visible then return invalid
    if layer._picture <> invalid then return { layer: layer, draw: Hs2dDrawImageBand }
    if layer._sprites <> invalid then return Hs2dNewSpriteBand(renderer, layer)
    if layer._start < 0 or renderer._level._atlas.kinds.Count() = 0 then return invalid
    return { layer: layer, layers: [layer], color: Hs2dTileColor(layer), draw: Hs2dDrawTileBand } ' layers are top first
end function

function Hs2dFitsBand(layer as Object, band as Object) as Boolean
    other = band.layer
    if Hs2dTileColor(layer) <> band.color then return false
    return layer.offsetX = other.offsetX and layer.offsetY = other.offsetY and layer.parallaxX = other.parallaxX and layer.parallaxY = other.parallaxY
end function

function Hs2dTileColor(layer as Object) as Integer
    if layer._standIns <> invalid then return &hFFFFFFFF
    return layer._color
end function

sub Hs2dLayerToggled(layer as Object)
    area = layer._area
    reach = layer._reach
    for i = m._plans.Count() - 1 to 0 step -1
        plan = m._plans[i]
        band = plan.bandOf[layer.index]
        if band = invalid then
            drawn = area <> invalid or layer._picture <> invalid or layer._sprites <> invalid
            if drawn and layer.index >= plan.first and layer.index <= plan.last then Hs2dDropPlan(m, i)
        else if band.chunks <> invalid and area[2] >= area[0] then
            Hs2dSoil(band, area[0] + reach[0], area[1] + reach[1], area[2] + reach[2], area[3] + reach[3])
        end if
    end for
end sub

sub Hs2dCellChanged(layer as Object, x as Integer, y as Integer, old as Integer, kind as Integer)
    reach = m._reach
    for i = 0 to 3
        reach[i] = 0
    end for
    Hs2dIncludeOverhang(m._level, reach, old)
    Hs2dIncludeOverhang(m._level, reach, kind)
    for i = m._plans.Count() - 1 to 0 step -1
        band = m._plans[i].bandOf[layer.index]
        if band <> invalid and (band.color <> Hs2dTileColor(layer) or Hs2dOutgrown(band, m._level._extent)) then
            Hs2dDropPlan(m, i)
        else if band <> invalid and band.chunks <> invalid and layer.visible then
            Hs2dSoil(band, x + reach[0], y + reach[1], x + reach[2], y + reach[3])
        end if
    end for
end sub

function Hs2dOutgrown(band as Object, extent as Object) as Boolean
    return band.chunks <> invalid and band.columns + band.rows <> extent[2] - extent[0] + extent[3] - extent[1] + 2
end function

sub Hs2dDropPlan(renderer as Object, index as Integer)
    for each chunk in renderer._plans[index].chunks
        Hs2dEmptyChunk(renderer, chunk)
    end for
    renderer._plans.Delete(index)
end sub
