' Draws a level that is zoomed out. A renderer of the whole view would not fit in texture memory. So the level is cut
' into parts of 1280x720, and each part is drawn once and kept as a small bitmap. Its tiles do not animate.
sub Hs2dViewerDrawOverview(viewer as Object, subject as Object, x as Integer, y as Integer)
    zoom = viewer.zoom
    left = Int(x * zoom)
    top = Int(y * zoom)
    width = Int(1280 * zoom)
    height = Int(720 * zoom)
    viewer.screen.Clear(&h000000FF)
    inView = {}
    mayDraw = true ' one new part in each frame, since a bitmap that was drawn from must not change before the swap
    for row = Hs2dMax(y, 0) \ 720 to (Hs2dMin(y + viewer.height, subject.height) - 1) \ 720
        for column = Hs2dMax(x, 0) \ 1280 to (Hs2dMin(x + viewer.width, subject.width) - 1) \ 1280
            name = column.ToStr() + " " + row.ToStr()
            part = subject.parts[name]
            if part = invalid and mayDraw then
                part = Hs2dViewerDrawPart(subject, column * 1280, row * 720, zoom)
                mayDraw = false
            end if
            if part <> invalid then
                viewer.screen.DrawObject(column * width - left, row * height - top, part)
                inView[name] = part
            end if
        end for
    end for
    subject.parts = inView
end sub

' Returns invalid if texture memory is full.
function Hs2dViewerDrawPart(subject as Object, x as Integer, y as Integer, zoom as Float) as Dynamic
    part = CreateObject("roBitmap", { width: Int(1280 * zoom), height: Int(720 * zoom) })
    if part = invalid then return invalid
    subject.renderer.draw(subject.picture, x, y)
    subject.picture.Finish()
    whole = CreateObject("roRegion", subject.picture, 0, 0, 1280, 720)
    whole.SetScaleMode(1) ' smooth
    part.DrawScaledObject(0, 0, zoom, zoom, whole)
    part.Finish()
    return part
end function
