function Hs2dLoadFont(bundleName as String, key as String, _size = 0 as Integer) as Dynamic
    if Hs2dOpenBundle(m, bundleName) <> invalid then Hs2dUnknownKey(m, bundleName, "font", key, "; list it under ""fonts"" in tilebake.json")
    return invalid
end function
