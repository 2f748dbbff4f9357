' A game that computes its names could make a new mistake in every frame, which must not fill the console or memory.
const MAX_MISTAKES = 100

' Reports a mistake in the game's code, such as a misspelt name. It goes into owner.error, and since games
' seldom read that, it is also printed to the console the first time. A look-up that finds nothing is no mistake.
sub Hs2dMistake(owner as Object, message as String)
    owner.error = message
    printed = Hs2dShared().mistakes
    if printed[message] = invalid and printed.Count() < MAX_MISTAKES then
        printed[message] = true
        print MISTAKE_PREFIX + message
    end if
end sub

' Reports that a bundle has no level, asset or the like with some key. hint may be empty.
sub Hs2dUnknownKey(loader as Object, bundleName as String, what as String, key as String, hint as String)
    Hs2dMistake(loader, "bundle " + Hs2dQuoted(bundleName) + " has no " + what + " " + Hs2dQuoted(key) + hint)
end sub

' Returns a hint that shows the first of some ids or keys, or "" if there are none.
function Hs2dExampleOf(what as String, known as Object) as String
    for each name in known
        return "; " + what + " look like " + Hs2dQuoted(name)
    end for
    return ""
end function
