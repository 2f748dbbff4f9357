' Makes a loader. Loaders share their tables and bitmaps, so a game may make as many as it likes.
' @returns Hs2dLoader
' @field loader.error as String: Why the last call failed.
function Hs2dLevelLoader() as Object
    return {
        error: ""
        load: Hs2dLoad
        loadData: Hs2dLoadData
        loadWorld: Hs2dLoadWorld
        loadSprite: Hs2dLoadSprite
        loadFont: Hs2dLoadFont
        loadSound: Hs2dLoadSound
        getBundles: Hs2dGetBundles
        getLevels: Hs2dGetLevels
        getAssetPath: Hs2dGetAssetPath
        prefetch: Hs2dPrefetch
    }
end function

' Returns a level that can be drawn, or invalid with the reason in m.error.
' @returns Hs2dLevel
function Hs2dLoad(bundleName as String, levelId as String) as Dynamic
    level = m.loadData(bundleName, levelId)
    if level = invalid then return invalid
    m.error = Hs2dHoldLevel(level)
    if m.error <> "" then return invalid
    return level
end function

' Returns a level without its bitmaps, for queries alone.
' @returns Hs2dLevel
function Hs2dLoadData(bundleName as String, levelId as String) as Dynamic
    directory = Hs2dOpenBundle(m, bundleName)
    if directory = invalid then return invalid
    index = 0
    for each id in directory.ids
        if id = levelId then exit for
        index += 1
    end for
    if index = directory.ids.Count() then
        Hs2dUnknownKey(m, bundleName, "level", levelId, Hs2dExampleOf("ids", directory.ids))
        return invalid
    end if
    if directory.host = invalid then stored = Hs2dReadLevel(m, directory, ParseJson(directory.rows[index])) else stored = directory.host.readLevel(m, levelId)
    if stored = invalid then return invalid
    return Hs2dNewLevel(bundleName, levelId, stored.header, stored.lines, stored.cells, stored.atlas)
end function

' Returns the {lines, header, cells, atlas} of a level in the zip, or invalid with the reason in loader.error.
function Hs2dReadLevel(loader as Object, directory as Object, entry as Object) as Dynamic
    text = Hs2dReadRecord(loader, directory.texts[entry[LEVEL_TEXT_FILE]], entry[LEVEL_TEXT_OFFSET], entry[LEVEL_TEXT_LENGTH], entry[LEVEL_STAMP])
    if text = invalid then return invalid
    cells = Hs2dReadRecord(loader, directory.cells[entry[LEVEL_CELLS_FILE]], entry[LEVEL_CELLS_OFFSET], entry[LEVEL_CELLS_LENGTH], entry[LEVEL_STAMP])
    if cells = invalid then return invalid

    lines = text.ToAsciiString().Split(Chr(10))
    header = Hs2dParse(lines[LINE_HEADER])
    if header = invalid then
        loader.error = "pkg:/" + directory.texts[entry[LEVEL_TEXT_FILE]] + " is damaged: build the channel again"
        return invalid
    end if
    return { lines: lines, header: header, cells: cells, atlas: Hs2dOpenAtlas(directory, entry[LEVEL_ATLAS]) }
end function

' Reads the bytes that follow a record's label, if that is the label that the tables expect.
function Hs2dReadRecord(loader as Object, file as String, offset as Integer, length as Integer, stamp as String) as Dynamic
    path = "pkg:/" + file
    label = "tilebake " + (FORMAT_VERSION).ToStr() + " " + stamp + Chr(10)
    found = CreateObject("roByteArray")
    body = CreateObject("roByteArray")
    if not found.ReadFile(path, offset, Len(label)) then
        loader.error = path + " is missing or cannot be read"
    else if found.Count() = Len(label) and found.ToAsciiString() <> label then
        loader.error = path + " is stale: it comes from another build than source/tilebake/tables.brs"
    else
        if length > 0 then body.ReadFile(path, offset + Len(label), length)
        if found.Count() + body.Count() = Len(label) + length then return body
        loader.error = path + " is cut short"
    end if
    return invalid
end function

' Returns the names of the channel's bundles.
function Hs2dGetBundles() as Object
    return Hs2dCopyOf(Hs2dShared().names)
end function

' Returns the ids of a bundle's levels.
function Hs2dGetLevels(bundleName as String) as Object
    directory = Hs2dOpenBundle(m, bundleName)
    if directory = invalid then return []
    return Hs2dCopyOf(directory.ids)
end function

' Returns an asset's path or URL, or "" with the reason in m.error. It takes a file property, whether or not that is a key.
function Hs2dGetAssetPath(bundleName as String, key as String) as String
    directory = Hs2dOpenBundle(m, bundleName)
    if directory = invalid then return ""
    if Left(key, 5) = "pkg:/" then return key
    if directory.host <> invalid then return directory.host.getAssetPath(m, key)
    if directory.assets = invalid then directory.assets = Hs2dReadTable(directory.numbers.assets)
    path = directory.assets[key]
    if Hs2dIsText(path) then return path
    Hs2dUnknownKey(m, bundleName, "asset", key, "")
    return ""
end function
