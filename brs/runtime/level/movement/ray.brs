' A ray is the sweep of a speck, which is too large to slip between two edges that join.
const SPECK = 0.001#
const RAY_ERROR = 0.003# ' what the speck's size can add to an answer
const RAY_END = 0.01# ' this much of each end is left out, so that a ray can start or end on a surface

' Returns where the line from x0, y0 to x1, y1 first meets what would stop a body, or invalid.
function Hs2dCastRay(x0 as Double, y0 as Double, x1 as Double, y1 as Double, layerIds = "terrain" as Dynamic, into = invalid as Dynamic) as Dynamic
    set = Hs2dLayerSetOf(m, layerIds)
    speck = m._speck
    Hs2dOpenNearby(speck.nearby, m, set.layers, invalid)
    length = 0# + Sqr((x1 - x0) * (x1 - x0) + (y1 - y0) * (y1 - y0))
    contact = speck.contact
    contact.obstacle = invalid
    distance = RAY_END
    last = length - RAY_END + SPECK
    while contact.obstacle = invalid and distance < length - RAY_END
        wayX = (x1 - x0) / length
        wayY = (y1 - y0) / length
        speck.x = x0 + wayX * distance - SPECK / 2
        speck.y = y0 + wayY * distance - SPECK / 2
        ' A sweep reads every cell of its box, so strides are short, unless the level is far off.
        stride = speck.stride / 2
        outsideX = Abs(speck.x - m.widthPx / 2) - m.widthPx / 2
        outsideY = Abs(speck.y - m.heightPx / 2) - m.heightPx / 2
        if outsideX > stride then stride = outsideX
        if outsideY > stride then stride = outsideY
        if distance + stride > last then stride = last - distance
        Hs2dSweep(speck, wayX * stride, wayY * stride, contact)
        distance += stride
    end while
    Hs2dCloseNearby(speck.nearby)
    if contact.obstacle = invalid then return invalid

    if into = invalid then into = {}
    into.x = Hs2dWholeIfWithin(speck.x + SPECK / 2, RAY_ERROR)
    into.y = Hs2dWholeIfWithin(speck.y + SPECK / 2, RAY_ERROR)
    into.distance = Hs2dWholeIfWithin(Sqr((into.x - x0) * (into.x - x0) + (into.y - y0) * (into.y - y0)), RAY_ERROR)
    into.normalX = contact.normalX
    into.normalY = contact.normalY
    Hs2dDescribeObstacle(m, contact.obstacle, into)
    return into
end function

sub Hs2dDescribeObstacle(level as Object, obstacle as Object, into as Object)
    source = obstacle.source
    into.kind = obstacle.kind
    if Hs2dIsObject(source) then
        into.object = source
        into.layer = level.layers[source._layer].name
        into.column = -1
        into.row = -1
    else
        into.object = invalid
        into.layer = source.name
        cornerX = obstacle.minX - obstacle.piece[PIECE_X0] - source.offsetX
        cornerY = obstacle.minY - obstacle.piece[PIECE_Y0] - source.offsetY
        if level._lattice = invalid then
            into.column = Int(cornerX / source.tileWidth + 0.5)
            into.row = Int(cornerY / source.tileHeight + 0.5)
        else
            level.worldToCell(cornerX + level._centre[0], cornerY + level._centre[1], into)
        end if
    end if
end sub
