' Makes a download: it ends with each file that it is given in the cache, verified, or with an error.
' @returns Hs2dDownload
' @field download.done as Boolean: Whether it has ended, well or not.
' @field download.progress as Float: How far it has come, from 0 to 1.
' @field download.error as String: Why it failed, or "".
function Hs2dNewDownload(host as Object) as Object
    return {
        done: false
        progress: 0.0
        error: ""
        update: Hs2dUpdateDownload
        cancel: Hs2dCancelDownload
        _host: host
        _waiting: [] ' files
        _running: [] ' {file, tries, transfer}; or, between tries, {file, tries, rest}
        _bytes: 0#
        _bytesDone: 0#
        _contents: invalid ' if set, takes each file's bytes, by its name
        _keys: invalid ' those of a prefetch, until it has their indexes
    }
end function

' Waits until files are in the cache. Returns "", or why they are not.
function Hs2dFetch(host as Object, files as Object, contents as Dynamic) as String
    download = Hs2dNewDownload(host)
    download._contents = contents
    Hs2dAddFiles(download, files)
    download.update()
    while not download.done
        Sleep(2)
        download.update()
    end while
    return download.error
end function

sub Hs2dAddFiles(download as Object, files as Object)
    listed = {}
    download._bytes = 0#
    download._bytesDone = 0#
    for each file in files
        if listed[file[FILE_NAME]] = invalid then
            listed[file[FILE_NAME]] = true
            download._waiting.Push(file)
            download._bytes += file[FILE_BYTES]
        end if
    end for
    if download._bytes > CACHE_BYTES then
        Hs2dEndDownload(download, "the download is larger than the cache, which holds " + (CACHE_BYTES \ 1048576).ToStr() + " MiB")
    else
        Hs2dMakeRoom(download._waiting)
    end if
end sub

' Does a few milliseconds' work, and never waits for the network.
sub Hs2dUpdateDownload()
    if m.done then return
    clock = CreateObject("roTimespan")
    for i = m._running.Count() - 1 to 0 step -1
        if Hs2dFollowFile(m, m._running[i]) then m._running.Delete(i)
        if m.done then return
        if clock.TotalMilliseconds() >= WORK_MS then exit for
    end for
    while m._running.Count() < TRANSFERS and m._waiting.Count() > 0
        file = m._waiting.Shift()
        ' A file that is on its way may lie there half written.
        if Hs2dCache().transfers[file[FILE_NAME]] <> invalid or not Hs2dTakeCached(m, file) then
            m._running.Push({ file: file, tries: 1, transfer: Hs2dJoinTransfer(m._host, file) })
        end if
        if clock.TotalMilliseconds() >= WORK_MS then exit while
    end while
    if m._running.Count() + m._waiting.Count() > 0 then return
    if m._keys <> invalid then
        Hs2dLookUpKeys(m, clock)
    else
        m.progress = 1.0
        Hs2dEndDownload(m, "")
    end if
end sub

' Returns true once an item's file is in the cache.
function Hs2dFollowFile(download as Object, item as Object) as Boolean
    if item.transfer = invalid then
        if item.rest.TotalMilliseconds() >= REST_MS * item.tries * item.tries then
            item.tries += 1
            item.transfer = Hs2dJoinTransfer(download._host, item.file)
        end if
        return false
    end if
    status = Hs2dPollTransfer(item.transfer)
    if status = invalid then return false
    Hs2dLeaveTransfer(item.transfer)
    item.transfer = invalid
    if Hs2dTakeCached(download, item.file) then return true
    failure = Hs2dJudgeFailure(status)
    if not failure.retry or item.tries = TRIES then Hs2dEndDownload(download, "the download failed: " + failure.reason)
    item.rest = CreateObject("roTimespan")
    return false
end function

function Hs2dTakeCached(download as Object, file as Object) as Boolean
    bytes = Hs2dReadCached(file)
    if bytes = invalid then return false
    if download._contents <> invalid then download._contents[file[FILE_NAME]] = bytes
    download._bytesDone += file[FILE_BYTES]
    if download._keys = invalid and download._bytes > 0 then download.progress = download._bytesDone / download._bytes
    return true
end function

' Stops the download.
sub Hs2dCancelDownload()
    if not m.done then Hs2dEndDownload(m, "the download was cancelled")
end sub

sub Hs2dEndDownload(download as Object, problem as String)
    for each item in download._running
        if item.transfer <> invalid then Hs2dLeaveTransfer(item.transfer)
    end for
    download.Append({ done: true, error: problem, _running: [], _waiting: [] })
end sub
