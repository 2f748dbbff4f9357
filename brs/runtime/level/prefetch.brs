' Starts to download all that some levels and keys need. For a bundle in the zip it is done at once.
' @returns Hs2dDownload
function Hs2dPrefetch(bundleName as String, idsOrKeys as Dynamic) as Object
    directory = Hs2dOpenBundle(m, bundleName)
    if directory = invalid then return { done: true, progress: 0.0, error: m.error, update: Hs2dDoNothing, cancel: Hs2dDoNothing }
    if directory.host = invalid then return { done: true, progress: 1.0, error: "", update: Hs2dDoNothing, cancel: Hs2dDoNothing }
    if Hs2dIsText(idsOrKeys) then return directory.host.prefetch([idsOrKeys])
    return directory.host.prefetch(idsOrKeys)
end function

sub Hs2dDoNothing()
end sub
