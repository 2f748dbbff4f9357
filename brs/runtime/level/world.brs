' Returns where the levels of a .world lie, or invalid with the reason in m.error. It loads none of them.
' @returns Hs2dWorld
' @field world.bundle, world.id as String: Which world this is.
' @field world.properties as Object: The world's custom properties.
' @field world.levels as Object: Where each level lies, as {id, x, y, width, height, depth}.
function Hs2dLoadWorld(bundleName as String, id as String) as Dynamic
    directory = Hs2dOpenBundle(m, bundleName)
    if directory = invalid then return invalid
    worlds = Hs2dOr(directory.worlds, {})
    world = worlds[id]
    if type(world) <> "roAssociativeArray" then
        Hs2dUnknownKey(m, bundleName, "world", id, Hs2dExampleOf("ids", worlds))
        return invalid
    end if
    if world._buckets = invalid then
        boxes = []
        for each level in world.levels
            grid = level._grid
            level.Delete("_grid")
            if grid <> invalid then Hs2dAddLattice(grid)
            boxes.Push({ level: level, grid: grid, minX: level.x, minY: level.y, maxX: level.x + level.width, maxY: level.y + level.height })
        end for
        world.id = id
        world.bundle = bundleName
        world.getLevelAt = Hs2dGetLevelAt
        world.getLevelsIn = Hs2dGetLevelsIn
        world._buckets = Hs2dNewBuckets(boxes)
        world._found = []
        world._cell = {}
    end if
    return world
end function

' Returns the first level that has a cell at a point, or invalid. If a depth is given, it looks only at the levels that have it.
function Hs2dGetLevelAt(x as Double, y as Double, depth = invalid as Dynamic) as Dynamic
    Hs2dSearchBuckets(m._buckets, Int(x), Int(y), Int(x) + 1, Int(y) + 1, m._found)
    for each bounds in m._found
        if (depth = invalid or bounds.level.depth = depth) and Hs2dHasCellAt(bounds, x, y, m._cell) then return bounds.level
    end for
    return invalid
end function

' Only a level that is not orthogonal has a grid here, since its cells do not fill its box. cell is for scratch.
function Hs2dHasCellAt(bounds as Object, x as Double, y as Double, cell as Object) as Boolean
    grid = bounds.grid
    if grid = invalid then return true
    grid._lattice.find(x - bounds.minX, y - bounds.minY, cell)
    return cell.column >= 0 and cell.row >= 0 and cell.column < grid.width and cell.row < grid.height
end function

' Returns the levels that overlap an area {x, y, width, height}. It refills into, if you pass an array.
function Hs2dGetLevelsIn(area as Object, into = invalid as Dynamic) as Object
    levels = Hs2dResults(into)
    Hs2dSearchBuckets(m._buckets, area.x, area.y, area.x + area.width, area.y + area.height, levels)
    for i = 0 to levels.Count() - 1
        levels[i] = levels[i].level
    end for
    return levels
end function
