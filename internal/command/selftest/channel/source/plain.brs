' What a game would write without tilebake's runtime: parse the prepared level, rebase its gids, and draw
' each visible tile from a ready region. Cells are kept by row, since brs-engine is slow to index a long array.
' The self-test and the benchmarks in roku-sim-tests both time the runtime against this.
function PlainLoadCells(path as String) as Object
    map = ParseJson(ReadAsciiFile(path))
    firstGid = map.tilesets[0].firstgid
    level = { map: map, layers: [] }
    for each layer in map.layers
        if layer.type = "tilelayer"
            rows = []
            row = invalid
            x = 0
            width = map.width
            for each gid in layer.data
                if x = 0
                    row = []
                    rows.Push(row)
                end if
                row.Push(gid - firstGid)
                x = (x + 1) mod width
            end for
            if layer.visible then level.layers.Push(rows)
        end if
    end for
    return level
end function

function PlainLoad(path as String, atlasPath as String) as Object
    level = PlainLoadCells(path)
    tileset = level.map.tilesets[0]
    level.atlas = CreateObject("roBitmap", atlasPath)
    level.cells = []
    for kind = 0 to tileset.tilecount - 1
        x = (kind mod tileset.columns) * tileset.tilewidth
        y = (kind \ tileset.columns) * tileset.tileheight
        level.cells.Push(CreateObject("roRegion", level.atlas, x, y, tileset.tilewidth, tileset.tileheight))
    end for
    level.regions = []
    level.regions.Append(level.cells)
    level.animations = []
    if tileset.tiles <> invalid
        for each tile in tileset.tiles
            if tile.animation <> invalid then level.animations.Push({ kind: tile.id, frames: tile.animation, frame: 0, due: tile.animation[0].duration })
        end for
    end if
    level.time = 0
    level.update = PlainUpdate
    level.draw = PlainDraw
    return level
end function

sub PlainUpdate(elapsedMs as Integer)
    m.time += elapsedMs
    for each animation in m.animations
        if m.time > animation.due
            animation.frame = (animation.frame + 1) mod animation.frames.Count()
            animation.due += animation.frames[animation.frame].duration
            m.regions[animation.kind] = m.cells[animation.frames[animation.frame].tileid]
        end if
    end for
end sub

sub PlainDraw(screen as Object, cameraX as Integer, cameraY as Integer)
    width = m.map.tilewidth
    height = m.map.tileheight
    regions = m.regions
    firstX = PlainMax(0, cameraX \ width)
    lastX = PlainMin(m.map.width - 1, (cameraX + 1279) \ width)
    screen.Clear(&h000000FF)
    for each rows in m.layers
        for y = PlainMax(0, cameraY \ height) to PlainMin(m.map.height - 1, (cameraY + 719) \ height)
            row = rows[y]
            top = y * height - cameraY
            for x = firstX to lastX
                kind = row[x]
                if kind >= 0 then screen.DrawObject(x * width - cameraX, top, regions[kind])
            end for
        end for
    end for
end sub

function PlainMin(a as Integer, b as Integer) as Integer
    if a < b then return a
    return b
end function

function PlainMax(a as Integer, b as Integer) as Integer
    if a > b then return a
    return b
end function
