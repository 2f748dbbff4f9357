const KIND_NOT_FOUND = -2 ' not NO_KIND, so that setTileKind does not take a failed search for an empty cell

' A kind's entry in the atlas holds its flags, and above them the index of its traits.
sub Hs2dAddKinds(level as Object)
    level.getTileProperties = Hs2dGetTileProperties
    level.getTileClass = Hs2dGetTileClass
    level.getTileBox = Hs2dGetTileBox
    level.getTileAnimation = Hs2dGetTileAnimation
    level.getTileset = Hs2dGetTileset
    level.getTileSource = Hs2dGetTileSource
    level.isTileKindSolid = Hs2dIsTileKindSolid
    level.findKind = Hs2dFindKind
    level.findKindInTileset = Hs2dFindKindInTileset
    level.findTileset = Hs2dFindTileset

    level._ownCell = { x: 0, y: 0, width: level.tileWidth, height: level.tileHeight }
    level.tilesets = []
    level._tilesetsByName = Hs2dNewMap()
    level._kindsByName = Hs2dNewMap()
    for each index in level._header.tilesets
        level.tilesets.Push(level._atlas.tilesets[index])
    end for
    for i = level.tilesets.Count() - 1 to 0 step -1 ' so that the first of a name wins
        tileset = level.tilesets[i]
        level._tilesetsByName[tileset.name] = tileset
        for each name in tileset._names
            level._kindsByName[name] = tileset._names[name]
        end for
    end for
end sub

' Returns a kind's row of traits, or invalid if there is no such kind.
function Hs2dTraits(level as Object, kind as Integer) as Dynamic
    atlas = level._atlas
    if kind < 0 or kind >= atlas.kinds.Count() then return invalid
    return atlas.traits[atlas.kinds[kind] >> KIND_FLAG_BITS]
end function

function Hs2dFlags(level as Object, kind as Integer) as Integer
    if kind < 0 then return 0
    entry = level._atlas.kinds[kind]
    if entry = invalid then return 0
    return entry
end function

' Returns a kind's custom properties.
function Hs2dGetTileProperties(kind as Integer) as Object
    traits = Hs2dTraits(m, kind)
    if traits = invalid then return m._noProperties
    return traits[TRAITS_PROPERTIES]
end function

' Returns a kind's class, or "".
function Hs2dGetTileClass(kind as Integer) as String
    traits = Hs2dTraits(m, kind)
    if traits = invalid then return ""
    return traits[TRAITS_CLASS]
end function

' Returns a kind's whole tile as {x, y, width, height}, from the top-left corner of its cell.
function Hs2dGetTileBox(kind as Integer) as Dynamic
    traits = Hs2dTraits(m, kind)
    if traits = invalid then return invalid
    if traits[TRAITS_BOX] = invalid then return m._ownCell
    return traits[TRAITS_BOX]
end function

' Returns a kind's tileset as {name, class, properties}, or invalid.
function Hs2dGetTileset(kind as Integer) as Dynamic
    traits = Hs2dTraits(m, kind)
    if traits = invalid or traits[TRAITS_TILESET] < 0 then return invalid
    return m._atlas.tilesets[traits[TRAITS_TILESET]]
end function

' Returns a kind's frames as {tileKind, durationMs}. A still tile has none.
function Hs2dGetTileAnimation(kind as Integer) as Object
    atlas = m._atlas
    if kind < 0 or atlas.animations[kind] = invalid then return m._nothing
    if atlas.frameLists[kind] = invalid then
        stored = atlas.animations[kind]
        frames = []
        for i = 0 to stored.Count() - 1 step 2
            frames.Push({ "tileKind": stored[i], "durationMs": stored[i + 1] })
        end for
        Hs2dPad(atlas.frameLists, kind)
        atlas.frameLists[kind] = frames
    end if
    return atlas.frameLists[kind]
end function

' Returns whether a kind is solid.
function Hs2dIsTileKindSolid(kind as Integer) as Boolean
    return (Hs2dFlags(m, kind) and m._solidFlag) <> 0
end function

' Returns the kind whose "name" property this is, or -2 with the reason in m.error.
function Hs2dFindKind(name as String) as Integer
    m.error = ""
    kind = m._kindsByName[name]
    if Hs2dIsInteger(kind) then return kind
    m.error = "no tile in the tilesets of level " + Hs2dQuoted(m.id) + " has the name " + Hs2dQuoted(name)
    return KIND_NOT_FOUND
end function

' Returns the tileset of this name as {name, class, properties}, or invalid.
function Hs2dFindTileset(name as String) as Dynamic
    m.error = ""
    tileset = m._tilesetsByName[name]
    if type(tileset) = "roAssociativeArray" then return tileset
    m.error = "level " + Hs2dQuoted(m.id) + " has no tileset " + Hs2dQuoted(name)
    return invalid
end function

function Hs2dStripped(what as String) as String
    return what + " is not in this level's atlas, which holds only placed and named tiles: list it under atlas.keep in tilebake.json"
end function
