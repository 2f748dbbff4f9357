sub Hs2dAddLayers(level as Object)
    level.layers = []
    level._layerNames = []
    level._layersByName = Hs2dNewMap()
    level.getLayer = Hs2dGetLayer
    level.setLayerVisible = Hs2dSetLayerVisible
    level.setLayerOffset = Hs2dSetLayerOffset
    level.setLayerParallax = Hs2dSetLayerParallax
    level.setParallaxOrigin = Hs2dSetParallaxOrigin
    level._moves = 0 ' how often a layer has been moved
    start = 0
    for each stored in level._header.layers
        layer = {
            index: level.layers.Count()
            type: "tilelayer"
            class: ""
            properties: Hs2dNewMap()
            groups: []
            visible: true
            opacity: 1
            tint: WHITE
            offsetX: 0
            offsetY: 0
            parallaxX: 1
            parallaxY: 1
            repeatX: false
            repeatY: false
            _key: level._key
            _groups: level._nothing
            _color: WHITE ' tint and opacity together
            _filled: ""
            _edits: 0 ' how often its decals have changed
            _spriteReach: 0 ' how far from its objects their sprites may be drawn
            _rankings: 0
            _start: -1 ' where a tile layer's cells begin
            _high: 0 ' how far from a cell its high byte lies, if it has one
            _hasOwnCells: false ' they are not the size of the level's, so they answer queries but are not drawn
            _drawnBelow: false ' the layer just below holds this one's picture
        }
        layer.Append(stored)
        for each index in layer._groups
            layer.groups.Push(level._header.groups[index])
        end for
        if layer.type = "tilelayer" then
            Hs2dSizeLayer(level, layer)
            layer._start = start
            layer._palette = [-1]
            Hs2dAppendRuns(layer._palette, stored._placed)
            if layer._palette.Count() > 256 then layer._high = layer.width * layer.height
            start += layer.width * layer.height + layer._high
            if layer._area = invalid then layer._area = [0, 0, layer.width - 1, layer.height - 1]
            if layer._reach = invalid then layer._reach = [0, 0, 0, 0]
            if stored._tinted <> invalid then layer._tinted = Hs2dByKind(stored._tinted)
        end if
        level.layers.Push(layer)
        level._layerNames.Push(layer.name)
        level._layersByName[layer.name] = layer
    end for
end sub

' Gives a tile layer the level's grid, unless its record has one of its own.
sub Hs2dSizeLayer(level as Object, layer as Object)
    if not layer._hasOwnCells then layer.Append({ "width": level.width, "height": level.height, "tileWidth": level.tileWidth, "tileHeight": level.tileHeight })
    if level._lattice = invalid then ' the last cells may reach past the level's edge
        layer._widthPx = layer.width * layer.tileWidth
        layer._heightPx = layer.height * layer.tileHeight
    else
        layer._widthPx = level.widthPx
        layer._heightPx = level.heightPx
    end if
end sub

' Returns the layer that draws a layer's tiles, which is usually that layer itself.
function Hs2dPictureLayer(level as Object, layer as Object) as Object
    if layer._drawnBelow then return level.layers[layer.index - 1]
    return layer
end function

' Takes a layer's name or its handle, which may be from an earlier load of the level. Returns the layer, or invalid.
inline function Hs2dLayerOf(level as Object, layerId as Dynamic) as Dynamic
    layer = layerId
    given = type(layerId)
    if given = "String" or given = "roString" then layer = level._layersByName[layerId]
    if type(layer) = "roAssociativeArray" and layer._key = level._key then layer = level.layers[layer.index] else layer = invalid
    return layer
end function

' Returns the layer of this name, or invalid with the reason in m.error. Any method takes it in place of the name.
' @returns Hs2dLayer
' @field layer.name as String: The layer's name.
' @field layer.id as Integer: The layer's id in the editor.
' @field layer.index as Integer: The layer's place in level.layers.
' @field layer.type as String: "tilelayer", "objectgroup" or "imagelayer".
' @field layer.class as String: The layer's class.
' @field layer.properties as Object: The layer's custom properties.
' @field layer.groups as Object: The groups that the layer is in, outermost first, each as {name, class, properties}.
' @field layer.width, layer.height as Integer: A tile layer's size in cells.
' @field layer.tileWidth, layer.tileHeight as Integer: The size of a tile layer's cells in pixels.
' @field layer.visible as Boolean: Whether the layer is drawn. Change it with level.setLayerVisible.
' @field layer.opacity as Float: From 0, unseen, to 1.
' @field layer.tint as Integer: The colour that the layer is multiplied by, as &hRRGGBBAA.
' @field layer.offsetX, layer.offsetY as Float: The layer's offset in pixels. Change it with level.setLayerOffset.
' @field layer.parallaxX, layer.parallaxY as Float: The layer's parallax factor. Change it with level.setLayerParallax.
' @field layer.repeatX, layer.repeatY as Boolean: Whether an image layer repeats along this axis.
function Hs2dGetLayer(layerId as Dynamic) as Dynamic
    layer = Hs2dLayerOf(m, layerId)
    if layer <> invalid then
        m.error = ""
    else if type(layerId) = "roAssociativeArray" then
        m.error = "that is not a layer of level " + Hs2dQuoted(m.id) + ": get each level's handles from its own getLayer"
    else
        if Hs2dIsText(layerId) then name = Hs2dQuoted(layerId) else name = "(" + type(layerId) + ")"
        m.error = "level " + Hs2dQuoted(m.id) + " has no layer " + name + "; it has: " + m._layerNames.Join(", ")
    end if
    return layer
end function

' As getLayer, for a call that needs the layer: one that is not there is a mistake.
function Hs2dNeedLayer(level as Object, layerId as Dynamic) as Dynamic
    layer = level.getLayer(layerId)
    if layer = invalid then Hs2dMistake(level, level.error)
    return layer
end function

function Hs2dTileLayer(level as Object, layerId as Dynamic) as Dynamic
    layer = Hs2dNeedLayer(level, layerId)
    if layer = invalid or layer._start >= 0 then return layer
    Hs2dMistake(level, "layer " + Hs2dQuoted(layer.name) + " is not a tile layer")
    return invalid
end function

' Hides or shows a layer. Queries still answer for a hidden layer.
function Hs2dSetLayerVisible(layerId as Dynamic, visible as Boolean) as Boolean
    layer = Hs2dNeedLayer(m, layerId)
    if layer = invalid then return false
    if layer._drawnBelow then m.setLayerVisible(Hs2dPictureLayer(m, layer), visible)
    if layer.visible <> visible then
        layer.visible = visible
        for each renderer in m._renderers
            renderer._layerToggled(layer)
        end for
    end if
    return true
end function
