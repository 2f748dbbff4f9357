' Looks each string up wherever a user's text can be, and prints what it finds there as hex.
sub EchoStrings(encoded)
    loader = Hs2dLevelLoader()
    bundleName = FromHex(encoded.Peek())
    level = loader.loadData(bundleName, "all")
    for each hex in encoded
        text = FromHex(hex)
        kind = level.findKind(text)
        found = []
        for each value in [
                level.getTileProperties(kind)[text]
                level.getTileClass(level.findKindInTileset(text, 0))
                level.getTileset(kind).properties[text]
                level.getObjects(text)[0].name
                level.findObjectByName(text).type
                level.getObjectsByType(text)[0].properties[text]
                level.getLayer(text).name
                loader.loadData(bundleName, text).class
                Mid(loader.getAssetPath(bundleName, text), Len("pkg:/") + 1)
            ]
            found.Push(ToHex(value))
        end for
        found.Push(level.properties[text].ToStr())
        print FormatJson(found)
    end for
end sub

function FromHex(hex)
    bytes = CreateObject("roByteArray")
    bytes.FromHexString(hex)
    return bytes.ToAsciiString()
end function

' Text goes out as hex, since the engine's FormatJson escapes nothing.
function ToHex(text)
    bytes = CreateObject("roByteArray")
    bytes.FromAsciiString(text)
    return bytes.ToHexString()
end function
