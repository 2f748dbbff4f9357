' Returns a sound that is streamed from a file or a URL, or invalid. One piece of music plays at a time.
function Hs2dNewMusic(url as String, streamFormat as String) as Dynamic
    audio = Hs2dAudio()
    if audio.player = invalid then
        audio.player = CreateObject("roAudioPlayer")
        if audio.player = invalid then return invalid
        audio.player.SetCertificatesFile("common:/certs/ca-bundle.crt")
    end if
    return {
        play: Hs2dPlayMusic
        "stop": Hs2dStopMusic
        setVolume: Hs2dSetMusicVolume
        update: Hs2dDoNothing ' the player repeats music by itself, but a game can treat all its sounds alike
        _content: { url: url, streamFormat: streamFormat }
    }
end function

function Hs2dPlayMusic() as Boolean
    audio = Hs2dAudio()
    audio.musicId = m._id
    audio.player.Stop()
    audio.player.SetContentList([m._content])
    audio.player.SetLoop(m.loop)
    return audio.player.Play()
end function

' Leaves the player alone if other music has taken it since.
sub Hs2dStopMusic()
    audio = Hs2dAudio()
    if audio.musicId = m._id then audio.player.Stop()
end sub

function Hs2dSetMusicVolume(_volume as Float) as Boolean
    m.error = "a Roku cannot set the volume of music"
    return false
end function
