' Returns a copy of a bitmap from right to left, or invalid if there is no room for one. Roku documents no
' way to draw mirrored, so this copies a column at a time.
function Hs2dMirrored(bitmap as Object) as Dynamic
    width = bitmap.GetWidth()
    height = bitmap.GetHeight()
    mirror = Hs2dNewBitmap({ width: width, height: height, AlphaEnable: false })
    if mirror = invalid then return invalid
    mirror.Clear(0)
    column = CreateObject("roRegion", bitmap, 0, 0, 1, height)
    for x = width - 1 to 0 step -1
        mirror.DrawObject(x, 0, column)
        if x > 0 then column.Offset(1, 0, 0, 0)
    end for
    mirror.Finish()
    return mirror
end function
