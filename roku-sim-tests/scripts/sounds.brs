' Stands in for CreateObject in the runtime: a device with two voices, which logs what it is told.
function FakeAudio(kind, path = "")
    globals = GetGlobalAA()
    if globals.audioLog = invalid then globals.Append({ audioLog: [], voices: ["", ""] })
    if kind = "roAudioPlayer" then
        return {
            SetCertificatesFile: sub(path) : m.certificates = path : end sub
            SetContentList: sub(list) : m.content = list[0] : end sub
            SetLoop: sub(loop) : m.loop = loop : end sub
            "Stop": sub()
                if m.content <> invalid then GetGlobalAA().audioLog.Push("stop music")
                m.content = invalid
            end sub
            Play: function()
                GetGlobalAA().audioLog.Push([m.content.url.Split("/").Peek(), m.content.streamFormat, m.loop.ToStr()].Join(" "))
                return m.certificates <> invalid
            end function
        }
    end if
    return {
        name: path.Split("/").Peek().Split(".")[0]
        MaxSimulStreams: function() : return 2 : end function
        IsPlaying: function() : return GetGlobalAA().voices[0] = m.name or GetGlobalAA().voices[1] = m.name : end function
        Trigger: sub(volume, index)
            GetGlobalAA().voices[index] = m.name
            GetGlobalAA().audioLog.Push(m.name + " " + volume.ToStr() + " on " + index.ToStr())
        end sub
        "Stop": sub() : EndEffect(m.name) : end sub
    }
end function

sub EndEffect(name)
    for i = 0 to 1
        if GetGlobalAA().voices[i] = name then GetGlobalAA().voices[i] = ""
    end for
end sub

' Returns what the device has been told since the last call.
function Heard()
    told = GetGlobalAA().audioLog
    GetGlobalAA().audioLog = []
    return told
end function
