' The self-test that "tilebake device test" installs. Each result is a line on the console, whose parts
' are divided by " | ". The last line counts the checks. try and catch need Roku OS 9.4.

sub Main()
    launchMs = CreateObject("roAppManager").GetUpTime().TotalMilliseconds()
    m.screen = CreateObject("roScreen", true, 1280, 720)
    m.font = CreateObject("roFontRegistry").GetDefaultFont()
    m.loader = Hs2dLevelLoader()
    m.Append({ passed: 0, failed: 0, kept: [], loaded: [] })

    print "Self-test " + CreateObject("roAppInfo").GetValue("build_version")
    DescribeDevice()
    CheckLevels()
    CheckSprites()
    CheckText()
    CheckMovement()
    CheckAssumptions()
    print "time | Launch, until Main starts | " + Milliseconds(launchMs)
    MeasureTimes()
    ' This is last, since it gives up the screen.
    Note("A roScreen game can send the launch beacon", TryLaunchBeacon)
    print m.passed.ToStr() + " passed, " + m.failed.ToStr() + " failed"
end sub

' Says nothing that tells one device from another of its model.
sub DescribeDevice()
    Note("Model", function() as String
        info = CreateObject("roDeviceInfo")
        return info.GetModelDisplayName() + " (" + info.GetModel() + "), " + info.GetGraphicsPlatform()
    end function)
    Note("Roku OS", function() as String
        version = CreateObject("roDeviceInfo").GetOSVersion()
        return version.major + "." + version.minor + "." + version.revision + ", build " + version.build
    end function)
end sub

' Checks a feature of the runtime: probe must return the wanted text, or what Untested returns.
sub Expect(feature as String, wanted as String, probe as Function, affected = "" as String)
    got = RunProbe(feature, probe)
    if got = wanted
        m.passed++
        print "pass | " + feature + " | "
    else if Instr(1, got, Untested("")) = 1
        print "note | " + feature + " | " + got
    else
        m.failed++
        print "FAIL | " + feature + " | " + affected + "Got " + got + ", and not " + wanted
    end if
end sub

function Untested(reason as String) as String
    return "Not tested, because " + reason
end function

' Returns numbers and Booleans as one text, for a probe that has several results.
function Listed(values as Object) as String
    texts = []
    for each value in values
        texts.Push(value.ToStr())
    end for
    return texts.Join(",")
end function

' Checks something that the runtime relies on, and that Roku does not promise.
sub Assume(assumption as String, features as String, wanted as String, probe as Function)
    Expect(assumption, wanted, probe, "Affects " + features + ". ")
end sub

' Reports something that cannot fail.
sub Note(subject as String, probe as Function)
    print "note | " + subject + " | " + RunProbe(subject, probe)
end sub

' Returns what a probe returns, or why it crashed. Then it frees what the probe made.
function RunProbe(title as String, probe as Function) as String
    m.title = title
    try
        result = probe()
        ShowFrame()
        for each thing in m.loaded
            thing.unload()
        end for
    catch problem
        result = "a crash: " + problem.message
        if m.screen <> invalid then ShowFrame()
    end try
    m.loaded.Clear()
    m.kept.Clear()
    return result
end function

' A Roku has carried out all draws once it shows a frame. Until then, their sources must not change or be freed.
sub ShowFrame()
    m.screen.Clear(&h202040FF)
    m.screen.DrawText(m.title, 100, 330, &hFFFFFFFF, m.font)
    m.screen.SwapBuffers()
end sub

' Hands something to the sub in m.change, if there is one, and returns it.
function Changed(thing as Object) as Object
    change = m.change
    if change <> invalid then change(thing)
    return thing
end function

' Holds a bitmap until the probe has ended.
function Keep(bitmap as Object) as Object
    m.kept.Push(bitmap)
    return bitmap
end function

' Unloads something from the loader once the probe has ended.
function Borrow(thing as Dynamic) as Object
    if thing = invalid then throw m.loader.error
    m.loaded.Push(thing)
    return thing
end function
