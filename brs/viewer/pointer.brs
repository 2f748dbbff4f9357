' Follows the mouse on the page of tilebake play. A move is a turn of the wheel, {to, zoom}, or a drag so far,
' {from, to, ended}. Points are in the screen's pixels. A drag counts from its start, so a lost move does no harm.
sub Hs2dViewerPoint(viewer as Object, move as Object)
    if viewer.subject = invalid or viewer.menu <> invalid then return
    view = viewer.view
    target = move["to"]
    if move.zoom <> invalid then
        Hs2dViewerZoom(viewer, move.zoom, target.x, target.y)
        viewer.changed = true
        return
    end if
    if viewer.dragged = invalid then viewer.dragged = { x: view.x, y: view.y }
    view.Append(viewer.dragged)
    Hs2dViewerScroll(viewer, Int((move.from.x - target.x) / viewer.zoom), Int((move.from.y - target.y) / viewer.zoom))
    if move.ended then
        viewer.dragged = invalid
        viewer.changed = true
    end if
end sub
