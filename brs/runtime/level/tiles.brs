' Fills level._regions with the level's own kinds, and with their frames and slices. Returns "", or why it could not.
function Hs2dHoldOwnTiles(level as Object) as String
    kinds = []
    Hs2dAppendRuns(kinds, level._header.unplaced)
    for each layer in level.layers
        if layer._palette <> invalid then kinds.Append(layer._palette)
    end for
    kinds.Sort()
    last = -1
    for each kind in kinds
        if kind > last then level._ownKinds.Push(kind)
        last = kind
    end for
    Hs2dPad(level._regions, last)
    return Hs2dHoldTiles(level, level._ownKinds)
end function

' Checks that a game may place a kind, and loads it if only other levels of the atlas do. Returns false with the reason in level.error.
function Hs2dHoldKind(level as Object, kind as Integer) as Boolean
    if (Hs2dFlags(level, kind) and KIND_PLACEABLE) = 0 then
        if kind = KIND_NOT_FOUND then what = "the tile that was looked up" else what = "kind " + kind.ToStr()
        Hs2dMistake(level, Hs2dStripped(what))
        return false
    end if
    if not level._drawable or level._regions[kind] <> invalid then return true
    kinds = []
    Hs2dPad(level._regions, level._atlas.kinds.Count())
    Hs2dListMissing(level, kind, kinds, {})
    level.error = Hs2dHoldTiles(level, kinds)
    if level.error = "" then return true
    for each missing in kinds
        level._regions[missing] = invalid
    end for
    return false
end function

sub Hs2dListMissing(level as Object, kind as Integer, kinds as Object, listed as Object)
    if level._regions[kind] <> invalid or listed[kind.ToStr()] <> invalid then return
    listed[kind.ToStr()] = true
    kinds.Push(kind)
    frames = Hs2dOr(level._atlas.animations[kind], level._nothing) ' kind and duration, in turn
    for i = 0 to frames.Count() - 1 step 2
        Hs2dListMissing(level, frames[i], kinds, listed)
    end for
    slices = Hs2dOr(level._atlas.overhangs[kind], level._nothing) ' dx, dy and kind, in turn
    for i = 2 to slices.Count() - 1 step 3
        Hs2dListMissing(level, slices[i], kinds, listed)
    end for
end sub

' A flip is 0 to 3 quarter turns anticlockwise, plus FLIP_MIRROR if the tile is then mirrored.
inline function Hs2dFlipOf(place as Integer) as Integer
    return (place >> PLACE_FLIP_SHIFT) mod (2 * FLIP_MIRROR)
end function

' Gives each of some kinds its region. A kind's place says on which page it lies, in which cell, and how it is to be flipped.
function Hs2dHoldTiles(level as Object, kinds as Object) as String
    problem = Hs2dHoldPages(level, kinds)
    if problem <> "" or kinds.Count() = 0 then return problem
    atlas = level._atlas
    places = atlas.places
    regions = level._regions
    width = atlas.cell[0]
    height = atlas.cell[1]
    edge = atlas.extrude
    turned = []
    mirrored = []
    for each kind in kinds
        place = places[kind]
        page = level._pages[place >> PLACE_PAGE_SHIFT]
        cell = (place + kind) and PLACE_CELL_MASK
        flip = Hs2dFlipOf(place)
        x = (cell mod page.columns) * (width + 2 * edge)
        y = (cell \ page.columns) * (height + 2 * edge)
        if flip = 0 then
            regions[kind] = CreateObject("roRegion", page.held.bitmap, x + edge, y + edge, width, height)
        else
            regions[kind] = CreateObject("roRegion", page.held.bitmap, x, y, width + 2 * edge, height + 2 * edge)
            if flip < FLIP_MIRROR then turned.Push(kind) else mirrored.Push(kind)
        end if
    end for
    if Hs2dFlipTiles(level, turned, false) and Hs2dFlipTiles(level, mirrored, true) then return ""
    return "the flipped tiles of level " + Hs2dQuoted(level.id) + " could not be made: texture memory may be full"
end function

function Hs2dHoldPages(level as Object, kinds as Object) as String
    atlas = level._atlas
    places = atlas.places
    numbers = []
    images = []
    listed = []
    for each kind in kinds
        number = places[kind] >> PLACE_PAGE_SHIFT
        if listed[number] = invalid and level._pages[number] = invalid then
            listed[number] = true
            numbers.Push(number)
            images.Push(atlas.pages[number])
        end if
    end for
    held = []
    problem = Hs2dHoldBitmaps(images, held)
    for i = 0 to held.Count() - 1
        level._pages[numbers[i]] = { held: held[i], columns: atlas.columns[numbers[i]] }
    end for
    level._bitmaps.Append(held)
    return problem
end function

' Makes flipped tiles. It draws the kinds, turned, into strips that are one tile wide, and points their regions there.
' Mirroring costs a draw for each column of pixels, so it is done once to a whole strip.
function Hs2dFlipTiles(level as Object, kinds as Object, mirror as Boolean) as Boolean
    atlas = level._atlas
    regions = level._regions
    edge = atlas.extrude
    width = atlas.cell[0] + 2 * edge
    height = atlas.cell[1] + 2 * edge
    room = MAX_BITMAP_SIDE \ height
    for first = 0 to kinds.Count() - 1 step room
        count = Hs2dMin(room, kinds.Count() - first)
        strip = Hs2dNewBitmap({ width: width, height: count * height, AlphaEnable: false })
        if strip = invalid then return false
        strip.Clear(0)
        for i = 0 to count - 1
            kind = kinds[first + i]
            turns = Hs2dFlipOf(atlas.places[kind]) mod FLIP_MIRROR
            if turns = 0 then
                strip.DrawObject(0, i * height, regions[kind])
            else ' a tile turns about its top-left corner, so it is drawn from the corner at which that one ends up
                strip.DrawRotatedObject((turns \ 2) * width, (i + 1 - turns \ 3) * height, 90 * turns, regions[kind])
            end if
        end for
        strip.Finish()
        if mirror then
            level._unmirrored.Push(strip)
            strip = Hs2dMirrored(strip)
        end if
        if strip = invalid then return false
        for i = 0 to count - 1
            regions[kinds[first + i]] = CreateObject("roRegion", strip, edge, i * height + edge, atlas.cell[0], atlas.cell[1])
        end for
    end for
    return true
end function
