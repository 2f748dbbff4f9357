' Returns the current frame as an roRegion, for roCompositor or another engine. It follows flipX, and its pretranslation
' holds the frame's trim and pivot. The sprite draws with it too, so do not change it. It is good until unload.
function Hs2dGetSpriteRegion() as Dynamic
    if m._sheet = invalid then return invalid
    m._sheet.drawn = true
    if m.flipX and Hs2dNeedMirror(m) then return m._flipped[m.frame]
    return m._region
end function

' Returns a new roRegion for each step of a clip, as getRegion does, with its time set as roCompositor
' takes it. With no name, that is every frame in turn.
function Hs2dGetSpriteRegions(clip = "" as String) as Object
    regions = []
    found = Hs2dFindClip(m, clip)
    if found = invalid then return regions
    m._sheet.drawn = true
    flipped = m.flipX and Hs2dNeedMirror(m)
    for each row in found[CLIP_STEPS]
        if row[STEP_MS] > 0 then ' a step of 0 ms only marks the end of a clip
            region = Hs2dNewFrameRegion(m._sheet, m._sheet.frames[row[STEP_FRAME]], flipped)
            region.SetTime(row[STEP_MS])
            regions.Push(region)
        end if
    end for
    return regions
end function
