' The level viewer: the channel that tilebake packages for a project that has no manifest.
' Launch it with level=ID, and bundle=NAME if need be, to start on that level. The page of tilebake play
' gives it view=JSON instead, at launch or as input, and is told each new view, to give to the next build.
sub Main(args as Dynamic)
    screen = CreateObject("roScreen", true, 1280, 720)
    port = CreateObject("roMessagePort")
    screen.SetMessagePort(port)
    screen.SetAlphaEnable(true)
    remote = CreateObject("roInput")
    remote.SetMessagePort(port)
    print "Keys: arrows scroll, Forward and Rewind change the map, OK lists the maps, * shows solids and objects"
    viewer = Hs2dNewViewer(screen, args)
    clock = CreateObject("roTimespan")
    while not viewer.done
        event = port.GetMessage()
        while event <> invalid
            if type(event) = "roUniversalControlEvent" then Hs2dViewerKey(viewer, event.GetInt(), event.IsPress())
            if type(event) = "roInputEvent" then Hs2dViewerInput(viewer, event.GetInfo())
            event = port.GetMessage()
        end while
        elapsedMs = clock.TotalMilliseconds()
        clock.Mark()
        Hs2dViewerHold(viewer, elapsedMs)
        ' Whatever was just opened starts at time 0, however long it took to load.
        if viewer.paused or viewer.changed then elapsedMs = 0
        Hs2dViewerDraw(viewer, elapsedMs)
        screen.SwapBuffers()
        if viewer.changed then Hs2dViewerAnnounce(viewer)
    end while
end sub

function Hs2dNewViewer(screen as Object, args as Object) as Object
    fonts = CreateObject("roFontRegistry")
    viewer = {
        screen: screen
        fonts: fonts
        font: fonts.GetDefaultFont(22, false, false)
        smallFont: fonts.GetDefaultFont(16, false, false)
        loader: Hs2dLevelLoader()
        loaded: []
        entries: ParseJson(ReadAsciiFile("pkg:/viewer.json"))
        ' All that the user has chosen. A zoom of 0 suits itself to what is open; shown and marks are by layer.
        view: { x: 0, y: 0, zoom: 0, overlay: false, shown: Hs2dNewMap(), marks: Hs2dNewMap() }
        tellsView: args.view <> invalid
        index: 0
        held: ""
        heldMs: 0
        paused: false
        done: false
    }
    Hs2dViewerShow(viewer, args)
    return viewer
end function

sub Hs2dViewerInput(viewer as Object, args as Object)
    if args.pointer = invalid then Hs2dViewerShow(viewer, args) else Hs2dViewerPoint(viewer, ParseJson(args.pointer))
end sub

' Opens what the arguments of a launch or an input ask for. If there is no such entry, it opens the current one.
sub Hs2dViewerShow(viewer as Object, args as Object)
    wanted = { type: "level", bundle: args.bundle, key: args.level }
    if args.view <> invalid then wanted = ParseJson(args.view)
    if type(wanted) <> "roAssociativeArray" then wanted = {}
    camera = [0, 0]
    isWhole = wanted.zoom <> invalid ' a view, and not just an entry
    if isWhole then viewer.view.Append(wanted)
    for i = viewer.entries.Count() - 1 to 0 step -1
        entry = viewer.entries[i]
        if entry.key = wanted.key and entry.type = wanted.type and (wanted.bundle = invalid or wanted.bundle = entry.bundle) then
            viewer.index = i
            if isWhole then camera = [wanted.x, wanted.y]
        end if
    end for
    Hs2dViewerOpen(viewer, viewer.index, camera[0], camera[1])
end sub

' A subject is an open level, sheet or font. It has width and height in its own pixels, the zoom that suits it,
' layOut(viewer), draw(viewer, elapsedMs) and restart(). It adds all that it loads to viewer.loaded.
sub Hs2dViewerOpen(viewer as Object, index as Integer, x = 0 as Integer, y = 0 as Integer)
    for each thing in viewer.loaded
        thing.unload()
    end for
    viewer.loaded.Clear()
    viewer.Append({ subject: invalid, menu: invalid, index: index, changed: true, problem: "This channel has no levels." })
    viewer.view.Append({ x: x, y: y })
    entry = viewer.entries[index]
    if entry = invalid then return
    if entry.key <> viewer.view.key then viewer.view.zoom = 0
    viewer.view.Append({ type: entry.type, bundle: entry.bundle, key: entry.key })
    opener = { level: Hs2dViewerLevel, sheet: Hs2dViewerSheet, font: Hs2dViewerFont }[entry.type]
    viewer.subject = opener(viewer, entry)
    viewer.problem = viewer.loader.error
    Hs2dViewerLayOut(viewer)
end sub

sub Hs2dViewerLayOut(viewer as Object)
    if viewer.subject = invalid then return
    viewer.zoom = viewer.view.zoom
    if viewer.zoom = 0 then viewer.zoom = viewer.subject.zoom
    viewer.width = -Int(-1280 / viewer.zoom) ' rounded up
    viewer.height = -Int(-720 / viewer.zoom)
    viewer.subject.layOut(viewer)
    Hs2dViewerScroll(viewer, 0, 0)
end sub

sub Hs2dViewerScroll(viewer as Object, dx as Integer, dy as Integer)
    if viewer.subject = invalid then return
    view = viewer.view
    lowest = viewer.subject.height - viewer.height
    if lowest < 0 then lowest = lowest \ 2
    if view.overlay and view.type = "level" then lowest += Int(76 / viewer.zoom) ' so that the bar need hide nothing
    view.x = Hs2dMax(0, Hs2dMin(view.x + dx, viewer.subject.width - viewer.width))
    view.y = Hs2dMax(0, Hs2dMin(view.y + dy, lowest))
end sub

' Zooms one step in or out. Above 1 the steps are whole, which keeps pixels square. Below 1 they halve, until
' the whole level shows. A level zooms about a point of the screen.
sub Hs2dViewerZoom(viewer as Object, way as Integer, screenX = 640 as Integer, screenY = 360 as Integer)
    subject = viewer.subject
    if subject = invalid then return
    view = viewer.view
    before = viewer.zoom
    isLevel = view.type = "level"
    if before + way >= 1 and before >= 1 then
        view.zoom = Hs2dMin(Int(before) + way, 8)
    else if way > 0 then
        view.zoom = before * 2
    else if isLevel and before > 1 / 16 and (subject.width > viewer.width or subject.height > viewer.height) then
        view.zoom = before / 2
    else
        return
    end if
    if isLevel then
        view.x = Hs2dViewerOrigin(view.x, viewer.width, subject.width) + Int(screenX / before - screenX / view.zoom + 0.5)
        view.y = Hs2dViewerOrigin(view.y, viewer.height, subject.height) + Int(screenY / before - screenY / view.zoom + 0.5)
    end if
    Hs2dViewerLayOut(viewer)
end sub

' Returns the world coordinate at the screen's left or top edge. A level that is smaller than the screen lies in its middle.
function Hs2dViewerOrigin(scroll as Integer, viewSize as Integer, levelSize as Integer) as Integer
    return scroll - Hs2dMax(0, viewSize - levelSize) \ 2
end function

sub Hs2dViewerDraw(viewer as Object, elapsedMs as Integer)
    screen = viewer.screen
    if viewer.subject = invalid then
        screen.Clear(&h000000FF)
        screen.DrawText(viewer.problem, 64, 340, &hFF8080FF, viewer.font)
    else
        viewer.subject.draw(viewer, elapsedMs)
    end if
    if viewer.menu <> invalid then Hs2dViewerDrawMenu(viewer, viewer.menu)
end sub

' Names what is open, above a line of notes. The margins are for televisions that crop the picture.
sub Hs2dViewerDrawBar(viewer as Object, notes as String)
    view = viewer.view
    viewer.screen.DrawRect(0, 644, 1280, 76, &h101820D8)
    title = view.bundle + "/" + view.key + "     " + view.x.ToStr() + ", " + view.y.ToStr() + "     zoom " + viewer.zoom.ToStr()
    viewer.screen.DrawText(title, 64, 650, &hFFFFFFFF, viewer.font)
    viewer.screen.DrawText(notes, 64, 680, &hC0CCD8FF, viewer.smallFont)
end sub

' Tells the console what the screen now shows.
sub Hs2dViewerAnnounce(viewer as Object)
    viewer.changed = false
    view = viewer.view
    if viewer.tellsView then print "view "; FormatJson(view)
    if viewer.subject = invalid then
        print "error: "; viewer.problem
    else
        print view.type; " "; view.bundle; "/"; view.key; " camera "; view.x.ToStr(); ","; view.y.ToStr()
    end if
end sub
