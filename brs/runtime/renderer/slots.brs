' A slot is an index into renderer._regions. Each thing that a chunk can draw has one, and an animated tile's slot
' always holds its current frame. So a call names a slot, and stays right as the tile animates.
const BACKGROUND_SLOT = 0 ' these two erase a cell before it is redrawn: see Hs2dAddErasers
const TRANSPARENT_SLOT = 1

' Gives a slot to all that the level's own kinds draw, so that no frame has to.
sub Hs2dAddSlots(renderer as Object)
    level = renderer._level
    atlas = level._atlas
    Hs2dPad(renderer._plainSlots, level._regions.Count() - 1)
    for each kind in level._ownKinds
        flags = atlas.kinds[kind]
        if (flags and KIND_PLACEABLE) <> 0 then
            if (flags and KIND_BLANK) = 0 and atlas.animations[kind] = invalid and atlas.overhangs[kind] = invalid and renderer._lines = invalid then
                renderer._plainSlots[kind] = Hs2dAddSlot(renderer, level._regions[kind], 0)
            else
                Hs2dAddSlices(renderer, kind)
            end if
        end if
    end for
    for each stored in level._header.layers
        for each copy in Hs2dOr(stored._tinted, level._nothing)
            if renderer._slices[copy[0]] = invalid then Hs2dAddSlices(renderer, copy[0])
        end for
    end for
end sub

inline function Hs2dAddSlot(renderer as Object, region as Object, rise as Integer) as Integer
    renderer._regions.Push(region)
    renderer._timerBits.Push(0)
    renderer._rises.Push(rise)
    return renderer._regions.Count() - 1
end function

' Has a timer keep a slot at the current one of some regions.
sub Hs2dAnimateSlot(renderer as Object, slot as Integer, frames as Object, timer as Object)
    Hs2dPad(renderer._animations, slot)
    renderer._animations[slot] = { slot: slot, frames: frames, timerKey: timer.key }
    timer.animations.Push(renderer._animations[slot])
    renderer._regions[slot] = frames[timer.frame]
    renderer._timerBits[slot] = timer.bit
end sub

' Returns the kind that a layer draws in a cell that has a tile. A tinted layer may have copies of its kinds, tinted already.
inline function Hs2dDrawnKind(cells as Object, offset as Integer, layer as Object) as Integer
    kind = Hs2dCellKind(cells, offset, layer._palette, layer._high)
    if layer._tinted <> invalid then kind = layer._tinted[kind][0]
    return kind
end function

' Returns what a kind draws, as slices: one for its own cell, and one for each cell that it hangs over.
inline function Hs2dSlices(renderer as Object, kind as Integer) as Object
    if renderer._slices[kind] = invalid then Hs2dAddSlices(renderer, kind)
    return renderer._slices[kind]
end function

sub Hs2dAddSlices(renderer as Object, kind as Integer)
    slices = []
    Hs2dAddSlice(renderer, slices, 0, 0, kind)
    overhang = renderer._level._atlas.overhangs[kind] ' dx, dy and kind, in turn
    if overhang <> invalid then
        for i = 0 to overhang.Count() - 1 step 3
            Hs2dAddSlice(renderer, slices, overhang[i], overhang[i + 1], overhang[i + 2])
        end for
    end if
    Hs2dPad(renderer._slices, kind)
    renderer._slices[kind] = slices
end sub

sub Hs2dAddSlice(renderer as Object, slices as Object, dx as Integer, dy as Integer, kind as Integer)
    level = renderer._level
    flags = level._atlas.kinds[kind]
    if (flags and KIND_BLANK) = 0 then
        slot = Hs2dAddSlot(renderer, level._regions[kind], -dy * renderer._cellHeight)
        steps = level._atlas.animations[kind]
        if steps <> invalid then Hs2dAnimateSlot(renderer, slot, Hs2dFramesOf(steps, level._regions), Hs2dFindTimer(renderer, steps))
        slices.Push({ dx: dx, dy: dy, slot: slot, timerBit: renderer._timerBits[slot], opaque: (flags and KIND_OPAQUE) <> 0 })
    end if
end sub
