' Gives a bundle with a URL the host that its files come from. A file is a row of its name and its size.
sub Hs2dAddHost(directory as Object)
    if directory.url = invalid then return
    directory.host = {
        name: directory.numbers.name
        url: directory.url
        indexes: directory.indexes
        tables: {} ' indexes and atlases that have been parsed, by their files' names
        readLevel: Hs2dReadHostedLevel
        readArt: Hs2dReadHostedArt
        getAssetPath: Hs2dGetHostedAssetPath
        fetchImages: Hs2dFetchImages
        loadBitmap: Hs2dLoadHostedBitmap
        prefetch: Hs2dPrefetchHosted
    }
end sub

' Returns the file of the index that a key would be in.
function Hs2dIndexFor(host as Object, key as String) as Object
    bytes = CreateObject("roByteArray")
    bytes.FromAsciiString(key)
    return host.indexes[Val(Left(Hs2dSha256(bytes), 4), 16) mod host.indexes.Count()]
end function

' Returns the files that a key needs, or invalid if an index has no such key in a section.
function Hs2dFilesIn(index as Object, section as String, key as String) as Dynamic
    entries = index.sections[section]
    if entries = invalid or type(entries[key]) <> "roArray" then return invalid
    files = []
    for each number in entries[key]
        files.Push(index.files[number])
    end for
    return files
end function

' Returns the index that a key would be in, or invalid with the reason in loader.error.
function Hs2dOpenIndex(host as Object, loader as Object, key as String) as Dynamic
    file = Hs2dIndexFor(host, key)
    if host.tables[file[FILE_NAME]] = invalid then
        texts = Hs2dFetchTexts(host, loader, [file])
        if texts = invalid then return invalid
        host.tables[file[FILE_NAME]] = Hs2dParse(texts[0])
    end if
    return host.tables[file[FILE_NAME]]
end function

' Returns the files that a key needs, or invalid with the reason in loader.error.
function Hs2dFindHosted(host as Object, loader as Object, section as String, key as String) as Dynamic
    index = Hs2dOpenIndex(host, loader, key)
    if index = invalid then return invalid
    files = Hs2dFilesIn(index, section, key)
    if files = invalid then Hs2dUnknownKey(loader, host.name, section, key, "")
    return files
end function

' Returns a level's {lines, header, cells, atlas}, or invalid with the reason in loader.error.
function Hs2dReadHostedLevel(loader as Object, id as String) as Dynamic
    files = Hs2dFindHosted(m, loader, "level", id)
    if files = invalid then return invalid
    wanted = [files[0]]
    atlasName = ""
    if files.Count() > 1 and Right(files[1][FILE_NAME], 4) = ".txt" then atlasName = files[1][FILE_NAME]
    if atlasName <> "" and m.tables[atlasName] = invalid then wanted.Push(files[1])
    texts = Hs2dFetchTexts(m, loader, wanted)
    if texts = invalid then return invalid
    if m.tables[atlasName] = invalid then
        table = {}
        if atlasName <> "" then table = Hs2dParse(texts[2])
        m.tables[atlasName] = Hs2dNewAtlas(table)
        Hs2dClaimImages(m, m.tables[atlasName].pages)
    end if
    stored = { lines: texts[0].Split(Chr(10)), cells: CreateObject("roByteArray"), atlas: m.tables[atlasName] }
    stored.header = Hs2dParse(stored.lines[LINE_HEADER])
    Hs2dClaimImages(m, stored.header.images)
    stored.cells.FromHexString(texts[1])
    return stored
end function

' Returns the record of a sheet or a font, or invalid with the reason in loader.error.
function Hs2dReadHostedArt(loader as Object, section as String, key as String) as Dynamic
    files = Hs2dFindHosted(m, loader, section, key)
    if files = invalid then return invalid
    texts = Hs2dFetchTexts(m, loader, [files[0]])
    if texts = invalid then return invalid
    record = Hs2dParse(texts[0])
    Hs2dClaimImages(m, record.pages)
    return record
end function

function Hs2dGetHostedAssetPath(loader as Object, key as String) as String
    index = Hs2dOpenIndex(m, loader, key)
    if index = invalid then return ""
    files = Hs2dFilesIn(index, "stream", key)
    if files <> invalid then return m.url + files[0][FILE_NAME]
    files = Hs2dFindHosted(m, loader, "asset", key)
    if files = invalid then return ""
    loader.error = Hs2dFetch(m, files, invalid)
    if loader.error <> "" then return ""
    return Hs2dCachePath(files[0])
end function

' No hosted file holds the URL, so that it can change while they do not.
sub Hs2dClaimImages(host as Object, images as Object)
    for each image in images
        image[IMAGE_HOST] = host
    end for
end sub

' Has in the cache, verified, those images that are not loaded. Returns "", or why not.
function Hs2dFetchImages(images as Object) as String
    loaded = Hs2dShared().bitmaps
    missing = []
    for each image in images
        if loaded[image[FILE_NAME]] = invalid then missing.Push(image)
    end for
    return Hs2dFetch(m, missing, invalid)
end function

' Returns an image that fetchImages has verified as a bitmap, or else the reason as text.
function Hs2dLoadHostedBitmap(image as Object) as Dynamic
    path = Hs2dCachePath(image)
    bitmap = Hs2dNewBitmap(path)
    if bitmap <> invalid then return bitmap
    problem = Hs2dFetch(m, [image], invalid) ' it may have been evicted since
    if problem <> "" then return problem
    return Hs2dOr(Hs2dNewBitmap(path), "a picture could not be loaded: texture memory may be full")
end function

' Returns all the texts in some files, or invalid with the reason in loader.error.
function Hs2dFetchTexts(host as Object, loader as Object, files as Object) as Dynamic
    contents = {}
    loader.error = Hs2dFetch(host, files, contents)
    if loader.error <> "" then return invalid
    texts = []
    for each file in files
        texts.Append(Hs2dUnsqueeze(contents[file[FILE_NAME]]))
    end for
    return texts
end function

' Returns the texts in a file. Each is stored after its rules, of which one is a character and the two it stands for.
function Hs2dUnsqueeze(bytes as Object) as Object
    parts = bytes.ToAsciiString().Split(Chr(9))
    texts = []
    for i = 1 to parts.Count() - 1 step 2
        rules = parts[i - 1]
        text = parts[i]
        for start = 1 to Len(rules) step 3
            text = text.Replace(Mid(rules, start, 1), Mid(rules, start + 1, 2))
        end for
        texts.Push(text)
    end for
    return texts
end function
