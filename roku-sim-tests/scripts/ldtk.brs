' Walks a body, with gravity, until its middle is at x.
sub WalkTo(level, body, x)
    for frame = 1 to 400
        level.moveBox(body, Hs2dMax(-2, Hs2dMin(x - body.x - body.width / 2, 2)), 4, "Collisions")
    end for
end sub

function IsLadder(level, x, y)
    return level.getTileProperties(level.getTileAt(x, y, "Collisions")).name = "ladder"
end function

' Walks left to the next ladder, climbs it, and stands on its top.
sub ClimbLadder(level, body)
    x = body.x
    while x > 0 and not IsLadder(level, x, body.y)
        x -= 1
    end while
    WalkTo(level, body, (x \ 16) * 16 + 8)
    while IsLadder(level, x, body.y + body.height - 1) and not body.hitCeiling
        level.moveBox(body, 0, -1, "Collisions")
    end while
    level.moveBox(body, 0, 4, "Collisions")
end sub

' Returns the most draws in a frame of a scroll, and then the draws of a still frame.
function ScrollDraws(level)
    renderer = Hs2dLevelRenderer(level, 320, 180)
    screen = SpyScreen()
    draws = []
    for each x in [0, 80, 160, 240, 320, 320]
        before = Spy().draws
        renderer.update(16)
        renderer.draw(screen, x, x / 4)
        screen.SwapBuffers()
        draws.Push(Spy().draws - before)
    end for
    still = draws.Pop()
    draws.Sort()
    return [draws.Peek(), still]
end function
