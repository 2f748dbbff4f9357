' The compiler cuts every shape into pieces: see bundle/packed/pieces.go. A piece is an upright box, or an edge that faces one way.
' An obstacle is a piece at its place in the world: {minX, minY, maxX, maxY, piece, kind, source}. Its source is the tile
' layer or the object that it belongs to. Sources are told apart by their _number, which for a layer is below 0.

const NO_SOURCE = &h7FFFFFFF

inline function Hs2dIsObject(source as Object) as Boolean
    return source._number >= 0
end function

inline function Hs2dIsSameObject(item as Object, other as Object) as Boolean
    return item._number = other._number and item._key = other._key
end function

inline function Hs2dIsBox(piece as Object) as Boolean
    return piece[PIECE_NORMAL_X] = invalid
end function

inline function Hs2dIsSlanted(piece as Object) as Boolean
    return piece[PIECE_NORMAL_X] <> invalid and piece[PIECE_NORMAL_X] <> 0 and piece[PIECE_NORMAL_Y] <> 0
end function

inline function Hs2dIsOneWay(piece as Object) as Boolean
    return piece[PIECE_ONE_WAY] <> invalid
end function

inline function Hs2dSpans(obstacle as Object, x as Double) as Boolean
    return x >= obstacle.minX and x < obstacle.maxX
end function

' Holds the obstacles of some sources that overlap one area. It allocates only when it has more of them than ever before.
function Hs2dNewNearby(capacity as Integer) as Object
    spare = []
    for i = 0 to capacity - 1
        spare[i] = {}
    end for
    return {
        obstacles: []
        spare: spare ' every obstacle record that it has made, for reuse
        found: [] ' reused by searches
        oneSource: []
    }
end function

' Says whose obstacles are to be listed. If the body is one of the level's objects, it is not in its own way.
inline sub Hs2dOpenNearby(nearby as Object, level as Object, sources as Object, body as Dynamic)
    nearby.level = level
    nearby.sources = sources
    nearby.body = body
    nearby.left = FAR ' nothing is listed yet
end sub

' A Roku frees an object when nothing refers to it. So no part of a level may go on referring to the level.
inline sub Hs2dCloseNearby(nearby as Object)
    nearby.level = invalid
    nearby.body = invalid
end sub

inline function Hs2dHasListed(nearby as Object, left as Double, top as Double, right as Double, bottom as Double) as Boolean
    return left >= nearby.left and top >= nearby.top and right <= nearby.right and bottom <= nearby.bottom
end function

sub Hs2dListObstacles(nearby as Object, left as Double, top as Double, right as Double, bottom as Double)
    nearby.left = left
    nearby.top = top
    nearby.right = right
    nearby.bottom = bottom
    nearby.obstacles.Clear()
    for each source in nearby.sources
        if Hs2dIsObject(source) then
            Hs2dListObject(nearby, source)
        else if source._start >= 0 then
            Hs2dListTiles(nearby.level, nearby, source)
        else
            near = Hs2dObjectsNear(nearby.level, source, left, top, right, bottom)
            for each bounds in near
                if nearby.body = invalid or not Hs2dIsSameObject(bounds.item, nearby.body) then Hs2dListObject(nearby, bounds.item)
            end for
        end if
    end for
end sub

sub Hs2dListTiles(level as Object, nearby as Object, layer as Object)
    range = Hs2dCellsBlocking(level, layer, nearby.left, nearby.top, nearby.right, nearby.bottom)
    cells = level._cells
    for row = range[Y0] to range[Y1]
        start = layer._start + row * layer.width
        last = start + range[X1]
        for offset = start + range[X0] to last
            if Hs2dCellHasTile(cells, offset) then
                kind = Hs2dCellKind(cells, offset, layer._palette, layer._high)
                if layer._pieces[kind] = invalid then Hs2dLearnTile(level, layer, kind)
                if level._lattice = invalid then
                    x = 0# + layer.offsetX + (offset - start) * layer.tileWidth
                    y = 0# + layer.offsetY + row * layer.tileHeight
                else
                    level._lattice.locate(offset - start, row, level._lattice.starts)
                    x = 0# + layer.offsetX + level._lattice.x
                    y = 0# + layer.offsetY + level._lattice.y
                end if
                Hs2dListPieces(nearby, layer._pieces[kind], x, y, kind, layer)
            end if
        end for
    end for
end sub

sub Hs2dListObject(nearby as Object, item as Object)
    if item._kind = invalid then kind = -1 else kind = item._kind
    if item._parts = invalid then
        Hs2dListPieces(nearby, item._pieces, item._x, item._y, kind, item)
    else
        Hs2dSearchBuckets(item._parts, nearby.left - item._x, nearby.top - item._y, nearby.right - item._x, nearby.bottom - item._y, nearby.found)
        for each part in nearby.found
            Hs2dListPieces(nearby, part.pieces, item._x, item._y, kind, item)
        end for
    end if
end sub

' Lists those of some pieces that lie in the area. They count from x, y.
sub Hs2dListPieces(nearby as Object, pieces as Object, x as Double, y as Double, kind as Integer, source as Object)
    left = nearby.left - x
    top = nearby.top - y
    right = nearby.right - x
    bottom = nearby.bottom - y
    for each piece in pieces
        if piece[PIECE_Y0] < bottom and piece[PIECE_Y1] > top and piece[PIECE_X0] < right and piece[PIECE_X1] > left then
            obstacle = nearby.spare[nearby.obstacles.Count()]
            if obstacle = invalid then
                obstacle = {}
                nearby.spare.Push(obstacle)
            end if
            obstacle.minX = x + piece[PIECE_X0]
            obstacle.minY = y + piece[PIECE_Y0]
            obstacle.maxX = x + piece[PIECE_X1]
            obstacle.maxY = y + piece[PIECE_Y1]
            obstacle.piece = piece
            obstacle.kind = kind
            obstacle.source = source
            nearby.obstacles.Push(obstacle)
        end if
    end for
end sub
