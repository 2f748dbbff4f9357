' Times the runtime beside the plain loader, on a field of 100 by 40 cells in three layers.
sub MeasureTimes()
    Measure("Loading a level", function(plain as Boolean) as Float
        clock = CreateObject("roTimespan")
        OpenField(plain)
        return clock.TotalMilliseconds()
    end function)
    Measure("A still frame", function(plain as Boolean) as Float
        return TimeFrames(OpenField(plain), 0)
    end function)
    Measure("A scrolling frame", function(plain as Boolean) as Float
        return TimeFrames(OpenField(plain), 8)
    end function)
end sub

sub Measure(subject as String, stopwatch as Function)
    m.stopwatch = stopwatch
    print "time | " + subject + " | " + RunProbe(subject, function() as String
        stopwatch = m.stopwatch
        if m.plainAtlas = invalid then m.plainAtlas = ParseJson(ReadAsciiFile("pkg:/asset-bundles/test/field.json")).tilesets[0].image
        return Milliseconds(stopwatch(false)) + "; the plain loader takes " + Milliseconds(stopwatch(true))
    end function)
end sub

function Milliseconds(ms as Float) as String
    tenths = Cint(10 * ms)
    return (tenths \ 10).ToStr() + "." + (tenths mod 10).ToStr() + " ms"
end function

' Returns something that has update and draw.
function OpenField(plain as Boolean) as Object
    if plain then return Keep(PlainLoad("pkg:/asset-bundles/test/field.json", "pkg:/asset-bundles/test/" + m.plainAtlas))
    return Keep(Hs2dLevelRenderer(Borrow(m.loader.load("test", "field")), 1280, 720))
end function

' Returns the mean time of a frame. It draws into a bitmap, because SwapBuffers would add a wait for the TV.
function TimeFrames(field as Object, pixelsPerFrame as Integer) as Float
    warmUps = 3
    frames = 32
    view = NewBitmap(1280, 720, &h000000FF)
    view.SetAlphaEnable(true)
    clock = CreateObject("roTimespan")
    totalMs = 0
    for frame = 1 to warmUps + frames
        startMs = clock.TotalMilliseconds()
        field.update(16)
        field.draw(view, frame * pixelsPerFrame, 0)
        view.Finish()
        if frame > warmUps then totalMs += clock.TotalMilliseconds() - startMs
        m.screen.DrawObject(0, 0, view)
        m.screen.SwapBuffers()
    end for
    return totalMs / frames
end function
