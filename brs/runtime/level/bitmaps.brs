' Adds an entry {bitmap} to held for each image. Levels, sheets and fonts share these entries, so an image is
' loaded only if none of them holds it yet. Returns "", or else why it could not, and then held is empty.
function Hs2dHoldBitmaps(images as Object, held as Object) as String
    if images.Count() = 0 then return ""
    host = images[0][IMAGE_HOST]
    if host <> invalid then
        problem = host.fetchImages(images)
        if problem <> "" then return problem
    end if
    loaded = Hs2dShared().bitmaps
    for each image in images
        path = image[IMAGE_PATH]
        if loaded[path] = invalid then
            if host = invalid then bitmap = Hs2dLoadBitmap(image) else bitmap = host.loadBitmap(image)
            if Hs2dIsText(bitmap) then
                Hs2dDropBitmaps(held)
                return bitmap
            end if
            loaded[path] = { path: path, bitmap: bitmap, users: 0 }
        end if
        entry = loaded[path]
        entry.users += 1
        held.Push(entry)
    end for
    return ""
end function

' Returns an image in the zip as a bitmap, or else the reason as text. A file's last bytes tell whether it is from this build.
function Hs2dLoadBitmap(image as Object) as Dynamic
    path = "pkg:/" + image[IMAGE_PATH]
    bytes = CreateObject("roByteArray")
    length = Len(image[IMAGE_ENDING]) \ 2
    if not bytes.ReadFile(path, image[IMAGE_BYTES] - length, length) then return path + " is missing or cannot be read"
    if UCase(bytes.ToHexString()) <> image[IMAGE_ENDING] then return path + " is cut short or stale: build the channel again"
    return Hs2dOr(Hs2dNewBitmap(path), path + " could not be loaded: texture memory may be full")
end function

' Empties held, and frees each bitmap that nothing else holds.
sub Hs2dDropBitmaps(held as Object)
    for each entry in held
        entry.users -= 1
        if entry.users = 0 then Hs2dShared().bitmaps.Delete(entry.path)
    end for
    held.Clear()
end sub
