' Returns the tile that the artist placed, or invalid if there is no such kind.
function Hs2dGetTileSource(kind as Integer) as Dynamic
    tileset = m.getTileset(kind)
    if tileset = invalid then return invalid
    sources = m._atlas.sources
    if sources[kind] = invalid then
        if tileset._codes = invalid then Hs2dReadSources(tileset)
        code = tileset._codes[kind - tileset._first]
        Hs2dPad(sources, kind)
        sources[kind] = {
            "tileset": tileset.name
            "id": code \ SOURCE_ID_UNIT
            "flipH": (code and SOURCE_FLIP_H) <> 0
            "flipV": (code and SOURCE_FLIP_V) <> 0
            "flipD": (code and SOURCE_FLIP_D) <> 0
        }
    end if
    return sources[kind]
end function

' Returns the kind that a source tile became, or -2 with the reason in m.error.
function Hs2dFindKindInTileset(tilesetName as String, tileId as Integer) as Integer
    tileset = m.findTileset(tilesetName)
    if tileset <> invalid then
        if tileset._codes = invalid then Hs2dReadSources(tileset)
        kind = tileset._kinds[tileId.ToStr()]
        if kind <> invalid then return kind
    end if
    m.error = Hs2dStripped("tile " + tileId.ToStr() + " of tileset " + Hs2dQuoted(tilesetName))
    return KIND_NOT_FOUND
end function

' Few games ask for a tile's source, so a tileset's list of them stays JSON text until one does. The list
' has a number for each kind, which is how its code differs from the last: 0 for a kind of another tileset.
sub Hs2dReadSources(tileset as Object)
    codes = []
    kinds = {}
    code = -1
    kind = tileset._first
    for each change in ParseJson(tileset._sources)
        code += change
        codes.Push(code)
        if change <> 0 and code mod SOURCE_ID_UNIT = 0 then kinds[(code \ SOURCE_ID_UNIT).ToStr()] = kind
        kind += 1
    end for
    tileset._codes = codes
    tileset._kinds = kinds
end sub
