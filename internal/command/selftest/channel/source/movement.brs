' In course.tmx, the floor is at y 96 and the wall at x 224. A slope rises from 160, 96 to 192, 64, and a one-way
' platform lies at y 32, from x 32 to 64. Each body is 8 by 8.
sub CheckMovement()
    Expect("A body lands", "70,88,true", function() as String
        body = MoveBody(70, 0, [[0, 500]])
        return Listed([body.x, body.y, body.onGround])
    end function)
    Expect("A wall stops a body", "216,true", function() as String
        body = MoveBody(100, 0, [[5000, 0]])
        return Listed([body.x, body.hitRight])
    end function)
    Expect("A body walks up a slope", "168,72", function() as String
        body = MoveBody(140, 88, [[0, 1], [14, 1], [14, 1]])
        return Listed([Cint(body.x), Cint(body.y)])
    end function)
    Expect("A body jumps through a one-way platform, and lands on it", "24", function() as String
        return MoveBody(40, 88, [[0, -88], [0, 88]]).y.ToStr()
    end function)
    Expect("Moves by fractions add up", "-1", function() as String
        return MoveBody(0, 0, [[-0.25, 0], [-0.25, 0], [-0.5, 0]]).x.ToStr()
    end function)
    Expect("A lift carries a body", "103,27", function() as String
        level = OpenCourse()
        body = { x: 100, y: 32, width: 8, height: 8 }
        level.moveBox(body, 0, 1, "lifts")
        level.moveObject(level.findObjectByName("lift"), 99, 35)
        level.moveBox(body, 0, 1, "lifts")
        return Listed([body.x, body.y])
    end function)
    Expect("A ray meets a slope", "176,5", function() as String
        hit = OpenCourse().castRay(0, 80, 300, 80)
        return Listed([Cint(hit.x), hit.column])
    end function)
    Expect("Cells and areas", "true,false,1,0", function() as String
        level = OpenCourse()
        near = level.getObjectsIn({ x: 90, y: 30, width: 8, height: 12 }).Count()
        far = level.getObjectsIn({ x: 0, y: 0, width: 90, height: 99 }).Count()
        return Listed([level.isSolidTile(7, 0), level.isSolidTile(6, 0), near, far])
    end function)
    Expect("An object's properties", "true,2000000001,3", function() as String
        properties = OpenCourse().getObjectsByType("lift")[0].properties
        label = Chr(&hE9) + " " + Chr(34) + Chr(&h6C34) + Chr(34)
        return Listed([properties["Label"] = label, properties.big, Int(2 * properties.speed)])
    end function)
end sub

function OpenCourse() as Object
    return Borrow(m.loader.loadData("test", "course"))
end function

function MoveBody(x as Integer, y as Integer, moves as Object) as Object
    level = OpenCourse()
    body = { x: x, y: y, width: 8, height: 8 }
    for each move in moves
        level.moveBox(body, move[0], move[1])
    end for
    return body
end function
