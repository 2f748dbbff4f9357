' A brush is a slot in _regions that always holds a kind's current frame. A piece is a brush at a distance
' from the cell that owns it. A stroke is a brush at a cell of a chunk: brush << 12 or row << 6 or column.
sub Hs2dAddBrushes(renderer as Object)
    renderer._regions = [invalid, invalid] ' brushes 0 and 1 erase: see Hs2dGrowPool
    renderer._beats = [0, 0] ' by brush
    renderer._brushes = [] ' these three are by kind
    renderer._cellRegions = []
    renderer._pieces = []

    level = renderer._level
    runs = level._header.kinds ' how many to skip and how many to take, in turn
    after = 0
    for i = 0 to runs.Count() - 1 step 2
        first = after + runs[i]
        after = first + runs[i + 1]
        for kind = first to after - 1
            Hs2dPieces(renderer, kind)
        end for
    end for
    for each stored in level._header.layers
        if stored._standIns <> invalid then
            for each row in stored._standIns
                Hs2dPieces(renderer, row[0])
            end for
        end if
    end for
end sub

' Returns what a kind draws: its own cell, and the slices of its overhang.
function Hs2dPieces(renderer as Object, kind as Integer) as Object
    pieces = renderer._pieces[kind]
    if pieces = invalid then
        pieces = []
        Hs2dAddPiece(renderer, pieces, 0, 0, kind)
        slices = renderer._level._atlas.overhangs[kind]
        if slices <> invalid then
            for i = 0 to slices.Count() - 1 step 3
                Hs2dAddPiece(renderer, pieces, slices[i], slices[i + 1], slices[i + 2])
            end for
        end if
        renderer._pieces[kind] = pieces
    end if
    return pieces
end function

' A piece's mark is its beat, with the sign bit set if nothing shows through it.
sub Hs2dAddPiece(renderer as Object, pieces as Object, dx as Integer, dy as Integer, kind as Integer)
    flags = renderer._level._atlas.kinds[kind]
    if (flags and 16) = 0 then
        if renderer._brushes[kind] = invalid then Hs2dAddBrush(renderer, kind)
        brush = renderer._brushes[kind]
        mark = renderer._beats[brush]
        if (flags and 8) <> 0 then mark = mark or &h80000000
        pieces.Push({ dx: dx, dy: dy, brush: brush, stroke: brush << 12, mark: mark })
    end if
end sub

sub Hs2dAddBrush(renderer as Object, kind as Integer)
    brush = renderer._regions.Count()
    renderer._brushes[kind] = brush
    animation = renderer._level._atlas.animations[kind]
    if animation = invalid then
        renderer._regions.Push(Hs2dCellRegion(renderer, kind))
        renderer._beats.Push(0)
    else
        frames = []
        for i = 0 to animation.Count() - 1 step 2
            frames.Push(Hs2dCellRegion(renderer, animation[i]))
        end for
        rhythm = Hs2dFindRhythm(renderer, animation)
        rhythm.players.Push({ brush: brush, frames: frames })
        renderer._regions.Push(frames[rhythm.frame])
        renderer._beats.Push(rhythm.beat)
    end if
end sub

function Hs2dCellRegion(renderer as Object, kind as Integer) as Object
    if renderer._cellRegions[kind] = invalid then
        level = renderer._level
        grids = level._atlas.grids ' first kind, page, x, y, columns
        i = grids.Count() - 1
        while grids[i][0] > kind
            i -= 1
        end while
        grid = grids[i]
        x = grid[2] + ((kind - grid[0]) mod grid[4]) * level._atlas.pitch[0]
        y = grid[3] + ((kind - grid[0]) \ grid[4]) * level._atlas.pitch[1]
        renderer._cellRegions[kind] = CreateObject("roRegion", level._bitmaps[grid[1]].bitmap, x, y, level.tileWidth, level.tileHeight)
    end if
    return renderer._cellRegions[kind]
end function
