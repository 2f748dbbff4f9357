' What the overlay shows of a layer, in the order in which the menu offers it.
const MARKS_NONE = 0
const MARKS_OBJECTS = 1 ' its objects, or its tiles' shapes
const MARKS_SOLIDS = 2 ' its cells or its objects, as solids

' Opens a level as a subject. Each layer gains a field, marks.
function Hs2dViewerLevel(viewer as Object, entry as Object) as Dynamic
    level = viewer.loader.load(entry.bundle, entry.key)
    if level = invalid then return invalid
    viewer.loaded.Push(level)
    for each index in Hs2dOr(entry.solids, [])
        level.layers[index].marks = MARKS_SOLIDS
    end for
    for each layer in level.layers
        shown = viewer.view.shown["_" + layer.name]
        if shown <> invalid then level.setLayerVisible(layer, shown)
        if layer.marks = invalid then layer.marks = MARKS_OBJECTS
        marks = viewer.view.marks["_" + layer.name]
        if marks <> invalid and layer.type <> "imagelayer" then layer.marks = marks
    end for

    ' The whole level, as large as it fits. Failing that, twice the size if it then scrolls only one way.
    across = 1280 \ Hs2dMax(level.widthPx, 1)
    down = 720 \ Hs2dMax(level.heightPx, 1)
    zoom = Hs2dMin(Hs2dMin(across, down), 8)
    if zoom < 2 then zoom = Hs2dMax(1, Hs2dMin(Hs2dMax(across, down), 2))
    return {
        level: level
        width: level.widthPx
        height: level.heightPx
        zoom: zoom
        layOut: Hs2dViewerLayOutLevel
        draw: Hs2dViewerDrawLevel
        restart: sub()
            m.renderer.setTime(0)
        end sub
    }
end function

sub Hs2dViewerLayOutLevel(viewer as Object)
    if m.renderer <> invalid then m.renderer.release()
    m.Append({ picture: invalid, labels: invalid, parts: {} })
    if viewer.zoom <> 1 then m.picture = CreateObject("roBitmap", { width: Hs2dMin(viewer.width, 1280), height: Hs2dMin(viewer.height, 720) })
    if m.picture = invalid then viewer.Append({ zoom: 1, width: 1280, height: 720 }) ' texture memory may be full
    ' Zoomed out, each part of the level has its own camera, so parallax would tear the picture.
    for each layer in m.level.layers
        if layer.ownParallax = invalid then layer.ownParallax = [layer.parallaxX, layer.parallaxY]
        parallax = layer.ownParallax
        if viewer.zoom < 1 then parallax = [1, 1]
        if parallax[0] <> layer.parallaxX or parallax[1] <> layer.parallaxY then m.level.setLayerParallax(layer, parallax[0], parallax[1])
    end for
    m.renderer = Hs2dLevelRenderer(m.level, Hs2dMin(viewer.width, 1280), Hs2dMin(viewer.height, 720))
end sub

sub Hs2dViewerDrawLevel(viewer as Object, elapsedMs as Integer)
    screen = viewer.screen
    x = Hs2dViewerOrigin(viewer.view.x, viewer.width, m.width)
    y = Hs2dViewerOrigin(viewer.view.y, viewer.height, m.height)
    if viewer.zoom >= 1 then m.renderer.update(elapsedMs)
    if viewer.zoom < 1 then
        Hs2dViewerDrawOverview(viewer, m, x, y)
    else if m.picture = invalid then
        m.renderer.draw(screen, x, y)
    else
        m.renderer.draw(m.picture, x, y)
        m.picture.Finish()
        screen.SetAlphaEnable(false)
        screen.DrawScaledObject(0, 0, viewer.zoom, viewer.zoom, m.picture)
        screen.SetAlphaEnable(true)
    end if
    if viewer.view.overlay then Hs2dViewerDrawOverlay(viewer, m, { x: x, y: y, width: viewer.width, height: viewer.height })
end sub
