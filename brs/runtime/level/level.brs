' Makes a level from its record. Members that start with "_" are the runtime's own.
function Hs2dNewLevel(bundleName as String, id as String, header as Object, lines as Object, cells as Object, atlas as Object) as Object
    level = {
        bundle: bundleName
        id: id
        backgroundColor: header.background
        declaresSolid: header.declaresSolid
        class: header.class
        properties: header.properties
        error: ""

        _key: bundleName + "/" + id + "#"
        _header: header
        _lines: lines
        _extent: header.extent ' the chunks that can have something in them
        _cells: cells
        _atlas: atlas
        _solidFlag: KIND_PLACEABLE ' when no tile declares itself solid, all are
        _noProperties: Hs2dNewMap()
        _nothing: []
        _bitmaps: [] ' first those of its pictures
        _pages: [] ' by their number in the atlas
        _regions: [] ' by kind
        _unmirrored: [] ' strips that mirrored tiles were copied from, since a Roku may do those copies later
        _ownKinds: []
        _renderers: []
        _drawable: false

        unload: Hs2dUnload
    }
    if header.declaresSolid then level._solidFlag = KIND_SOLID
    Hs2dAddGrid(level, header.grid)
    Hs2dAddLayers(level)
    Hs2dAddKinds(level)
    Hs2dAddCells(level)
    Hs2dAddObjects(level)
    Hs2dAddEntities(level)
    Hs2dAddPlacement(level)
    Hs2dAddCollision(level)
    return level
end function

' Loads all that a level draws from. Returns "", or why it could not, having then let go of it all.
function Hs2dHoldLevel(level as Object) as String
    problem = Hs2dHoldBitmaps(level._header.images, level._bitmaps)
    if problem = "" then problem = Hs2dHoldOwnTiles(level)
    level._drawable = true
    if problem <> "" then level.unload()
    return problem
end function

sub Hs2dUnload()
    while m._renderers.Count() > 0
        m._renderers[0].release()
    end while
    Hs2dDropBitmaps(m._bitmaps)
    m._pages = []
    m._regions = []
    m._unmirrored = []
    m._drawable = false
end sub
