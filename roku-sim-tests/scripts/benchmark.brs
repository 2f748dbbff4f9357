' Loads a bitmap, and keeps count of the time that decoding takes.
function TimedBitmap(path)
    clock = CreateObject("roTimespan")
    bitmap = CreateObject("roBitmap", path)
    GetGlobalAA().decodingMs += clock.TotalMicroseconds() / 1000
    return bitmap
end function

' Returns the milliseconds since the last lap, less those spent decoding images.
function Lap(clock)
    ms = clock.TotalMicroseconds() / 1000 - m.decodingMs
    m.decodingMs = 0
    clock.Mark()
    return ms
end function

' Times the first load of a channel's life, when nothing is warm. Ours goes first.
sub TimeLoads(input)
    m.decodingMs = 0
    clock = CreateObject("roTimespan")
    level = Hs2dLevelLoader().load(input.bundle, input.level)
    ours = Lap(clock)
    Hs2dLevelRenderer(level)
    renderer = Lap(clock)
    if input.cellsOnly then PlainLoadCells(input.json) else PlainLoad(input.json, input.atlas)
    print FormatJson({ ours: ours, renderer: renderer, plain: Lap(clock) })
end sub

' Times each frame until its pixels exist, without SwapBuffers, which waits for the display.
sub TimeFrames(input)
    m.decodingMs = 0
    screen = CreateObject("roScreen", true, 1280, 720)
    screen.SetAlphaEnable(true)
    level = Hs2dLevelLoader().load(input.bundle, input.level)
    times = { ours: [], plain: [] }
    for each side in ["ours", "plain"]
        if side = "ours" then renderer = Hs2dLevelRenderer(level) else renderer = PlainLoad(input.json, input.atlas)
        clock = CreateObject("roTimespan")
        for each point in input.path
            Lap(clock)
            renderer.update(point.elapsedMs)
            renderer.draw(screen, point.x, point.y)
            screen.GetByteArray(0, 0, 1, 1)
            times[side].Push(Lap(clock))
            screen.SwapBuffers()
        end for
    end for
    print FormatJson(times)
end sub

' Counts the draw calls of each frame, those into chunks included. The plain one's vary little, so it samples them.
sub CountFrames(input)
    m.decodingMs = 0
    renderer = Hs2dLevelRenderer(Hs2dLevelLoader().load(input.bundle, input.level))
    plain = PlainLoad(input.json, input.atlas)
    screen = SpyScreen()
    counter = { draws: 0, Clear: CountCall, DrawObject: CountCall }
    counts = { ours: [], plain: [] }
    for each point in input.path
        Spy().draws = 0
        renderer.update(point.elapsedMs)
        renderer.draw(screen, point.x, point.y)
        screen.SwapBuffers()
        counts.ours.Push(Spy().draws)
        if counts.ours.Count() mod 20 = 1 then
            counter.draws = 0
            plain.draw(counter, point.x, point.y)
            counts.plain.Push(counter.draws)
        end if
    end for
    print FormatJson(counts)
end sub

sub CountCall(_a, _b = 0, _c = 0)
    m.draws += 1
end sub
