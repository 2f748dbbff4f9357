' Returns a sound that is held in memory and mixed with others, or invalid.
' @returns Hs2dSound
function Hs2dNewEffect(path as String) as Dynamic
    resource = CreateObject("roAudioResource", path)
    if resource = invalid then return invalid
    voices = Hs2dAudio().voices
    while voices.Count() = 0 or voices.Count() < resource.MaxSimulStreams()
        voices.Push({ index: voices.Count(), soundId: 0, resource: invalid })
    end while
    return {
        play: Hs2dPlayEffect
        "stop": Hs2dStopEffect
        setVolume: Hs2dSetEffectVolume
        update: Hs2dUpdateEffect
        _resource: resource
        _percent: 100
        _started: false ' and not stopped since
    }
end function

' Plays the sound from its start. Returns false if it could not.
function Hs2dPlayEffect() as Boolean
    voice = Hs2dTakeVoice()
    voice.soundId = m._id
    voice.resource = m._resource
    m._resource.Trigger(m._percent, voice.index)
    m._started = true
    if m.loop then m.error = "a Roku cannot repeat an effect by itself: call update() in every frame"
    return true
end function

' Returns a voice that is silent or, if all are playing, the one that started longest ago.
function Hs2dTakeVoice() as Object
    voices = Hs2dAudio().voices
    chosen = 0
    for i = voices.Count() - 1 to 0 step -1
        if voices[i].resource = invalid or not voices[i].resource.IsPlaying() then
            voices[i].resource = invalid ' or the voice would seem busy when its sound plays again on another
            chosen = i
        end if
    end for
    voice = voices[chosen]
    voices.Delete(chosen)
    voices.Push(voice)
    return voice
end function

' Stops the sound.
sub Hs2dStopEffect()
    m._started = false
    if m._resource <> invalid then m._resource.Stop()
    for each voice in Hs2dAudio().voices
        if voice.soundId = m._id then voice.resource = invalid
    end for
end sub

' Sets the volume, from 0 to 1. Returns false for music, whose volume a Roku cannot set.
'
' Sets the volume of later plays: a Roku cannot change that of an effect which is playing.
function Hs2dSetEffectVolume(volume as Float) as Boolean
    m._percent = Hs2dMax(0, Hs2dMin(Cint(100 * volume), 100))
    return true
end function

' Call this in each frame while the sound loops. It starts the sound again once it has ended.
sub Hs2dUpdateEffect()
    if m._started and not m._resource.IsPlaying() then
        m._started = false
        if m.loop then m.play()
    end if
    m.error = ""
end sub
