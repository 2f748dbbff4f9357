sub Hs2dViewerKey(viewer as Object, code as Integer, pressed as Boolean)
    if not pressed then
        if code = viewer.heldCode then
            viewer.changed = viewer.changed or viewer.heldMs > 300
            viewer.held = ""
        end if
        return
    end if
    key = ["back", "", "up", "down", "left", "right", "ok", "replay", "rewind", "forward", "options", "", "", "play"][code]
    if key = invalid then key = LCase(Chr(code)) ' from a keyboard
    viewer.Append({ changed: true, held: "", heldMs: 0 })
    count = Hs2dMax(viewer.entries.Count(), 1)
    if code >= 2 and code <= 5 then
        viewer.held = key
        viewer.heldCode = code + 100
        Hs2dViewerMove(viewer, 64)
    else if key = "forward" then
        Hs2dViewerOpen(viewer, (viewer.index + 1) mod count)
    else if key = "rewind" then
        Hs2dViewerOpen(viewer, (viewer.index + count - 1) mod count)
    else if key = "+" or key = "=" then
        Hs2dViewerZoom(viewer, 1)
    else if key = "-" then
        Hs2dViewerZoom(viewer, -1)
    else if key = "play" then
        viewer.paused = not viewer.paused
    else if key = "replay" and viewer.subject <> invalid then
        viewer.subject.restart()
    else if viewer.menu <> invalid then
        if key = "ok" then viewer.menu.choose(viewer)
        if key = "options" then viewer.menu = viewer.menu.other(viewer)
        if key = "back" or key = "l" then viewer.menu = invalid
    else if key = "ok" then
        viewer.menu = Hs2dViewerList(viewer)
    else if key = "l" then
        viewer.menu = Hs2dViewerLayers(viewer)
    else if key = "options" then
        viewer.view.overlay = not viewer.view.overlay
        Hs2dViewerScroll(viewer, 0, 0)
    else if key = "back" then
        viewer.done = not viewer.tellsView ' in a browser there is no home screen to go back to
    end if
end sub

' An arrow moves a step when it is pressed, and goes on once it has been held a while.
sub Hs2dViewerHold(viewer as Object, elapsedMs as Integer)
    if viewer.held = "" then return
    before = viewer.heldMs
    viewer.heldMs += Hs2dMin(elapsedMs, 50)
    if viewer.heldMs > 300 and (viewer.menu = invalid or viewer.heldMs \ 60 <> before \ 60) then Hs2dViewerMove(viewer, viewer.heldMs - before)
end sub

sub Hs2dViewerMove(viewer as Object, screenPixels as Integer)
    way = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] }[viewer.held]
    menu = viewer.menu
    if menu <> invalid then
        menu.row += way[1]
        if way[0] <> 0 then menu.across(viewer, way[0])
        menu.row = Hs2dMax(0, Hs2dMin(menu.row, menu.rows - 1))
    else if viewer.subject <> invalid then
        pixels = Hs2dMax(1, Int(screenPixels / viewer.zoom))
        Hs2dViewerScroll(viewer, way[0] * pixels, way[1] * pixels)
    end if
end sub
