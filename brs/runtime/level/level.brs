' Makes a level from its record. Members that start with "_" are the runtime's own.
function Hs2dNewLevel(header as Object, lines as Object, cells as Object, atlas as Object) as Object
    size = header.size
    level = {
        width: size[0]
        height: size[1]
        tileWidth: size[2]
        tileHeight: size[3]
        widthPx: size[0] * size[2]
        heightPx: size[1] * size[3]
        originX: header.origin[0]
        originY: header.origin[1]
        backgroundColor: header.background
        declaresSolid: header.declaresSolid
        class: header.class
        properties: header.properties
        error: ""

        _header: header
        _lines: lines
        _extent: header.extent ' the chunks that can have something in them
        _cells: cells
        _atlas: atlas
        _solidFlag: 1 ' "can be placed": when no tile declares itself solid, all are
        _noProperties: Hs2dNewMap()
        _nothing: []
        _bitmaps: []
        _renderers: []
        _drawable: false

        unload: Hs2dUnload
    }
    if header.declaresSolid then level._solidFlag = 2
    Hs2dAddLayers(level)
    Hs2dAddKinds(level)
    Hs2dAddCells(level)
    Hs2dAddObjects(level)
    Hs2dAddEntities(level)
    Hs2dAddCollision(level)
    return level
end function
