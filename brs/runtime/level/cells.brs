const NO_KIND = -1 ' of an empty cell
const BYTE_MASK = 255
const CODES_PER_BYTE = 255

sub Hs2dAddCells(level as Object)
    level.getTileKinds = Hs2dGetTileKinds
    level.getTileKindAt = Hs2dGetTileKindAt
    level.isSolidTile = Hs2dIsSolidTile
    level.setTileKind = Hs2dSetTileKind
end sub

' Returns the kind in the cell at an offset of level._cells, or -1 if it is empty. palette and high are the layer's.
' A cell holds a code, which is an index into the palette: one byte, plus 255 times a second byte in a layer that has
' more kinds than one byte can tell apart. The second byte lies high bytes further on. The first is 0 only in an empty cell.
' Bytes are read with GetSignedByte, since brs-engine copies a whole byte array to index it.
inline function Hs2dCellKind(cells as Object, offset as Integer, palette as Object, high as Integer) as Integer
    code = cells.GetSignedByte(offset) and BYTE_MASK
    if high > 0 then code += CODES_PER_BYTE * (cells.GetSignedByte(offset + high) and BYTE_MASK)
    return palette[code]
end function

' A quicker test than Hs2dCellKind, for loops in which most cells are empty.
inline function Hs2dCellHasTile(cells as Object, offset as Integer) as Boolean
    return cells.GetSignedByte(offset) <> 0
end function

function Hs2dKindAt(level as Object, layer as Dynamic, x as Integer, y as Integer) as Integer
    if layer = invalid or x < 0 or y < 0 or x >= layer.width or y >= layer.height then return -1
    offset = layer._start + y * layer.width + x
    return Hs2dCellKind(level._cells, offset, layer._palette, layer._high)
end function

' Returns the kind in every cell of a tile layer, row by row. An empty cell is -1.
function Hs2dGetTileKinds(layerId = "terrain" as Dynamic) as Object
    layer = Hs2dTileLayer(m, layerId)
    if layer = invalid then return m._nothing
    if layer._kinds = invalid then
        layer._kinds = CreateObject("roArray", layer.width * layer.height, true)
        kinds = layer._kinds
        cells = m._cells
        palette = layer._palette
        high = layer._high
        last = layer._start + layer.width * layer.height - 1
        for offset = layer._start to last
            kind = Hs2dCellKind(cells, offset, palette, high)
            kinds.Push(kind)
        end for
    end if
    return layer._kinds
end function

' Returns the kind in a cell, or -1 if the cell is empty or outside the layer.
function Hs2dGetTileKindAt(x as Integer, y as Integer, layerId = "terrain" as Dynamic) as Integer
    return Hs2dKindAt(m, Hs2dTileLayer(m, layerId), x, y)
end function

' Returns whether a cell is solid. A cell outside the level is not.
function Hs2dIsSolidTile(x as Integer, y as Integer, layerId = "terrain" as Dynamic) as Boolean
    return (Hs2dFlags(m, Hs2dKindAt(m, Hs2dTileLayer(m, layerId), x, y)) and m._solidFlag) <> 0
end function

' Places a kind, or empties the cell for -1. Returns false with the reason in m.error.
function Hs2dSetTileKind(x as Integer, y as Integer, kind as Integer, layerId = "terrain" as Dynamic) as Boolean
    layer = Hs2dTileLayer(m, layerId)
    if layer = invalid then return false
    if x < 0 or y < 0 or x >= layer.width or y >= layer.height then
        m.error = "cell " + x.ToStr() + "," + y.ToStr() + " is outside level " + Hs2dQuoted(m.id)
        return false
    else if kind <> NO_KIND and not Hs2dHoldKind(m, kind) then
        return false
    end if
    old = Hs2dKindAt(m, layer, x, y)
    if old <> kind then Hs2dChangeCell(m, layer, x, y, old, kind)
    return true
end function

sub Hs2dChangeCell(level as Object, layer as Object, x as Integer, y as Integer, old as Integer, kind as Integer)
    cell = y * layer.width + x
    code = Hs2dCodeOf(level, layer, kind)
    level._cells[layer._start + cell] = (code - 1) mod CODES_PER_BYTE + 1
    if layer._high > 0 then level._cells[layer._start + cell + layer._high] = (code - 1) \ CODES_PER_BYTE
    if layer._kinds <> invalid then layer._kinds[cell] = kind
    if kind >= 0 then Hs2dInclude(layer._area, x, y, x, y)
    if kind >= 0 and not layer._hasOwnCells then
        layer._filled = ""
        Hs2dIncludeOverhang(level, layer._reach, kind)
        ' A tall tile from another level of the atlas may reach further out than any of this level's own.
        chunk = level._header.chunk
        squares = Hs2dSquaresOf(level, layer, x, y, x, y, layer._reach)
        Hs2dInclude(level._extent, Int(squares[X0] / chunk[0]), Int(squares[Y0] / chunk[1]), Int(squares[X1] / chunk[0]), Int(squares[Y1] / chunk[1]))
        ' Tinted copies have the layer's tint and opacity in their pixels, and serve for all its tiles or none.
        if layer._tinted <> invalid and layer._tinted[kind] = invalid then layer._tinted = invalid
    end if
    Hs2dUpdateCollision(level, layer, x, y, old, kind)
    for each renderer in level._renderers
        renderer._cellChanged(layer, x, y, old, kind)
    end for
end sub

' Returns a kind's code in a layer. It adds a new kind to the palette, and high bytes to a layer that then needs them.
function Hs2dCodeOf(level as Object, layer as Object, kind as Integer) as Integer
    palette = layer._palette
    if layer._codes = invalid then
        layer._codes = {}
        for code = 0 to palette.Count() - 1
            layer._codes[palette[code].ToStr()] = code
        end for
    end if
    code = layer._codes[kind.ToStr()]
    if code <> invalid then return code
    code = palette.Count()
    palette.Push(kind)
    layer._codes[kind.ToStr()] = code
    if code = CODES_PER_BYTE + 1 then
        layer._high = level._cells.Count() - layer._start
        zeros = CreateObject("roByteArray")
        zeros.FromHexString(String(layer.width * layer.height, "00"))
        level._cells.Append(zeros)
    end if
    return code
end function

' Widens corners to the cells that a kind's slices lie in, counted from its own.
sub Hs2dIncludeOverhang(level as Object, corners as Object, kind as Integer)
    if kind >= 0 and level._atlas.overhangs[kind] <> invalid then
        slices = level._atlas.overhangs[kind] ' dx, dy, kind
        for i = 0 to slices.Count() - 1 step 3
            Hs2dInclude(corners, slices[i], slices[i + 1], slices[i], slices[i + 1])
        end for
    end if
end sub
