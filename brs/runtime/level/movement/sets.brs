' A layer set is the layers that a game passes to moveBox or castRay, in its order. The level makes each set once.
' A layer is still until the game moves it, or moves or adds one of its objects. From then on it is restless.
' What blocks on a set's still layers is worked out once (survey.brs), but restless ones are searched in every move.

sub Hs2dAddLayerSet(level as Object, layers as Object)
    set = {
        number: level._sets.Count()
        layers: layers
        has: [] ' true at the index of each of its layers
        wider: [] ' at a layer's index, the set that has that layer after these
    }
    for each layer in layers
        set.has[layer.index] = true
        if layer._start >= 0 and layer._pieces = invalid then Hs2dPrepareLayer(level, layer)
    end for
    Hs2dDivideLayers(level, set)
    level._sets.Push(set)
end sub

sub Hs2dDivideLayers(level as Object, set as Object)
    set.restless = []
    set.aligned = [] ' the still tile layers whose cells are those of the grid
    set.loose = [] ' the still layers that can block in any other way, or whose shapes stick out of their cells
    set.grid = invalid ' the layer whose cells the survey goes by
    set.survey = invalid
    canSurvey = level._lattice = invalid and set.layers.Count() <= MARKS_PER_BARRIER
    for each layer in set.layers
        if layer._isRestless then
            set.restless.Push(layer)
        else if canSurvey then
            if set.grid = invalid and layer._start >= 0 then set.grid = layer
            isAligned = layer._start >= 0 and Hs2dIsAligned(layer, set.grid)
            if isAligned then set.aligned.Push(layer)
            if not isAligned or Hs2dOverhangOf(layer) > 0 then set.loose.Push(layer)
        end if
    end for
end sub

inline function Hs2dIsAligned(layer as Object, other as Object) as Boolean
    return layer.offsetX = other.offsetX and layer.offsetY = other.offsetY and layer.tileWidth = other.tileWidth and layer.tileHeight = other.tileHeight
end function

inline function Hs2dOverhangOf(layer as Object) as Double
    return layer._solidReach[X0] + layer._solidReach[Y0] + layer._solidReach[X1] + layer._solidReach[Y1]
end function

' Call this once a layer has become restless, or its shapes stick out further.
sub Hs2dDivideSets(level as Object, layer as Object)
    for each set in level._sets
        if set.has[layer.index] <> invalid then Hs2dDivideLayers(level, set)
    end for
end sub

sub Hs2dMakeRestless(level as Object, layer as Object)
    layer._isRestless = true
    Hs2dDivideSets(level, layer)
end sub

' Takes a layer's name or handle, or an array of them. Those that are not there are reported, and stop nothing.
inline function Hs2dLayerSetOf(level as Object, layerIds as Dynamic) as Object
    level.error = ""
    if level._mover = invalid then Hs2dPrepareMoves(level)
    set = level._sets[0] ' which is empty
    if type(layerIds) = "roArray" then
        for i = 0 to layerIds.Count() - 1 ' by index, since the game may be looping over them
            set = Hs2dWiderSet(level, set, layerIds[i])
        end for
    else
        set = Hs2dWiderSet(level, set, layerIds)
    end if
    return set
end function

inline function Hs2dWiderSet(level as Object, set as Object, layerId as Dynamic) as Object
    layer = Hs2dLayerOf(level, layerId)
    if layer = invalid then wider = invalid else wider = set.wider[layer.index]
    if wider = invalid then wider = Hs2dWidenSet(level, set, layerId)
    return wider
end function

function Hs2dWidenSet(level as Object, set as Object, layerId as Dynamic) as Object
    layer = Hs2dNeedLayer(level, layerId)
    if layer = invalid then return set
    layers = Hs2dCopyOf(set.layers)
    layers.Push(layer)
    Hs2dAddLayerSet(level, layers)
    set.wider[layer.index] = level._sets.Peek()
    return set.wider[layer.index]
end function
