' Returns a sprite that holds its sheet's first frame, or invalid with the reason in m.error.
' @returns Hs2dSprite
' @field sprite.clip as String: The name of the current clip, or "".
' @field sprite.clips as Object: The names of all the sheet's clips.
' @field sprite.finished as Boolean: Whether a clip that does not loop has ended.
' @field sprite.frame, sprite.frameCount as Integer: The current frame's number, and how many frames there are.
' @field sprite.width, sprite.height as Integer: The current frame's size before trimming.
' @field sprite.flipX, sprite.flipY as Boolean: Set it to mirror the sprite about its pivot.
' @field sprite.error as String: Why the last call failed.
function Hs2dLoadSprite(bundleName as String, key as String) as Dynamic
    sheet = Hs2dHoldArt(m, bundleName, "sprite sheet", key)
    if sheet = invalid then return invalid
    if sheet.regions = invalid and not Hs2dOpenSheet(sheet) then
        Hs2dDropArt(sheet)
        m.error = "the mirror of " + Hs2dQuoted(key) + " could not be made: texture memory may be full"
        return invalid
    end if
    sprite = {
        frameCount: sheet.frames.Count()
        clips: sheet.clipNames
        flipX: false
        flipY: false
        error: ""
        play: Hs2dPlayClip
        hasClip: Hs2dHasClip
        addClip: Hs2dAddClip
        restart: Hs2dRestartClip
        setSpeed: Hs2dSetSpriteSpeed
        setFrame: Hs2dSetSpriteFrame
        update: Hs2dUpdateSprite
        draw: Hs2dDrawSpriteFirst
        setTint: Hs2dSetSpriteTint
        setOpacity: Hs2dSetSpriteOpacity
        setScale: Hs2dSetSpriteScale
        setRotation: Hs2dSetSpriteRotation
        getBox: Hs2dGetSpriteBox
        getRegion: Hs2dGetSpriteRegion
        getRegions: Hs2dGetSpriteRegions
        unload: Hs2dUnloadSprite
        _drawAnyWay: Hs2dDrawSpriteAnyWay
        _bounds: Hs2dGetSpriteBounds
        _sheet: sheet
        _regions: sheet.regions
        _flipped: sheet.flipped
        _simple: sheet.sameSize ' whether all frames have one size and the speed is 1, so that update can take a short cut
        _speed: 1#
        _color: WHITE
        _scaleX: 1.0
        _scaleY: 1.0
        _rotation: 0.0
    }
    sprite.setFrame(0)
    return sprite
end function

' Makes what a sheet's sprites share. Returns false if it needs a mirror, and there is no room for one.
function Hs2dOpenSheet(sheet as Object) as Boolean
    sheet.Append({ regions: [], flipped: [], clipNames: [], clipsByName: Hs2dNewMap() })
    for each clip in sheet.clips
        sheet.clipsByName[clip[CLIP_NAME]] = clip
        sheet.clipNames.Push(clip[CLIP_NAME])
    end for
    for each frame in sheet.frames
        frame[FRAME_DETAIL] = sheet.details[frame[FRAME_DETAIL]]
    end for
    if sheet.needsMirror and not Hs2dMirrorSheet(sheet) then return false
    Hs2dAddRegions(sheet, sheet.regions, false)
    return true
end function

' Fills sheet.flipped with each frame from right to left.
function Hs2dMirrorSheet(sheet as Object) as Boolean
    for each page in sheet.bitmaps
        if page.mirror = invalid then page.mirror = Hs2dMirrored(page.bitmap)
        if page.mirror = invalid then return false
    end for
    Hs2dAddRegions(sheet, sheet.flipped, true)
    return true
end function

' Returns whether a sprite's sheet has its mirror, which it makes if need be. If it cannot, the reason is in sprite.error.
function Hs2dNeedMirror(sprite as Object) as Boolean
    if sprite._flipped[0] <> invalid or Hs2dMirrorSheet(sprite._sheet) then return true
    sprite.error = "the sheet's mirror could not be made: texture memory may be full"
    return false
end function

sub Hs2dAddRegions(sheet as Object, regions as Object, flipped as Boolean)
    for each frame in sheet.frames
        regions.Push(Hs2dNewFrameRegion(sheet, frame, flipped))
    end for
end sub

' Returns a frame as it was drawn, or flipped from right to left. A page may hold a frame flipped already.
' The region's pretranslation is its offset from the pivot, so that a draw does no sums.
function Hs2dNewFrameRegion(sheet as Object, frame as Object, flipped as Boolean) as Object
    page = sheet.bitmaps[frame[FRAME_PAGE]]
    bitmap = page.bitmap
    x = frame[FRAME_PAGE_X]
    width = frame[FRAME_WIDTH]
    if flipped <> (frame[FRAME_MIRRORED] = 1) then
        bitmap = page.mirror
        x = bitmap.GetWidth() - x - width
    end if
    offsetX = Hs2dFlippedStart(flipped, frame[FRAME_X], width, frame[FRAME_DETAIL][DETAIL_SPAN_X])
    region = CreateObject("roRegion", bitmap, x, frame[FRAME_PAGE_Y], width, frame[FRAME_HEIGHT])
    region.SetPretranslation(offsetX, frame[FRAME_Y])
    return region
end function

' Frees the sheet's bitmaps, unless another sprite has them. After this the sprite draws nothing.
sub Hs2dUnloadSprite()
    if m._sheet = invalid then return
    Hs2dDropArt(m._sheet)
    Hs2dStopSprite(m)
    m._sheet = invalid
    m._region = invalid
    m._regions = invalid
    m._flipped = invalid
    m.draw = Hs2dDrawSpriteFirst
end sub
