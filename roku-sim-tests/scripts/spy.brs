' Stand-ins for the screen, bitmaps and regions, which record their calls and hold them to a Roku's rules.
' The tests rewrite the runtime to call SpyCreate for CreateObject, and SpyNew for each literal.
function Spy()
    globals = GetGlobalAA()
    if globals.spy = invalid then globals.spy = { faults: {}, swaps: 0, draws: 0, allocations: 0, bitmaps: 0, bytes: 0, bitmapsLeft: 1000000, walks: 0 }
    return globals.spy
end function

function SpyNew(value)
    Spy().allocations += 1
    return value
end function

function SpyCreate(name, a = invalid, x = 0, y = 0, width = 0, height = 0)
    state = Spy()
    state.allocations += 1
    if name = "roRegion" then
        if x < 0 or y < 0 or x + width > a.width or y + height > a.height then state.faults["a region lies outside its bitmap"] = true
        return { bitmap: a, width: width, height: height }
    else if name <> "roBitmap" then
        return CreateObject(name)
    end if
    if state.bitmapsLeft = 0 then return invalid
    state.bitmapsLeft -= 1
    if Hs2dIsText(a) then
        file = CreateObject("roBitmap", a)
        bitmap = SpySurface(file.GetWidth(), file.GetHeight())
        bitmap.defined = true
    else
        bitmap = SpySurface(a.width, a.height)
    end if
    if bitmap.width > 2048 or bitmap.height > 2048 then state.faults["a bitmap is too large"] = true
    state.bitmaps += 1
    state.bytes += 4 * ((bitmap.width + 31) \ 32 * 32) * ((bitmap.height + 31) \ 32 * 32)
    return bitmap
end function

function SpySurface(width, height)
    return {
        isSurface: true
        state: Spy()
        width: width
        height: height
        blending: false
        opaque: false
        defined: false
        flushed: true
        usedAt: -1
        change: SpyChange
        Clear: SpyClear
        DrawObject: SpyDrawObject
        DrawScaledObject: SpyDrawScaledObject
        DrawRect: sub(_x, _y, _width, _height, _rgba)
            m.change()
        end sub
        Finish: sub()
            m.flushed = true
        end sub
        SetAlphaEnable: sub(blending)
            m.blending = blending
        end sub
        GetAlphaEnable: function()
            return m.blending
        end function
        SwapBuffers: sub()
            m.state.swaps += 1
            m.defined = false
        end sub
    }
end function

sub SpyChange()
    if m.usedAt = m.state.swaps then m.state.faults["a bitmap changed between its use and SwapBuffers"] = true
    if not m.defined then m.state.faults["a surface was drawn on before it was cleared"] = true
    m.flushed = false
    m.state.draws += 1
end sub

sub SpyClear(rgba)
    m.defined = true
    m.opaque = (rgba and 255) = 255
    m.change()
end sub

sub SpyDrawScaledObject(x, y, scaleX, scaleY, source, _rgba = -1)
    if scaleX <= 0 or scaleY <= 0 then m.state.faults["a scale is not positive"] = true
    m.DrawObject(x, y, source)
end sub

sub SpyDrawObject(x, y, source, _rgba = -1)
    faults = m.state.faults
    bitmap = source
    if source.bitmap <> invalid then bitmap = source.bitmap
    if type(x + y) <> "Integer" then faults["a coordinate is not an Integer"] = true
    if not bitmap.flushed then faults["a bitmap was drawn from before Finish"] = true
    if m.blending and not m.opaque then faults["a blend went onto a translucent bitmap"] = true
    if not m.blending and not m.opaque and (x mod source.width <> 0 or y mod source.height <> 0) then faults["copies into a translucent bitmap overlap"] = true
    bitmap.usedAt = m.state.swaps
    m.change()
end sub

' Counts the bitmaps that a value keeps alive.
function SpyCountHeld(value, walk)
    count = 0
    if type(value) = "roArray" then
        for i = 0 to value.Count() - 1
            item = value[i]
            if type(item) = "roArray" or type(item) = "roAssociativeArray" then count += SpyCountHeld(item, walk)
        end for
    else if type(value) = "roAssociativeArray" and value.spyWalk <> walk then
        value.spyWalk = walk
        if value.isSurface <> invalid then return 1
        for each key in value
            count += SpyCountHeld(value[key], walk)
        end for
    end if
    return count
end function

function SpyHeld(roots)
    Spy().walks += 1
    return SpyCountHeld([roots, Hs2dShared().bitmaps], Spy().walks)
end function
