' What Roku's static analysis asks of every channel: deep links, and a watch on memory.

' The game holds on to each component, as one that is freed sends no events.
sub ListenToRoku(game as Object, port as Object)
    game.links = CreateObject("roInput")
    game.links.SetMessagePort(port)

    ' Some older models have no memory monitor, and warn through roDeviceInfo.
    game.memory = CreateObject("roAppMemoryMonitor")
    if game.memory <> invalid
        game.memory.SetMessagePort(port)
        ' Ask nothing more of a monitor that says no, since that can freeze the device.
        if game.memory.EnableMemoryWarningEvent(true)
            PrintMemory(game.memory)
            return
        end if
    end if
    game.memory = CreateObject("roDeviceInfo")
    game.memory.SetMessagePort(port)
    game.memory.EnableLowGeneralMemoryEvent(true)
end sub

sub PrintMemory(monitor as Object)
    print "Memory limits: " + FormatJson(monitor.GetChannelMemoryLimit())
    print "Memory:"; monitor.GetMemoryLimitPercent(); "% used,"; monitor.GetChannelAvailableMemory(); " kB free"
end sub

sub HandleRokuEvent(game as Object, event as Object)
    if type(event) = "roInputEvent"
        game.nextLevel = LinkedLevel(event.GetInfo(), game.nextLevel)
    else if type(event) = "roAppMemoryNotificationEvent" or type(event) = "roDeviceInfoEvent"
        print "Memory: " + FormatJson(event.GetInfo()) ' A larger game would unload what it can spare.
    end if
end sub

' A deep link has a contentId, which here names a level, and a mediaType. Anyone can send one.
function LinkedLevel(link as Object, otherwise as String) as String
    if link = invalid or link.contentId = invalid or link.mediaType = invalid then return otherwise
    for each levelId in Hs2dLevelLoader().getLevels("game")
        if levelId = "levels/" + link.contentId then return levelId
    end for
    return otherwise
end function
