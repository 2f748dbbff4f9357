' A prefetch downloads first the indexes that its keys are in, and then the files that those list.
function Hs2dPrefetchHosted(keys as Object) as Object
    download = Hs2dNewDownload(m)
    download.Append({ _keys: [], _found: [], _contents: {} })
    indexes = []
    for each key in keys
        index = Hs2dIndexFor(m, key)
        download._keys.Push({ key: key, index: index[FILE_NAME] })
        if m.tables[index[FILE_NAME]] = invalid then indexes.Push(index)
    end for
    Hs2dAddFiles(download, indexes)
    return download
end function

' Looks up as many keys as there is time for. After the last, it goes on to their files.
sub Hs2dLookUpKeys(download as Object, clock as Object)
    host = download._host
    while download._keys.Count() > 0
        wanted = download._keys.Shift()
        if host.tables[wanted.index] = invalid then host.tables[wanted.index] = Hs2dParse(Hs2dUnsqueeze(download._contents[wanted.index])[0])
        known = false
        for each section in host.tables[wanted.index].sections
            files = Hs2dFilesIn(host.tables[wanted.index], section, wanted.key)
            known = known or files <> invalid
            if files <> invalid and section <> "stream" then download._found.Append(files)
        end for
        if not known then
            Hs2dUnknownKey(download, host.name, "level or key", wanted.key, "")
            Hs2dEndDownload(download, download.error)
        end if
        if download.done or clock.TotalMilliseconds() >= WORK_MS then return
    end while
    download._keys = invalid
    download._contents = invalid
    Hs2dAddFiles(download, download._found)
end sub
