' Probes what Roku's documentation leaves open. None of these calls the runtime to draw.
sub CheckAssumptions()
    Assume("A queued draw keeps its region's state", "mirrored tiles, flipX, drawSorted, and sprites that are both scaled and rotated", "RGB 0,0 RGB/YC.", ChangeQueuedRegions)
    Assume("Rotation is anticlockwise about the corner, and exact", "flipped tiles, flipY and setRotation", "8,5 B./GC/RY; 5,6 .CY/BGR; 6,8 YR/CG/.B", function() as String
        pictures = []
        for degrees = 90 to 270 step 90
            canvas = NewCanvas()
            canvas.DrawRotatedObject(8, 8, degrees, PatternRegion())
            pictures.Push(ReadCanvas(canvas))
        end for
        return pictures.Join("; ")
    end function)
    Assume("Pretranslation is scaled and rotated", "the pivots of scaled, flipped and rotated sprites", "4,6 RRGGBB/RRGGBB/YYCC../YYCC..; 7,7 .CY/BGR", function() as String
        region = PatternRegion()
        region.SetPretranslation(-2, -1)
        scaled = NewCanvas()
        scaled.DrawScaledObject(8, 8, 2, 2, region)
        turned = NewCanvas()
        turned.DrawRotatedObject(8, 8, 180, region)
        return ReadCanvas(scaled) + "; " + ReadCanvas(turned)
    end function)
    Assume("A copy with alpha off keeps its alpha", "translucent tile layers, flipped tiles, flipX and prepared text", "0,0 p", function() as String
        canvas = NewCanvas()
        canvas.DrawObject(0, 0, CopyOf(CopyOf(NewBitmap(1, 1, &hFF000080))))
        return ReadCanvas(canvas)
    end function)
    Assume("A copy with alpha off takes a tint", "tinted layers and prepared text", "g", function() as String
        copy = NewBitmap(1, 1, 0)
        copy.DrawRotatedObject(0, 0, 0, NewBitmap(1, 1, &hFFFFFFFF), &h808080FF)
        return ReadPixel(copy, 0, 0)
    end function)
    Assume("A scaled region does not bleed", "scaled sprites, text and tile objects", "0,0 GGG/GGG/GGG", function() as String
        page = NewBitmap(3, 3, &hFF00FFFF)
        page.DrawRect(1, 1, 1, 1, &h00FF00FF)
        page.Finish()
        canvas = NewCanvas()
        canvas.DrawScaledObject(0, 0, 3, 3, CreateObject("roRegion", page, 1, 1, 1, 1))
        return ReadCanvas(canvas)
    end function)
    Assume("A Double literal is exact, and \ rounds towards zero", "movement, animation and the camera", "true,true,3,0", function() as String
        return Listed([16777217D+0 - 16777216D+0 = 1, 1D+300 > 1D+299, 7.5# \ 2, -1 \ 255])
    end function)
    CheckWavFiles()
    Assume("cachefs: holds 24 MiB", "hosted bundles, which would download files again or find no room", "24", FillCache)

    Note("The types of a Double in an array, and of 7.5# \ 2", function() as String
        numbers = [1#]
        return type(numbers[0]) + ", " + type(7.5# \ 2)
    end function)
    Note("Append copies JSON's nulls", function() as String
        copy = []
        copy.Append(ParseJson("[null]"))
        return (copy.Count() = 1).ToStr()
    end function)
    Note("Len of a character past U+FFFF", function() as String
        return Len(Chr(&h1F600)).ToStr()
    end function)
    Note("1,000 calls of Mid, at the end of 100 and of 10,000 ideographs", function() as String
        return TimeMid(100) + ", " + TimeMid(10000)
    end function)
end sub

' Returns RGB/YC and a clear pixel.
function PatternRegion() as Object
    return CreateObject("roRegion", Keep(CreateObject("roBitmap", "pkg:/images/pattern.png")), 0, 0, 3, 2)
end function

function CopyOf(source as Object) as Object
    copy = NewBitmap(source.GetWidth(), source.GetHeight(), 0)
    copy.DrawObject(0, 0, source)
    copy.Finish()
    return copy
end function

' Mirrors 256 columns with one moving region, and changes another's pretranslation after its draw.
function ChangeQueuedRegions() as String
    stripes = NewBitmap(256, 1, &h00FF00FF)
    stripes.DrawRect(0, 0, 1, 1, &h0000FFFF)
    stripes.DrawRect(255, 0, 1, 1, &hFF0000FF)
    stripes.Finish()
    mirror = NewBitmap(256, 1, 0)
    column = CreateObject("roRegion", stripes, 0, 0, 1, 1)
    for x = 255 to 0 step -1
        mirror.DrawObject(x, 0, column)
        if x > 0 then column.Offset(1, 0, 0, 0)
    end for
    canvas = NewCanvas()
    region = PatternRegion()
    canvas.DrawObject(0, 0, region)
    region.SetPretranslation(5, 5)
    return ReadPixel(mirror, 0, 0) + ReadPixel(mirror, 128, 0) + ReadPixel(mirror, 255, 0) + " " + ReadCanvas(canvas)
end function

' Each file holds 100 ms of silence. A device that has misread one takes it to have another length.
sub CheckWavFiles()
    for each format in ["8-bit", "16-bit", "24-bit", "extensible", "96-kHz"]
        m.wavKey = format + ".wav"
        Assume("A WAV file loads: " + format, "sound effects in that format", "100 ms", function() as String
            effect = CreateObject("roAudioResource", m.loader.getAssetPath("test", m.wavKey))
            if effect = invalid then return "invalid"
            if FindMemberFunction(effect, "GetMetaData") = invalid then return Untested("there is no GetMetaData")
            about = effect.GetMetaData()
            return Cint(1000 * about.Length / about.SamplesPerSecond).ToStr() + " ms"
        end function)
    end for
end sub

' Returns how many of 24 files of 1 MiB are still there when the last has been written, and deletes them.
function FillCache() as String
    mebibyte = CreateObject("roByteArray")
    mebibyte.FromAsciiString(String(1024, String(1024, "x")))
    for i = 1 to 24
        mebibyte.WriteFile("cachefs:/self-test-" + i.ToStr())
    end for
    found = 0
    system = CreateObject("roFileSystem")
    for each name in system.Find("cachefs:/", "^self-test-")
        if system.Stat("cachefs:/" + name).size = mebibyte.Count() then found++
        system.Delete("cachefs:/" + name)
    end for
    return found.ToStr()
end function

function TimeMid(length as Integer) as String
    text = String(length, Chr(&h6C34))
    clock = CreateObject("roTimespan")
    for _call = 1 to 1000
        Mid(text, length, 1)
    end for
    return clock.TotalMilliseconds().ToStr() + " ms"
end function

' Roku documents the beacon only for SceneGraph, which cannot share the display with an roScreen.
' If the device takes the beacon, it says so on the console, where tilebake looks for it.
function TryLaunchBeacon() as String
    m.screen = invalid
    outcome = "there is no SceneGraph here"
    sceneScreen = CreateObject("roSGScreen")
    if sceneScreen <> invalid
        scene = sceneScreen.CreateScene("Scene")
        sceneScreen.Show()
        outcome = "signalBeacon returned " + scene.signalBeacon("AppLaunchComplete").ToStr() + ", and an roScreen then opened"
        Sleep(1000)
        sceneScreen.Close()
    end if
    m.screen = CreateObject("roScreen", true, 1280, 720)
    return outcome
end function
