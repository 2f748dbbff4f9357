' Makes a level from its record. Members that start with "_" are the runtime's own.
' @field level.bundle, level.id as String: Which level this is.
' @field level.class as String: The map's class.
' @field level.properties as Object: The map's custom properties.
' @field level.width, level.height as Integer: The level's size in cells.
' @field level.tileWidth, level.tileHeight as Integer: The size of a cell in pixels.
' @field level.widthPx, level.heightPx as Integer: The level's size in pixels.
' @field level.originX, level.originY as Integer: Where the level's corner lay in the editor, in pixels.
' @field level.originColumn, level.originRow as Integer: The editor's column and row of the level's cell 0, 0.
' @field level.orientation as String: "orthogonal", "isometric", "staggered", "hexagonal" or "oblique".
' @field level.cellOutline as Object: A cell's corners as {x, y} from its centre, clockwise.
' @field level.backgroundColor as Integer: The map's background as &hRRGGBBAA, or 0.
' @field level.layers as Object: The layers, bottom first.
' @field level.tilesets as Object: The tilesets, each as {name, class, properties}.
' @field level.declaresSolid as Boolean: Whether any tile has a "solid" property. If none has, every tile is solid.
' @field level.error as String: Why the last call failed.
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

' Frees the level's renderers, and each bitmap that no other level uses. Call it before you drop a level.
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
