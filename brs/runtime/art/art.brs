' Returns the record of a sprite sheet or a font, or invalid with the reason in loader.error. All who hold
' a record share it. Its bitmaps are those of its pages, as {bitmap}; anything else may be added to it.
function Hs2dHoldArt(loader as Object, bundleName as String, section as String, key as String) as Dynamic
    directory = Hs2dOpenBundle(loader, bundleName)
    if directory = invalid then return invalid
    shared = Hs2dShared()
    if shared.art = invalid then shared.art = Hs2dNewMap()
    name = bundleName + Chr(10) + section + Chr(10) + key
    record = shared.art[name]
    if record = invalid then
        if directory.host = invalid then record = Hs2dReadArt(loader, directory, section, key) else record = directory.host.readArt(loader, section, key)
        if record = invalid then return invalid
        record.Append({ sharedAs: name, users: 0, bitmaps: [], drawn: false })
        loader.error = Hs2dHoldBitmaps(record.pages, record.bitmaps)
        if loader.error <> "" then return invalid
        shared.art[name] = record
    end if
    record.users += 1
    return record
end function

' Reads a record from the zip. Returns invalid with the reason in loader.error.
function Hs2dReadArt(loader as Object, directory as Object, section as String, key as String) as Dynamic
    if directory.art = invalid and directory.numbers.art <> invalid then directory.art = Hs2dReadTable(directory.numbers.art)
    if directory.art = invalid then entries = {} else entries = Hs2dOr(directory.art[section], {})
    entry = entries[key]
    if type(entry) <> "roArray" then
        Hs2dUnknownKey(loader, directory.numbers.name, section, key, Hs2dExampleOf("keys", entries))
        return invalid
    end if
    file = directory.art.files[entry[KEYED_FILE]]
    text = Hs2dReadRecord(loader, file, entry[KEYED_OFFSET], entry[KEYED_LENGTH], entry[KEYED_STAMP])
    if text = invalid then return invalid
    record = Hs2dParse(text.ToAsciiString())
    if record = invalid then loader.error = "pkg:/" + file + " is damaged: build the channel again"
    return record
end function

' Lets go of a record. The last to do so frees its bitmaps and all that was added to it.
sub Hs2dDropArt(record as Object)
    record.users -= 1
    if record.users = 0 then
        if record.drawn then Hs2dRetire(Hs2dCopyOf(record.bitmaps))
        Hs2dDropBitmaps(record.bitmaps)
        Hs2dShared().art.Delete(record.sharedAs)
        record.Clear()
    end if
end sub
