' A Roku queues its draws until SwapBuffers, and one whose source is freed before then may draw nothing. So a bitmap that
' may have been drawn in this frame is retired, not freed. The runtime cannot see SwapBuffers: it counts the frames
' that renderers begin. A game may have no renderer, so a bitmap that has waited this long is freed too.
const RETIRED_MS = 500

' Keeps a value, and so the bitmaps in it, until this frame has been shown.
sub Hs2dRetire(value as Object)
    shared = Hs2dShared()
    retired = shared.retired
    while retired.Count() > 0 and retired[0].age.TotalMilliseconds() > RETIRED_MS
        retired.Shift()
    end while
    ' In a split screen, each of the other renderers may yet begin this same frame.
    retired.Push({ value: value, lastFrame: shared.frames + Hs2dMax(shared.renderers, 1), age: CreateObject("roTimespan") })
end sub

' Counts a frame that a renderer has begun, and frees what was retired in earlier ones.
sub Hs2dFreeRetired(shared as Object)
    shared.frames += 1
    while shared.retired.Count() > 0 and shared.retired[0].lastFrame < shared.frames
        shared.retired.Shift()
    end while
end sub

' Returns a bitmap, given a path or a size, or invalid. If texture memory is full, the retired bitmaps make room at once.
function Hs2dNewBitmap(pathOrSize as Dynamic) as Dynamic
    bitmap = CreateObject("roBitmap", pathOrSize)
    if bitmap <> invalid or Hs2dShared().retired.Count() = 0 then return bitmap
    Hs2dShared().retired.Clear()
    return CreateObject("roBitmap", pathOrSize)
end function
