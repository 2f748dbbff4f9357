function Hs2dLoadSprite(bundleName as String, key as String) as Dynamic
    if Hs2dOpenBundle(m, bundleName) <> invalid then Hs2dUnknownKey(m, bundleName, "sprite sheet", key, "; list it under ""sprites"" in tilebake.json")
    return invalid
end function
