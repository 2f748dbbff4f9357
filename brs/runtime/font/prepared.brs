' Draws a text once, into bitmaps of its own. Returns invalid if there is no texture memory for them.
' @returns Hs2dText
' @field text.width, text.height as Integer: The text's size on the screen.
function Hs2dPrepareText(text as String) as Dynamic
    width = m.measure(text)
    height = m.measureHeight(text)
    stack = { layers: [], corners: [-width, 0, width, height], found: [] }
    Hs2dWalkText(m, text, stack, 0, 0, Hs2dStackGlyph)
    parts = []
    for each layer in stack.layers
        corners = layer.corners
        band = MAX_BITMAP_SIDE
        if layer.pieces.count > MAX_QUEUED_DRAWS then band = 64 ' too low to hold that many
        for y = corners[Y0] to corners[Y1] - 1 step band
            for x = corners[X0] to corners[X1] - 1 step MAX_BITMAP_SIDE
                bitmap = Hs2dFillTextLayer(layer, x, y, Hs2dMin(corners[X1], x + MAX_BITMAP_SIDE), Hs2dMin(corners[Y1], y + band), m._record.bitmaps)
                if bitmap = invalid then return invalid
                parts.Push({ x: x, y: y, region: CreateObject("roRegion", bitmap, 0, 0, bitmap.GetWidth(), bitmap.GetHeight()) })
            end for
        end for
    end for
    Hs2dRetire(parts) ' in case the game draws the text once and drops it
    return {
        width: width
        height: height
        draw: Hs2dDrawPreparedText
        setTint: Hs2dSetTextTint
        setOpacity: Hs2dSetTextOpacity
        unload: Hs2dUnloadPreparedText
        _parts: parts
        _color: m._color
        _scale: m._scale
    }
end function

' Draws the text at x, y, aligned as its font was.
sub Hs2dDrawPreparedText(screen as Object, x as Integer, y as Integer)
    screen.SetAlphaEnable(true)
    for each part in m._parts
        Hs2dPaintText(m, screen, x, y, part.x, part.y, part)
    end for
end sub

' Frees the text's bitmaps. After this it draws nothing.
sub Hs2dUnloadPreparedText()
    Hs2dRetire(m._parts)
    m._parts = []
end sub

' Copies the part of a layer from x1, y1 to x2, y2 into a new bitmap.
function Hs2dFillTextLayer(layer as Object, x1 as Integer, y1 as Integer, x2 as Integer, y2 as Integer, pages as Object) as Dynamic
    bitmap = Hs2dNewBitmap({ width: x2 - x1, height: y2 - y1, AlphaEnable: false })
    if bitmap = invalid then return invalid
    bitmap.Clear(0)
    pieces = []
    Hs2dSearchBuckets(layer.pieces, x1, y1, x2, y2, pieces)
    for each piece in pieces
        placed = piece.placed
        row = placed.glyph.row
        region = placed.glyph.region
        if piece.maxX - piece.minX < row[GLYPH_WIDTH] or piece.maxY - piece.minY < row[GLYPH_HEIGHT] then
            region = CreateObject("roRegion", pages[row[GLYPH_PAGE]].bitmap, row[GLYPH_PAGE_X] + piece.minX - placed.x, row[GLYPH_PAGE_Y] + piece.minY - placed.y, piece.maxX - piece.minX, piece.maxY - piece.minY)
        end if
        bitmap.DrawObject(piece.minX - x1, piece.minY - y1, region)
    end for
    bitmap.Finish()
    return bitmap
end function
