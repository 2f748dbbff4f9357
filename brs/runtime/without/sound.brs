function Hs2dLoadSound(bundleName as String, key as String) as Dynamic
    if Hs2dOpenBundle(m, bundleName) <> invalid then Hs2dUnknownKey(m, bundleName, "sound", key, "")
    return invalid
end function
