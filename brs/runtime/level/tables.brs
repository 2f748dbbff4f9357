' Returns what all loaders of this thread share.
function Hs2dShared() as Object
    globals = GetGlobalAA()
    if globals.hs2dShared = invalid then
        generated = Hs2dTables()
        shared = {
            version: generated.version
            tables: generated.tables
            names: []
            bundles: Hs2dNewMap()
            bitmaps: Hs2dNewMap()
            mistakes: Hs2dNewMap()
            retired: []
            renderers: 0 ' how many are in use
            renderersMade: 0
            frames: 0 ' how many those have begun, all together
            padding: Hs2dRepeated("null", PADDING)
        }
        globals.hs2dShared = shared
        if shared.version = FORMAT_VERSION then
            for each entry in Hs2dReadTable(shared.tables.Count() - 1)
                shared.names.Push(entry.name)
                shared.bundles[entry.name] = { numbers: entry, atlases: [] }
            end for
        end if
    end if
    return globals.hs2dShared
end function

function Hs2dReadTable(number as Integer) as Object
    text = ""
    parts = Hs2dShared().tables[number]
    for i = 0 to parts.Count() - 1
        text += parts[i]()
    end for
    return Hs2dParse(text)
end function

' Returns a bundle's directory, or invalid with the reason in loader.error.
function Hs2dOpenBundle(loader as Object, name as String) as Dynamic
    shared = Hs2dShared()
    directory = shared.bundles[name]
    loader.error = ""
    if shared.version <> FORMAT_VERSION then
        loader.error = "source/tilebake/tables.brs has format version " + shared.version.ToStr() + ", but this runtime reads version " + (FORMAT_VERSION).ToStr() + ": build the channel again"
        return invalid
    else if type(directory) <> "roAssociativeArray" then
        Hs2dMistake(loader, "there is no bundle " + Hs2dQuoted(name) + "; this channel has: " + shared.names.Join(", "))
        return invalid
    end if
    if directory.ids = invalid then
        directory.Append(Hs2dReadTable(directory.numbers.levels))
        Hs2dAddHost(directory)
    end if
    return directory
end function

' Returns the tables of a bundle's atlas, or empty ones for -1.
function Hs2dOpenAtlas(directory as Object, index as Integer) as Object
    if index < 0 then return Hs2dNewAtlas({})
    if directory.atlases[index] = invalid then directory.atlases[index] = Hs2dNewAtlas(Hs2dReadTable(directory.numbers.atlases[index]))
    return directory.atlases[index]
end function

function Hs2dNewAtlas(table as Object) as Object
    atlas = { pages: [], cell: [1, 1], kinds: [], animations: [], overhangs: [], pieces: [], tilesets: [], shapeReach: -1, frameLists: [], sources: [] }
    atlas.Append(table)
    atlas.animations = Hs2dByKind(atlas.animations)
    atlas.overhangs = Hs2dByKind(atlas.overhangs)
    atlas.pieces = Hs2dByKind(atlas.pieces)
    return atlas
end function
