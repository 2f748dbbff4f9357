' A menu has rows, of which one is chosen. describe(viewer, row) gives a row's two columns; choose(viewer) is
' for OK, across(viewer, way) for Left and Right, and other(viewer) for *.
sub Hs2dViewerDrawMenu(viewer as Object, menu as Object)
    screen = viewer.screen
    screen.DrawRect(0, 0, menu.width, 720, &h101820F0)
    page = menu.row \ 18
    place = (menu.row + 1).ToStr() + " of " + menu.rows.ToStr() + ", page " + (page + 1).ToStr() + " of " + ((menu.rows + 17) \ 18).ToStr()
    Hs2dViewerDrawRow(viewer, menu, 36, [menu.title, place], &hFFD070FF)
    for row = 18 * page to Hs2dMin(18 * page + 17, menu.rows - 1)
        y = 80 + 31 * (row mod 18)
        if row = menu.row then screen.DrawRect(52, y - 3, menu.width - 76, 31, &h3070C0FF)
        Hs2dViewerDrawRow(viewer, menu, y, menu.describe(viewer, row), &hFFFFFFFF)
    end for
    screen.DrawText(menu.keys, 64, 664, &hC0CCD8FF, viewer.smallFont)
end sub

sub Hs2dViewerDrawRow(viewer as Object, menu as Object, y as Integer, columns as Object, color as Integer)
    x = menu.width - 36 - viewer.font.GetOneLineWidth(columns[1], 1280)
    viewer.screen.DrawText(Hs2dViewerShorten(viewer.font, columns[0], x - 80), 64, y, color, viewer.font)
    viewer.screen.DrawText(columns[1], x, y, color, viewer.font)
end sub

' Cuts the middle out of a name that is too wide, since names tend to differ at their ends.
function Hs2dViewerShorten(font as Object, text as String, width as Integer) as String
    whole = font.GetOneLineWidth(text, 100000)
    if whole <= width then return text
    half = Hs2dMax(1, (Len(text) * width \ whole - 3) \ 2)
    return Left(text, half) + "..." + Right(text, half)
end function

function Hs2dViewerList(viewer as Object) as Object
    return {
        title: "Levels, sheets and fonts"
        keys: "OK: open     Left, Right: turn the page     *: zoom and layers     Back: close"
        width: 900
        rows: viewer.entries.Count()
        row: viewer.index
        other: Hs2dViewerLayers
        describe: function(owner as Object, row as Integer) as Object
            entry = owner.entries[row]
            return [entry.bundle + "/" + entry.key, entry.type]
        end function
        choose: sub(owner as Object)
            Hs2dViewerOpen(owner, m.row)
        end sub
        across: sub(_owner as Object, way as Integer)
            m.row += 18 * way
        end sub
    }
end function

' The first row is the zoom. The layers follow from the top down, as in Tiled.
function Hs2dViewerLayers(viewer as Object) as Dynamic
    if viewer.subject = invalid then return invalid
    layers = [invalid]
    if viewer.view.type = "level" then
        for i = viewer.subject.level.layers.Count() - 1 to 0 step -1
            layers.Push(viewer.subject.level.layers[i])
        end for
    end if
    return {
        title: "Zoom and layers"
        keys: "OK: show or hide     Left, Right: change     Back: close"
        width: 520
        layers: layers
        rows: layers.Count()
        row: 0
        other: Hs2dViewerList
        describe: Hs2dViewerDescribeLayer
        choose: Hs2dViewerToggleLayer
        across: Hs2dViewerChangeLayer
    }
end function

function Hs2dViewerDescribeLayer(viewer as Object, row as Integer) as Object
    if row = 0 then return ["Zoom", "< " + viewer.zoom.ToStr() + " >"]
    layer = m.layers[row]
    name = "[  ] " + layer.name
    if layer.visible then name = "[x] " + layer.name
    if layer.type = "imagelayer" then return [name, ""]
    choices = ["no overlay", "objects", "solids"]
    if layer.type = "tilelayer" then choices[1] = "tile shapes"
    return [name, "< " + choices[layer.marks] + " >"]
end function

' Choices are kept by the layer's name, so they hold for every level. The "_" keeps a name from hiding a method.
sub Hs2dViewerToggleLayer(viewer as Object)
    layer = m.layers[m.row]
    if layer = invalid then return
    viewer.subject.level.setLayerVisible(layer, not layer.visible)
    viewer.subject.parts = {}
    viewer.view.shown["_" + layer.name] = layer.visible
end sub

sub Hs2dViewerChangeLayer(viewer as Object, way as Integer)
    layer = m.layers[m.row]
    if layer = invalid then
        Hs2dViewerZoom(viewer, way)
    else if layer.type <> "imagelayer" then
        layer.marks = Hs2dMax(MARKS_NONE, Hs2dMin(layer.marks + way, MARKS_SOLIDS))
        viewer.view.marks["_" + layer.name] = layer.marks
        viewer.view.overlay = true
        viewer.subject.labels = invalid
    end if
end sub
