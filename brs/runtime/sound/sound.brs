' Returns a sound, or invalid with the reason in m.error. A WAV is an effect, and any other format is music.
' @returns Hs2dSound
' @field sound.loop as Boolean: Set it before play to repeat the sound.
' @field sound.error as String: Why the last call failed.
function Hs2dLoadSound(bundleName as String, key as String) as Dynamic
    path = m.getAssetPath(bundleName, key)
    if path = "" then return invalid
    extension = LCase(path.Split(".").Peek())
    musicFormats = { mp3: "mp3", m4a: "mp4", aac: "es.aac-adts", flac: "flac" }
    if extension = "wav" or extension = "wave" then
        sound = Hs2dNewEffect(path)
    else if musicFormats.DoesExist(extension) then
        sound = Hs2dNewMusic(path, musicFormats[extension])
    else
        Hs2dMistake(m, Hs2dQuoted(key) + " is not a sound that a Roku can play")
        return invalid
    end if
    if sound = invalid then
        m.error = "the sound " + Hs2dQuoted(key) + " could not be loaded"
        return invalid
    end if
    audio = Hs2dAudio()
    audio.loaded += 1
    sound.Append({ loop: false, error: "", _id: audio.loaded })
    sound.unload = Hs2dUnloadSound
    return sound
end function

' Returns what this thread's sounds share: the device has one music player, and a few voices for effects.
function Hs2dAudio() as Object
    shared = Hs2dShared()
    if shared.audio = invalid then
        shared.audio = {
            loaded: 0 ' how many sounds there have been, which numbers each of them
            voices: [] ' {index, soundId, resource}, the one that started longest ago first
            player: invalid
            musicId: 0 ' of the sound that the player has
        }
    end if
    return shared.audio
end function

' Stops the sound and frees it.
sub Hs2dUnloadSound()
    m.stop()
    m._resource = invalid
    m.play = Hs2dPlayUnloaded
end sub

function Hs2dPlayUnloaded() as Boolean
    Hs2dMistake(m, "play was called on a sound that is unloaded")
    return false
end function
