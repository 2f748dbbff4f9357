' Gives the sheet a clip, in place of any of that name. Returns false, with the reason in m.error, if it cannot.
function Hs2dAddClip(name as String, frames as Object, ms = invalid as Dynamic, loops = true as Boolean) as Boolean
    if m._sheet = invalid then return false
    if name = "" or type(frames) <> "roArray" or frames.Count() = 0 then
        Hs2dMistake(m, "a clip needs a name and an array of frames")
        return false
    end if
    clip = Hs2dNewClip(loops)
    for i = 0 to frames.Count() - 1
        number = Hs2dFrameNumber(m, frames[i])
        if number < 0 then return false
        duration = ms
        if type(ms) = "roArray" and ms.Count() = frames.Count() then duration = ms[i]
        if type(ms) = "Invalid" or type(ms) = "roInvalid" then duration = m._sheet.frames[number][FRAME_DETAIL][DETAIL_MS]
        if Hs2dIsFraction(duration) then duration = Cint(duration)
        if not Hs2dIsInteger(duration) or duration < 1 then
            Hs2dMistake(m, "ms must be a number from 1, or an array with one for each frame")
            return false
        end if
        Hs2dAddStep(clip, number, duration)
    end for
    if not loops then Hs2dAddStep(clip, 0, 0) ' as the compiler ends such a clip
    if not m.hasClip(name) then m._sheet.clipNames.Push(name)
    m._sheet.clipsByName[name] = clip
    return true
end function

' Few games play this clip, so it is made when one first does.
function Hs2dEveryFrame(sheet as Object) as Object
    if sheet.everyFrame = invalid then
        sheet.everyFrame = Hs2dNewClip(true)
        for number = 0 to sheet.frames.Count() - 1
            Hs2dAddStep(sheet.everyFrame, number, sheet.frames[number][FRAME_DETAIL][DETAIL_MS])
        end for
    end if
    return sheet.everyFrame
end function

function Hs2dNewClip(loops as Boolean) as Object
    clip = []
    clip[CLIP_LOOP] = loops
    clip[CLIP_MS] = 0&
    clip[CLIP_STEPS] = []
    return clip
end function

' Adds a step between a clip's last and its first.
sub Hs2dAddStep(clip as Object, number as Integer, ms as Integer)
    steps = clip[CLIP_STEPS]
    if steps.Count() > 0 then steps[steps.Count() - 1][STEP_AFTER] = steps.Count()
    row = []
    row[STEP_FRAME] = number
    row[STEP_MS] = ms
    row[STEP_AFTER] = 0
    steps.Push(row)
    clip[CLIP_MS] += ms
end sub
