function NewBody(x, y, settings = {})
    body = { x: x, y: y, width: 12, height: 14 }
    body.Append(settings)
    return body
end function

' Makes one move again and again. Returns where the body ends, how many moves lost some dx, and how many ended in the air.
function WalkOn(level, body, dx, dy, moves, layers = "terrain")
    slowed = 0
    airborne = 0
    for i = 1 to moves
        x = body.x
        level.moveBox(body, dx, dy, layers)
        if Abs(body.x - x - dx) > 0.001 then slowed += 1
        if not body.onGround then airborne += 1
    end for
    return [Hundredths(body.x), Hundredths(body.y), slowed, airborne]
end function

function Hundredths(value)
    return Int(value * 100 + 0.5) / 100
end function

' Moves a lift and then a body under gravity, again and again. Returns where the body ends, and how often it stood on the lift.
function Ride(level, body, lift, dx, dy, moves)
    riding = 0
    for i = 1 to moves
        level.moveObject(lift, lift.x + dx, lift.y + dy)
        level.moveBox(body, 0, 0.5, ["terrain", "things"])
        if body.groundObject <> invalid and body.groundObject.id = lift.id then riding += 1
    end for
    return [Hundredths(body.x), Hundredths(body.y), riding]
end function

' Runs right under gravity, and jumps at each wall and now and then. Prints each frame's x, y, and whether it stood, jumped or hit a wall.
sub RunAcross(input)
    level = Hs2dLevelLoader().loadData(input.bundle, input.level)
    hero = input.hero
    hero.speedY = 0
    frames = []
    while hero.x < input.goal and frames.Count() < 3000
        jumps = hero.onGround = true and (hero.hitRight or frames.Count() mod 100 = 99)
        if jumps then hero.speedY = -input.jump
        hero.speedY += 0.6
        level.moveBox(hero, input.speed, hero.speedY, "collision")
        if hero.onGround or hero.hitCeiling then hero.speedY = 0
        frames.Push({ x: hero.x + 0#, y: hero.y + 0#, onGround: hero.onGround, jumped: jumps, hitWall: hero.hitRight, slope: hero.normalX })
    end while
    print FormatJson(frames)
end sub

' Times a body's way there and back, in laps of two moves, and keeps the least that each lap has taken.
sub TimeLaps(level, trial, best)
    body = {}
    body.Append(trial.body)
    dx = trial.dx
    dy = trial.dy
    layers = trial.layers
    lift = level.findObjectByName(trial.lift)
    clock = CreateObject("roTimespan")
    for i = 0 to 159
        if i = 80 then dx = -dx
        if i = 80 and trial.bounces then dy = -dy
        time = 0
        for j = 1 to 2
            if lift <> invalid then level.moveObject(lift, lift.x + dx, lift.y)
            clock.Mark()
            level.moveBox(body, dx, dy, layers)
            time += clock.TotalMicroseconds()
        end for
        if best[i] = invalid or time < best[i] then best[i] = time
    end for
end sub

' The trials take turns, so that other work on the machine weighs on all alike.
sub TimeMoves(trials)
    for each trial in trials
        trial.Append({ loaded: Hs2dLevelLoader().loadData("courses", trial.level), best: [] })
    end for
    for round = 1 to 10
        for each trial in trials
            if trial.isCold then trial.loaded = Hs2dLevelLoader().loadData("courses", trial.level)
            TimeLaps(trial.loaded, trial, trial.best)
        end for
    end for
    print FormatJson(Pick(trials, "best"))
end sub
