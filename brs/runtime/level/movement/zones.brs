' Most of the layers that a body moves against have nothing near it. So the level is cut into zones, and each zone remembers
' which layers are vacant there. A set of layers is an Integer, in which each layer has its _bit.
' A layer that the game moves or adds to gives up its bit, and is searched in every move.

const ZONE_CELLS = 4 ' along each side
const LAYER_BITS = 31
const ALL_LAYERS = -1

sub Hs2dAddZones(level as Object)
    level._zones = {
        width: ZONE_CELLS * level.tileWidth
        height: ZONE_CELLS * level.tileHeight
        columns: level.width \ ZONE_CELLS + 1
        surveyed: [] ' for each zone, the layers that have been looked at there
        vacant: [] ' and those of them that have nothing there
        range: [0, 0, -1, -1] ' the corners of the zones under the current move
    }
    for each layer in level.layers
        if layer.index < LAYER_BITS then layer._bit = 1 << layer.index else layer._bit = 0
    end for
end sub

' Sets into.vacant to the layers that are known to have nothing in an area, and into.surveyed to those that need no survey there.
sub Hs2dReadZones(level as Object, minX as Double, minY as Double, maxX as Double, maxY as Double, into as Object)
    zones = level._zones
    surveyed = ALL_LAYERS
    vacant = 0
    if minX >= 0 and minY >= 0 and maxX <= level.widthPx and maxY <= level.heightPx then
        vacant = ALL_LAYERS
        range = zones.range
        Hs2dSetCorners(range, minX \ zones.width, minY \ zones.height, maxX \ zones.width, maxY \ zones.height)
        for row = range[Y0] to range[Y1]
            for zone = row * zones.columns + range[X0] to row * zones.columns + range[X1]
                if zones.surveyed[zone] = invalid then Hs2dOpenZone(zones, zone)
                surveyed = surveyed and zones.surveyed[zone]
                vacant = vacant and zones.vacant[zone]
            end for
        end for
    end if
    into.surveyed = surveyed
    into.vacant = vacant
end sub

sub Hs2dOpenZone(zones as Object, zone as Integer)
    Hs2dPad(zones.surveyed, zone)
    Hs2dPad(zones.vacant, zone)
    zones.surveyed[zone] = 0
    zones.vacant[zone] = 0
end sub

' Looks at a layer in the zones that were last read, for the sake of later moves.
sub Hs2dSurvey(level as Object, layer as Object)
    zones = level._zones
    for row = zones.range[Y0] to zones.range[Y1]
        for column = zones.range[X0] to zones.range[X1]
            zone = row * zones.columns + column
            if (zones.surveyed[zone] and layer._bit) = 0 then
                zones.surveyed[zone] = zones.surveyed[zone] or layer._bit
                x = column * zones.width
                y = row * zones.height
                if Hs2dBarrierIn(level, layer, x, y, x + zones.width - TINY, y + zones.height - TINY) = BARRIER_NONE then zones.vacant[zone] = zones.vacant[zone] or layer._bit
            end if
        end for
    end for
end sub
