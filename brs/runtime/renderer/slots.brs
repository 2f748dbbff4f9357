' Each kind has a slot in _regions, which always holds its current frame. A draw call is a slot at a cell of
' a chunk, in one Integer: slot << 12 or row << 6 or column.
sub Hs2dAddSlots(renderer as Object)
    renderer._regions = [invalid, invalid] ' slots 0 and 1 erase: see Hs2dGrowPool
    renderer._timerBits = [0, 0] ' by slot
    renderer._rises = [0, 0] ' by slot: how far its tile's cell ends below where it is drawn
    renderer._animations = [] ' by slot
    renderer._slots = [] ' these are by kind
    renderer._slices = []
    ' Most kinds are still and stay in their cell. Such a kind needs no slices: only its call, with the sign bit if it is opaque.
    renderer._plain = []

    level = renderer._level
    atlas = level._atlas
    Hs2dPad(renderer._plain, level._regions.Count() - 1)
    for each kind in level._ownKinds
        flags = atlas.kinds[kind]
        if (flags and (KIND_PLACEABLE or KIND_BLANK)) = KIND_PLACEABLE and atlas.animations[kind] = invalid and atlas.overhangs[kind] = invalid and renderer._lines = invalid then
            slot = renderer._regions.Count()
            renderer._regions[slot] = level._regions[kind]
            renderer._timerBits[slot] = 0
            renderer._rises[slot] = 0
            if (flags and KIND_OPAQUE) = 0 then renderer._plain[kind] = slot << 12 else renderer._plain[kind] = (slot << 12) or &h80000000
        else if (flags and KIND_PLACEABLE) <> 0 then
            Hs2dSlices(renderer, kind)
        end if
    end for
    for each stored in level._header.layers
        if stored._tinted <> invalid then
            for each row in stored._tinted
                Hs2dSlices(renderer, row[0])
            end for
        end if
    end for
end sub

' Returns what a kind draws: a slice for its own cell, and those of its overhang.
function Hs2dSlices(renderer as Object, kind as Integer) as Object
    slices = renderer._slices[kind]
    if slices = invalid then
        slices = []
        Hs2dAddSlice(renderer, slices, 0, 0, kind)
        overhang = renderer._level._atlas.overhangs[kind]
        if overhang <> invalid then
            for i = 0 to overhang.Count() - 1 step 3
                Hs2dAddSlice(renderer, slices, overhang[i], overhang[i + 1], overhang[i + 2])
            end for
        end if
        Hs2dPad(renderer._slices, kind)
        renderer._slices[kind] = slices
    end if
    return slices
end function

' A slice's state is its timer's bit, with the sign bit set if nothing shows through it.
sub Hs2dAddSlice(renderer as Object, slices as Object, dx as Integer, dy as Integer, kind as Integer)
    flags = renderer._level._atlas.kinds[kind]
    if (flags and KIND_BLANK) = 0 then
        slot = renderer._slots[kind]
        rise = -dy * renderer._cellHeight
        if slot = invalid or renderer._rises[slot] <> rise then
            slot = renderer._regions.Count()
            Hs2dAddSlot(renderer, kind)
            renderer._rises.Push(rise)
        end if
        state = renderer._timerBits[slot]
        if (flags and KIND_OPAQUE) <> 0 then state = state or &h80000000
        slices.Push({ dx: dx, dy: dy, slot: slot, call: slot << 12, state: state })
    end if
end sub

sub Hs2dAddSlot(renderer as Object, kind as Integer)
    slot = renderer._regions.Count()
    Hs2dPad(renderer._slots, kind)
    renderer._slots[kind] = slot
    animation = renderer._level._atlas.animations[kind]
    if animation = invalid then
        renderer._regions.Push(renderer._level._regions[kind])
        renderer._timerBits.Push(0)
    else
        frames = []
        for i = 0 to animation.Count() - 1 step 2
            frames.Push(renderer._level._regions[animation[i]])
        end for
        timer = Hs2dFindTimer(renderer, animation)
        Hs2dPad(renderer._animations, slot)
        renderer._animations[slot] = { slot: slot, frames: frames, steps: animation }
        timer.animations.Push(renderer._animations[slot])
        renderer._regions.Push(frames[timer.frame])
        renderer._timerBits.Push(timer.bit)
    end if
end sub
