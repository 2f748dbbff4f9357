' What blocks, and how a layer's changes reach all that has been worked out about that.

const BARRIER_NONE = 0
const BARRIER_ONE_WAY = 1
const BARRIER_SOLID = 2
const BARRIER_SHAPED = 3 ' either of those, by shapes of its own in place of its whole cell

sub Hs2dAddCollision(level as Object)
    level.getSolidRects = Hs2dGetSolidRects
    level.getSolidRectsIn = Hs2dGetSolidRectsIn
    level.getCollisionShapes = Hs2dGetCollisionShapes
    level.getCollisionShapesIn = Hs2dGetCollisionShapesIn
    level.moveBox = Hs2dMoveBox
    level.castRay = Hs2dCastRay
    level._foundBounds = [] ' reused by searches
    level._sets = [] ' see movement/sets.brs
    level._clock = 0# ' see movement/trail.brs
    level._clockSeen = 0# ' when a body last moved
    for each layer in level.layers
        layer._number = -1 - layer.index
        layer._isRestless = false ' see movement/sets.brs
        if layer._solidReach = invalid then layer._solidReach = [0, 0, 0, 0] ' how far shapes stick out of their cells: left, up, right and down
    end for
end sub

' Takes a record that has minX, minY, maxX and maxY. Boxes that only touch do not overlap.
inline function Hs2dOverlaps(bounds as Object, minX as Double, minY as Double, maxX as Double, maxY as Double) as Boolean
    return bounds.minY < maxY and bounds.maxY > minY and bounds.minX < maxX and bounds.maxX > minX
end function

' A tile layer's oneWay property goes to each of its tiles that has none of its own.
inline function Hs2dLayerMakesOneWay(level as Object, layer as Object, kind as Integer) as Boolean
    return layer._oneWay <> invalid and kind >= 0 and level.getTileProperties(kind)["oneWay"] = invalid
end function

' Returns how a kind blocks on a layer. A one-way floor need not be solid too.
inline function Hs2dBarrier(level as Object, layer as Object, kind as Integer) as Integer
    barrier = BARRIER_NONE
    if kind >= 0 then flags = level._atlas.kinds[kind] else flags = 0
    if (flags and level._solidFlag) <> 0 then barrier = BARRIER_SOLID
    if (flags and KIND_ONE_WAY) <> 0 or Hs2dLayerMakesOneWay(level, layer, kind) then barrier = BARRIER_ONE_WAY
    return barrier
end function

' Readies a tile layer for the first move or ray against it.
sub Hs2dPrepareLayer(level as Object, layer as Object)
    layer._pieces = [] ' by kind: see Hs2dLearnTile
    if level._lattice = invalid then layer._wholeCell = [[0, 0, layer.tileWidth, layer.tileHeight]] else layer._wholeCell = level._lattice.wholeCell
    layer._cellTop = Hs2dOneWayPieces(layer._wholeCell)
end sub

' Notes with which pieces a kind blocks on a layer, when a move first comes near it.
sub Hs2dLearnTile(level as Object, layer as Object, kind as Integer)
    barrier = Hs2dBarrier(level, layer, kind)
    pieces = level._atlas.pieces[kind]
    if barrier = BARRIER_NONE then
        pieces = level._nothing
    else if pieces = invalid then
        if barrier = BARRIER_SOLID then pieces = layer._wholeCell else pieces = layer._cellTop
    else if Hs2dLayerMakesOneWay(level, layer, kind) then
        pieces = Hs2dOneWayPieces(pieces)
    end if
    Hs2dPad(layer._pieces, kind)
    layer._pieces[kind] = pieces
end sub

' Returns the tops of some pieces, as one-way edges.
function Hs2dOneWayPieces(pieces as Object) as Object
    tops = []
    for each piece in pieces
        if Hs2dIsBox(piece) then
            tops.Push([piece[PIECE_X0], piece[PIECE_Y0], piece[PIECE_X1], piece[PIECE_Y0], 0, -1, true])
        else if piece[PIECE_NORMAL_Y] < 0 then
            tops.Push([piece[PIECE_X0], piece[PIECE_Y0], piece[PIECE_X1], piece[PIECE_Y1], piece[PIECE_NORMAL_X], piece[PIECE_NORMAL_Y], true])
        end if
    end for
    return tops
end function

' As Hs2dCellsIn, for the cells whose tiles can block within an area of the world.
inline function Hs2dCellsBlocking(level as Object, layer as Object, minX as Double, minY as Double, maxX as Double, maxY as Double) as Object
    reach = layer._solidReach
    left = minX - layer.offsetX - reach[X1]
    top = minY - layer.offsetY - reach[Y1]
    right = maxX - layer.offsetX + reach[X0]
    bottom = maxY - layer.offsetY + reach[Y0]
    range = Hs2dCellsIn(level, layer, left, top, right, bottom)
    return range
end function

' Returns the corners of a layer's cells under some pixels, which count from the layer's own origin.
inline function Hs2dCellsIn(level as Object, layer as Object, minX as Double, minY as Double, maxX as Double, maxY as Double) as Object
    range = level._corners
    if level._lattice <> invalid then
        Hs2dCellsUnder(level, minX, minY, maxX, maxY)
        if range[X0] < 0 then range[X0] = 0
        if range[Y0] < 0 then range[Y0] = 0
        if range[X1] >= layer.width then range[X1] = layer.width - 1
        if range[Y1] >= layer.height then range[Y1] = layer.height - 1
    else if minX < layer._widthPx and minY < layer._heightPx and maxX >= 0 and maxY >= 0 then
        if minX > 0 then range[X0] = minX \ layer.tileWidth else range[X0] = 0
        if minY > 0 then range[Y0] = minY \ layer.tileHeight else range[Y0] = 0
        if maxX < layer._widthPx then range[X1] = maxX \ layer.tileWidth else range[X1] = layer.width - 1
        if maxY < layer._heightPx then range[Y1] = maxY \ layer.tileHeight else range[Y1] = layer.height - 1
    else
        range[Y0] = 0 ' no rows
        range[Y1] = -1
    end if
    return range
end function

' Brings what has been worked out about a layer up to date with one changed cell.
sub Hs2dUpdateCollision(level as Object, layer as Object, x as Integer, y as Integer, old as Integer, kind as Integer)
    block = Hs2dBlockOf(layer, x, y)
    oldBarrier = Hs2dBarrier(level, layer, old)
    barrier = Hs2dBarrier(level, layer, kind)
    if barrier <> oldBarrier then
        if layer._rectBlocks <> invalid and block < layer._rectBlocks.Count() then layer._rectBlocks[block] = invalid
        if layer._solidRows <> invalid then layer._solidRows[y] = invalid
        layer._rects = invalid
    end if
    if Hs2dHasShapes(level, old) or Hs2dHasShapes(level, kind) then
        if layer._shapeBlocks <> invalid and block < layer._shapeBlocks.Count() then layer._shapeBlocks[block] = invalid
        Hs2dForgetShapes(level, layer)
    end if
    if kind >= 0 and level._atlas.pieces[kind] <> invalid then Hs2dWidenSolidReach(level, layer, level._atlas.pieces[kind])
    if barrier <> BARRIER_NONE or oldBarrier <> BARRIER_NONE then Hs2dForgetSurveys(level, layer, x, y)
end sub

sub Hs2dWidenSolidReach(level as Object, layer as Object, pieces as Object)
    reach = layer._solidReach
    before = Hs2dOverhangOf(layer)
    for each piece in pieces
        if -piece[PIECE_X0] > reach[X0] then reach[X0] = -piece[PIECE_X0]
        if -piece[PIECE_Y0] > reach[Y0] then reach[Y0] = -piece[PIECE_Y0]
        if piece[PIECE_X1] - layer.tileWidth > reach[X1] then reach[X1] = piece[PIECE_X1] - layer.tileWidth
        if piece[PIECE_Y1] - layer.tileHeight > reach[Y1] then reach[Y1] = piece[PIECE_Y1] - layer.tileHeight
    end for
    if Hs2dOverhangOf(layer) > before then Hs2dDivideSets(level, layer)
end sub

' Drops all that has been worked out in world pixels for a tile layer.
sub Hs2dForgetCollision(level as Object, layer as Object)
    layer._rects = invalid
    layer._solidRows = invalid
    layer._rectBlocks = invalid
    layer._shapeBlocks = invalid
    Hs2dForgetShapes(level, layer)
end sub

sub Hs2dForgetShapes(level as Object, layer as Object)
    layer._shapes = invalid
    level._shapes = invalid
end sub
