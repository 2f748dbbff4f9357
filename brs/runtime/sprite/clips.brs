const FOR_EVER_MS = 1d20 ' so large that no update lessens it

' Moves the clip on.
'
' A clip is a list of steps, each a frame and a duration. _left is the time until the next step, already divided by the speed,
' so most updates cost one subtraction. It is a Double, as brs-engine is slow to make a Float.
sub Hs2dUpdateSprite(ms as Dynamic)
    m._left -= ms
    if m._left <= 0 then
        at = m._steps[m._step[STEP_AFTER]]
        remaining = m._left + at[STEP_MS]
        if remaining > 0 and m._simple then
            number = at[STEP_FRAME]
            m._left = remaining
            m._step = at
            m.frame = number
            m._region = m._regions[number]
        else
            Hs2dCatchUp(m)
        end if
    end if
end sub

' Takes as many steps as the sprite is late for. A clip that does not loop ends with a step of 0 ms.
sub Hs2dCatchUp(sprite as Object)
    clip = sprite._clip
    at = sprite._step
    late = -sprite._left * sprite._speed
    if clip[CLIP_LOOP] then late -= clip[CLIP_MS] * Int(late / clip[CLIP_MS])
    while late >= 0
        following = sprite._steps[at[STEP_AFTER]]
        if following[STEP_MS] = 0 then
            sprite.finished = true
            late = -FOR_EVER_MS
        else
            at = following
            late -= at[STEP_MS]
        end if
    end while
    sprite._step = at
    sprite._left = -late / sprite._speed
    Hs2dShowFrame(sprite, at[STEP_FRAME])
end sub

sub Hs2dShowFrame(sprite as Object, number as Integer)
    detail = sprite._sheet.frames[number][FRAME_DETAIL]
    sprite.frame = number
    sprite.width = detail[DETAIL_WIDTH]
    sprite.height = detail[DETAIL_HEIGHT]
    sprite._region = sprite._regions[number]
end sub

' Starts a clip, unless it is playing. With no name, that is every frame in turn.
function Hs2dPlayClip(name = "" as String) as Boolean
    if m._clip <> invalid and m.clip = name and not m.finished then return true
    clip = Hs2dFindClip(m, name)
    if clip = invalid then return false
    m.clip = name
    m._clip = clip
    m._steps = clip[CLIP_STEPS]
    m.restart()
    return true
end function

' Returns a clip, or invalid with the reason in sprite.error.
function Hs2dFindClip(sprite as Object, name as String) as Dynamic
    if sprite._sheet = invalid then return invalid
    sprite.error = ""
    if name = "" then return Hs2dEveryFrame(sprite._sheet)
    if sprite.hasClip(name) then return sprite._sheet.clipsByName[name]
    Hs2dMistake(sprite, "there is no clip " + Hs2dQuoted(name) + "; this sheet has: " + sprite.clips.Join(", "))
    return invalid
end function

' Returns whether the sheet has a clip of this name.
function Hs2dHasClip(name as String) as Boolean
    return m._sheet <> invalid and type(m._sheet.clipsByName[name]) = "roArray"
end function

' Takes the clip back to its start.
sub Hs2dRestartClip()
    if m._clip = invalid then return
    m.finished = false
    m._step = m._steps[0]
    m._left = m._step[STEP_MS] / m._speed
    Hs2dShowFrame(m, m._step[STEP_FRAME])
end sub

' Sets how fast clips play: 1 as they were drawn, and 0 not at all.
sub Hs2dSetSpriteSpeed(speed as Double)
    ' _left is divided by the speed, which so cannot be 0. At this speed a step takes years, and a power of two loses no digits.
    slowest = 1# / 1073741824
    if speed < slowest then speed = slowest
    if m._clip <> invalid and not m.finished then m._left = m._left * m._speed / speed
    m._speed = speed
    m._simple = speed = 1 and m._sheet <> invalid and m._sheet.sameSize
end sub

' Stops the clip, and holds a frame.
function Hs2dSetSpriteFrame(numberOrName as Dynamic) as Boolean
    if m._sheet = invalid then return false
    number = Hs2dFrameNumber(m, numberOrName)
    if number < 0 then return false
    Hs2dStopSprite(m)
    Hs2dShowFrame(m, number)
    return true
end function

' Returns -1, with the reason in sprite.error, if there is no such frame.
function Hs2dFrameNumber(sprite as Object, numberOrName as Dynamic) as Integer
    number = numberOrName
    if Hs2dIsText(number) then number = sprite._sheet.names[number]
    if Hs2dIsFraction(number) then number = Int(number)
    if not Hs2dIsInteger(number) or number < 0 or number >= sprite.frameCount then
        problem = "there is no such frame; this sheet has 0 to " + (sprite.frameCount - 1).ToStr()
        if Hs2dIsText(numberOrName) then problem = "no frame is named " + Hs2dQuoted(numberOrName)
        Hs2dMistake(sprite, problem)
        return -1
    end if
    sprite.error = ""
    return number
end function

function Hs2dIsFraction(value as Dynamic) as Boolean
    name = type(value)
    return name = "Float" or name = "roFloat" or name = "Double" or name = "roDouble" or name = "roIntrinsicDouble"
end function

sub Hs2dStopSprite(sprite as Object)
    sprite.clip = ""
    sprite.finished = false
    sprite._clip = invalid
    sprite._left = FOR_EVER_MS
end sub
