' Stands in for the runtime's sweep, and keeps where each one began and ended.
sub TracedSweep(mover, dx, dy, contact)
    x = mover.x
    y = mover.y
    Hs2dSweep(mover, dx, dy, contact)
    GetGlobalAA().trace.Push([x, y, mover.x, mover.y])
end sub

' Makes each body's moves, and prints where each of them ended, and by which way.
sub Wander(wanderers)
    for each wanderer in wanderers
        level = Hs2dLevelLoader().loadData("courses", wanderer.level)
        layers = ["terrain", "things"]
        body = wanderer.body
        ends = []
        for each way in wanderer.moves
            if wanderer.floats then
                x! = body.x
                y! = body.y
                body.Append({ x: x!, y: y! })
            end if
            m.trace = [[body.x + 0#, body.y + 0#, way.x + 0#, way.y + 0#]]
            AvoidShortcut(body)
            level.moveBox(body, way.x, way.y, layers)
            ends.Push({ x: body.x + 0#, y: body.y + 0#, onGround: body.onGround, trace: m.trace })
        end for
        print FormatJson(ends)
    end for
end sub

' A body that last touched something slanted is moved by sweeps.
sub AvoidShortcut(body)
    body.Append({ normalX: 1, normalY: 1 })
end sub

' Prints where each ray ends, if it meets anything.
sub CastRays(input)
    level = Hs2dLevelLoader().loadData("courses", input.level)
    hits = []
    for each ray in input.rays
        hit = level.castRay(ray[0].x, ray[0].y, ray[1].x, ray[1].y, ["terrain", "things"])
        if hit = invalid then hits.Push(-1) else hits.Push(hit.distance)
    end for
    print FormatJson(hits)
end sub

function EmptyEveryThirdCell(level)
    for cell = 0 to level.width * level.height - 1 step 3
        if not level.setTileKind(cell mod level.width, cell \ level.width, -1) then return false
    end for
    return true
end function

' Makes the same random moves with the shortcut and without it, and describes the first that ends differently.
function FindDifference(level, layers, moves)
    dice = NewChurn(level, 11)
    fields = "onGround hitCeiling hitLeft hitRight groundKind normalX normalY"
    bodies = []
    for i = 0 to moves - 1
        if i mod 20 = 0 then
            bodies = [{ x: dice.below(190), y: dice.below(170), width: 2 + 7 * dice.below(4), height: 2 + 7 * dice.below(4) }, {}]
            bodies[0].Append([{}, {}, { stepHeight: 16 }, { snapToGround: true }, { dropThrough: true }, { maxSlope: 0 }][dice.below(6)])
            bodies[1].Append(bodies[0])
        end if
        dx = (dice.below(49) - 24) / 4
        dy = (dice.below(49) - 16) / 4
        before = FormatJson([bodies[0], dx, dy])
        level.moveBox(bodies[0], dx, dy, layers)
        AvoidShortcut(bodies[1])
        level.moveBox(bodies[1], dx, dy, layers)
        apart = Abs(bodies[0].x - bodies[1].x) + Abs(bodies[0].y - bodies[1].y)
        if apart > 0.0001 or FormatJson(Pick([bodies[0]], fields)) <> FormatJson(Pick([bodies[1]], fields)) then return before + FormatJson(bodies)
    end for
    return ""
end function
