' Opens a sprite sheet as a subject: a grid in which every clip plays, and then all the frames in turn.
function Hs2dViewerSheet(viewer as Object, entry as Object) as Dynamic
    first = viewer.loader.loadSprite(entry.bundle, entry.key)
    if first = invalid then return invalid
    viewer.loaded.Push(first)
    corners = [0, 0, -1, -1] ' around every frame, from the pivot
    bounds = {}
    for number = 0 to first.frameCount - 1
        first.setFrame(number)
        first._bounds(bounds)
        if bounds.maxX > bounds.minX then Hs2dInclude(corners, bounds.minX, bounds.minY, bounds.maxX - 1, bounds.maxY - 1)
    end for
    cells = []
    for each clip in first.clips
        sprite = viewer.loader.loadSprite(entry.bundle, entry.key)
        viewer.loaded.Push(sprite)
        sprite.play(clip)
        cells.Push({ title: clip, sprite: sprite, restMs: 0 })
    end for
    first.play()
    cells.Push({ title: "(all " + first.frameCount.ToStr() + " frames)", sprite: first, restMs: 0 })
    return {
        cells: cells
        corners: corners
        zoom: Hs2dMax(1, Hs2dMin(128 \ Hs2dMax(Hs2dMax(corners[2] - corners[0], corners[3] - corners[1]), 1), 8))
        layOut: Hs2dViewerLayOutSheet
        draw: Hs2dViewerDrawSheet
        restart: sub()
            for each cell in m.cells
                cell.sprite.restart()
            end for
        end sub
    }
end function

sub Hs2dViewerLayOutSheet(viewer as Object)
    zoom = viewer.zoom
    frameWidth = (m.corners[2] + 1 - m.corners[0]) * zoom
    m.cellWidth = Hs2dMax(frameWidth + 16, 144)
    for each cell in m.cells
        m.cellWidth = Hs2dMax(m.cellWidth, viewer.smallFont.GetOneLineWidth(cell.title, 1136) + 16)
    end for
    m.cellHeight = (m.corners[3] + 1 - m.corners[1]) * zoom + 44
    m.pivotX = (m.cellWidth - frameWidth) \ 2 - m.corners[0] * zoom
    m.pivotY = 32 - m.corners[1] * zoom
    m.columns = Hs2dMax(1, 1152 \ m.cellWidth)
    m.width = (128 + m.columns * m.cellWidth) \ zoom
    m.height = (128 + (m.cells.Count() + m.columns - 1) \ m.columns * m.cellHeight) \ zoom
    for each cell in m.cells
        cell.sprite.setScale(zoom)
        cell.label = Hs2dViewerShorten(viewer.smallFont, cell.title, m.cellWidth - 16)
    end for
end sub

sub Hs2dViewerDrawSheet(viewer as Object, elapsedMs as Integer)
    screen = viewer.screen
    screen.Clear(&h384050FF)
    for i = 0 to m.cells.Count() - 1
        cell = m.cells[i]
        x = 64 + (i mod m.columns) * m.cellWidth - viewer.view.x * viewer.zoom
        y = 36 + (i \ m.columns) * m.cellHeight - viewer.view.y * viewer.zoom
        if y < 720 and y + m.cellHeight > 0 then
            cell.sprite.update(elapsedMs)
            ' A clip that does not loop rests on its last frame, and plays again.
            if cell.sprite.finished then cell.restMs += elapsedMs else cell.restMs = 0
            if cell.restMs > 700 then cell.sprite.restart()
            screen.DrawRect(x + 2, y + 2, m.cellWidth - 4, m.cellHeight - 4, &h687080FF)
            screen.DrawText(cell.label, x + 8, y + 6, &hFFFFFFFF, viewer.smallFont)
            cell.sprite.draw(screen, x + m.pivotX, y + m.pivotY)
        end if
    end for
    Hs2dViewerDrawBar(viewer, "Clips: " + (m.cells.Count() - 1).ToStr() + "     Arrows: scroll     Play: pause     OK: list")
end sub
