' Loads those of a level's bitmaps that no other level holds. Returns "", or why it could not.
function Hs2dHoldBitmaps(level as Object) as String
    loaded = Hs2dShared().bitmaps
    images = []
    images.Append(level._atlas.pages)
    images.Append(level._header.images)
    for each image in images
        path = "pkg:/" + image[0]
        if loaded[path] = invalid then
            problem = Hs2dCheckImage(path, image[1], image[2])
            if problem = "" then
                bitmap = CreateObject("roBitmap", path)
                if bitmap = invalid then problem = " could not be loaded: texture memory may be full"
                if bitmap <> invalid then loaded[path] = { path: path, bitmap: bitmap, users: 0 }
            end if
            if problem <> "" then
                level.unload()
                return path + problem
            end if
        end if
        held = loaded[path]
        held.users += 1
        level._bitmaps.Push(held)
    end for
    level._drawable = true
    return ""
end function

' Compares the end of a file with what the compiler wrote there.
function Hs2dCheckImage(path as String, size as Integer, ending as String) as String
    bytes = CreateObject("roByteArray")
    length = Len(ending) \ 2
    if not bytes.ReadFile(path, size - length, length) then return " is missing or cannot be read"
    if UCase(bytes.ToHexString()) <> ending then return " is cut short or stale: build the channel again"
    return ""
end function

' Frees the level's renderers, and each bitmap that no other level holds.
sub Hs2dUnload()
    while m._renderers.Count() > 0
        renderer = m._renderers[0]
        renderer.release()
    end while
    loaded = Hs2dShared().bitmaps
    for each held in m._bitmaps
        held.users -= 1
        if held.users = 0 then
            held.bitmap = invalid
            loaded.Delete(held.path)
        end if
    end for
    m._bitmaps.Clear()
    m._drawable = false
end sub
