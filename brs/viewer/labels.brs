' Gives each object and marker a dot and, where there is room, a label that touches no other. They are
' placed for the whole zoomed level at once, so that none jumps as it scrolls.
function Hs2dViewerLabels(viewer as Object, level as Object) as Object
    labels = []
    lines = {} ' the labels on each line of 20 pixels
    limit = Int((level.widthPx + Hs2dMax(level.widthPx, viewer.width)) * viewer.zoom / 2) ' the screen's edge, scrolled to the right
    for each items in [level.getObjects(), level.getMarkers()]
        for each item in items
            layer = level.getLayer(item.layer)
            isSolid = layer.marks = MARKS_SOLIDS and item.shape <> "point" and item.name = "" ' its colour says all
            if layer.marks > MARKS_NONE and not isSolid then
                label = { x: Int(item.x * viewer.zoom), y: Int(item.y * viewer.zoom), text: item.name }
                if item.name = "" then label.text = item.type
                if item.type <> "" and item.type <> label.text then label.text += " (" + item.type + ")"
                if label.text <> "" then Hs2dViewerPlaceLabel(viewer, label, lines, limit)
                labels.Push(label)
            end if
        end for
    end for
    return labels
end function

' Sets label.left and label.top, unless the lines near its object are taken.
sub Hs2dViewerPlaceLabel(viewer as Object, label as Object, lines as Object, limit as Integer)
    label.text = Hs2dViewerShorten(viewer.smallFont, label.text, 240)
    label.width = viewer.smallFont.GetOneLineWidth(label.text, 1280) + 8
    x = Hs2dMin(label.x + 4, limit - label.width)
    for each offset in [0, 1, -1, 2]
        line = Int((label.y + 10) / 20) + offset
        if lines[line.ToStr()] = invalid then lines[line.ToStr()] = []
        neighbors = lines[line.ToStr()]
        free = line >= 0 or offset = 0
        for each other in neighbors
            if x <= other.left + other.width and other.left <= x + label.width then free = false
        end for
        if free then
            label.Append({ left: x, top: 20 * line })
            neighbors.Push(label)
            return
        end if
    end for
end sub

' Returns how many objects in the area had no room for their label.
function Hs2dViewerDrawLabels(viewer as Object, labels as Object, area as Object) as Integer
    screen = viewer.screen
    originX = Int(area.x * viewer.zoom)
    originY = Int(area.y * viewer.zoom)
    crowded = 0
    for each label in labels
        x = label.x - originX
        y = label.y - originY
        if x > -260 and x < 1280 and y > -60 and y < 720 then
            if label.top <> invalid then
                screen.DrawLine(x, y, label.left - originX, label.top - originY + 10, &h40A0FFFF)
                screen.DrawRect(label.left - originX, label.top - originY, label.width, 19, &h101820E0)
                screen.DrawText(label.text, label.left - originX + 4, label.top - originY + 1, &hFFFFFFFF, viewer.smallFont)
            else if label.text <> "" and x >= 0 and y >= 0 then
                crowded += 1
            end if
            screen.DrawRect(x - 2, y - 2, 5, 5, &h40A0FFFF)
        end if
    end for
    return crowded
end function
