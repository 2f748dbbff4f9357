' Each call takes a level, and a number that is another in each call.
function ObjectCalls()
    return [
        ["getObjectsByName", sub(level, n)
            level.getObjectsByName("coin-" + (n mod 40).ToStr())
        end sub]
        ["bindEntityByName", sub(level, n)
            level.bindEntityByName("coin-" + (n mod 40).ToStr(), sub(_item)
            end sub)
        end sub]
        ["getPointAlong", sub(level, n)
            level.getPointAlong(level.findObjectByName("path"), n)
        end sub]
        ["moveObject", sub(level, n)
            level.moveObject(7, n, n mod 9)
        end sub]
        ["add and remove a rectangle", sub(level, n)
            level.removeObject(level.addObject("things", { x: n, width: 9, height: 9, type: "coin" }))
        end sub]
        ["add and remove a tile", sub(level, n)
            level.removeObject(level.addObject("things", { x: n, kind: level.findKind("#"), type: "coin" }))
        end sub]
        ["setTileKind, then moveBox", sub(level, n)
            level.setTileKind(1, 0, level.findKind(["#", "-"][n mod 2]))
            level.moveBox({ x: 18, y: 2, width: 8, height: 8 }, 1, 0)
        end sub]
    ]
end function

' Prints the least time that each call has taken in each level, in microseconds, over laps of ten calls.
sub TimeObjectCalls(ids)
    levels = [Hs2dLevelLoader().load("courses", ids[0]), Hs2dLevelLoader().load("courses", ids[1])]
    clock = CreateObject("roTimespan")
    rows = []
    for each pair in ObjectCalls()
        call = pair[1]
        best = []
        for turn = 0 to 59
            which = turn mod 2
            clock.Mark()
            for n = 10 * turn to 10 * turn + 9
                call(levels[which], n)
            end for
            time = clock.TotalMicroseconds() / 10
            if best[which] = invalid or time < best[which] then best[which] = time
        end for
        rows.Push({ name: pair[0], best: best })
    end for
    print FormatJson(rows)
end sub
