function Hs2dLoadFont(bundleName as String, key as String) as Dynamic
    if Hs2dOpenBundle(m, bundleName) <> invalid then Hs2dUnknownKey(m, bundleName, "font", key, "; list it under ""fonts"" in tilebake.json")
    return invalid
end function
