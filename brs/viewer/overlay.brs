' Solids and collision shapes are red, one-way ones yellow, and objects blue, as in the report. The area is the world's part that shows.
sub Hs2dViewerDrawOverlay(viewer as Object, subject as Object, area as Object)
    level = subject.level
    solids = []
    for each layer in level.layers
        if layer.marks = MARKS_SOLIDS then solids.Push(layer.name)
        if layer.marks > MARKS_NONE then Hs2dViewerMarkLayer(viewer, level, layer, area)
    end for
    if subject.labels = invalid then subject.labels = Hs2dViewerLabels(viewer, level)
    crowded = Hs2dViewerDrawLabels(viewer, subject.labels, area)

    notes = "Solids: " + Hs2dViewerShorten(viewer.smallFont, solids.Join(", "), 400)
    if solids.Count() = 0 then notes = "No layer is known to be solid: choose one among the layers"
    if crowded > 0 then notes += "     Labels with no room: " + crowded.ToStr()
    if viewer.menu = invalid then Hs2dViewerDrawBar(viewer, notes + "     OK: levels     OK, then *: zoom and layers     *: hide this")
end sub

sub Hs2dViewerMarkLayer(viewer as Object, level as Object, layer as Object, area as Object)
    hasCells = layer.type = "tilelayer"
    if layer.marks = MARKS_SOLIDS and hasCells and level.orientation = "orthogonal" then
        for each rect in level.getSolidRectsIn(area, layer)
            Hs2dViewerFill(viewer, rect, area)
        end for
    else if layer.marks = MARKS_SOLIDS and hasCells then
        Hs2dViewerDrawCells(viewer, level, layer, area)
    end if
    for each shape in level.getCollisionShapesIn(area, layer)
        if layer.marks = MARKS_OBJECTS and not hasCells then
            Hs2dViewerDrawShape(viewer, shape, shape.x - area.x, shape.y - area.y, &h40A0FFFF)
        else if not hasCells and shape.shape = "rectangle" and shape.rotation = 0 then
            Hs2dViewerFill(viewer, shape, area)
        else
            Hs2dViewerDrawShape(viewer, shape, shape.x - area.x, shape.y - area.y, Hs2dViewerSolidColor(shape.oneWay))
        end if
    end for
end sub

function Hs2dViewerSolidColor(oneWay as Boolean) as Integer
    if oneWay then return &hFFD030FF
    return &hFF3030FF
end function

sub Hs2dViewerFill(viewer as Object, rect as Object, area as Object)
    zoom = viewer.zoom
    color = Hs2dViewerSolidColor(rect.oneWay) and &hFFFFFF60
    viewer.screen.DrawRect(Int((rect.x - area.x) * zoom), Int((rect.y - area.y) * zoom), Int(rect.width * zoom), Int(rect.height * zoom), color)
end sub

' A Roku fills only rectangles, so cells of any other shape are outlined.
sub Hs2dViewerDrawCells(viewer as Object, level as Object, layer as Object, area as Object)
    x = layer.offsetX - area.x
    y = layer.offsetY - area.y
    shape = { shape: "polygon", points: level.cellOutline, rotation: 0 }
    centre = {}
    cells = Hs2dCellsUnder(level, -x, -y, area.width - x, area.height - y)
    for row = Hs2dMax(cells[1], 0) to Hs2dMin(cells[3], level.height - 1)
        for column = Hs2dMax(cells[0], 0) to Hs2dMin(cells[2], level.width - 1)
            kind = Hs2dKindAt(level, layer, column, row)
            barrier = Hs2dBarrier(level, layer, kind)
            if barrier <> BARRIER_NONE then
                level.cellToWorld(column, row, centre)
                Hs2dViewerDrawShape(viewer, shape, x + centre.x, y + centre.y, Hs2dViewerSolidColor(barrier = BARRIER_ONE_WAY))
            end if
        end for
    end for
end sub

sub Hs2dViewerDrawShape(viewer as Object, shape as Object, x as Float, y as Float, color as Integer)
    points = Hs2dCopyOf(Hs2dOr(shape.points, []))
    if shape.shape = "ellipse" then
        for i = 0 to 15
            points.Push({ x: (1 + Cos(i * 0.3927)) * shape.width / 2, y: (1 + Sin(i * 0.3927)) * shape.height / 2 })
        end for
    else if shape.points = invalid then
        points = [{ x: 0, y: 0 }, { x: shape.width, y: 0 }, { x: shape.width, y: shape.height }, { x: 0, y: shape.height }]
    end if
    if shape.shape <> "polyline" and points.Count() > 0 then points.Push(points[0])
    zoom = viewer.zoom
    cosine = Hs2dCosine(shape.rotation)
    sine = Hs2dCosine(shape.rotation - 90)
    previous = invalid
    for each point in points
        turned = [Int((x + point.x * cosine - point.y * sine) * zoom), Int((y + point.x * sine + point.y * cosine) * zoom)]
        if previous <> invalid then
            viewer.screen.DrawLine(previous[0] + 1, previous[1] + 1, turned[0] + 1, turned[1] + 1, &h000000FF) ' so that the line shows on any ground
            viewer.screen.DrawLine(previous[0], previous[1], turned[0], turned[1], color)
        end if
        previous = turned
    end for
end sub
