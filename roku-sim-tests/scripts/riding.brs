' Moves an object, or a layer by its name, and then a body, again and again. Returns where the body ends from that
' object or layer, and in how many moves it was crushed. The body falls by fall, and moves only in every so many frames.
function Drive(level, body, mover, dx, dy, frames, fall = 0.5, every = 1)
    crushes = 0
    for i = 1 to frames
        ShiftBy(level, mover, dx, dy)
        if i mod every = 0 then
            level.moveBox(body, 0, fall, ["terrain", "things", "raft"])
            if body.crushed then crushes += 1
        end if
    end for
    at = ShiftBy(level, mover, 0, 0)
    return [Hundredths(body.x - at.x), Hundredths(body.y - at.y), crushes]
end function

' As Drive, for a game that moves a body across against the terrain, and then down against everything.
function DriveByAxes(level, body, mover, dx, dy, frames, fall = 0.5)
    at = invalid
    for i = 1 to frames
        at = ShiftBy(level, mover, dx, dy)
        level.moveBox(body, 0.25, 0, "terrain")
        level.moveBox(body, 0, fall, ["terrain", "things", "raft"])
    end for
    return [Hundredths(body.x - at.x), Hundredths(body.y - at.y)]
end function

' Whether a level can be reached from a value, within so many steps. A Roku would never free a level that can reach itself.
function ReachesALevel(value, steps)
    if type(value) <> "roAssociativeArray" or steps = 0 then return false
    for each name in value.Keys()
        member = value[name]
        if type(member) = "roAssociativeArray" and (member.DoesExist("layers") and member.DoesExist("widthPx") or ReachesALevel(member, steps - 1)) then return true
    end for
    return false
end function

function ShiftBy(level, mover, dx, dy)
    if Hs2dIsText(mover) then
        layer = level.getLayer(mover)
        level.setLayerOffset(layer, layer.offsetX + dx, layer.offsetY + dy)
        return { x: layer.offsetX, y: layer.offsetY }
    end if
    item = level.findObject(mover)
    level.moveObject(item, item.x + dx, item.y + dy)
    return item
end function

function FreshCourse()
    return Hs2dLevelLoader().loadData("courses", "course")
end function

' Returns a body that has made one move in a level.
function Settled(level, x, y, settings = {})
    body = NewBody(x, y, settings)
    level.moveBox(body, 0, 0.5, ["terrain", "things", "raft"])
    return body
end function

' Makes each frame's shifts, and then moves the bodies whose turn it is. Prints where each body is after each frame.
sub Jostle(input)
    level = Hs2dLevelLoader().loadData("courses", input.level)
    layers = ["terrain", "things", "raft"]
    frames = []
    for each shifts in input.frames
        for i = 0 to shifts.Count() - 1
            ShiftBy(level, input.movers[i], shifts[i].x, shifts[i].y)
        end for
        places = []
        for each body in input.bodies
            if frames.Count() mod body.every = 0 and not (body.crushed = true) then level.moveBox(body, body.speed.x, body.speed.y, layers)
            if body.hitLeft or body.hitRight then body.speed.x = -body.speed.x
            places.Push({ x: body.x + 0#, y: body.y + 0#, crushed: body.crushed })
        end for
        frames.Push(places)
    end for
    print FormatJson(frames)
end sub
