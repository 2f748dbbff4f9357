const MAX_BITMAP_SIDE = 2048

' Draws a text once, into bitmaps of its own. Returns invalid if there is no texture memory for them.
' @returns Hs2dText
' @field text.width, text.height as Integer: The text's size on the screen.
function Hs2dPrepareText(text as String) as Dynamic
    layers = []
    Hs2dWalkText(m, text, layers, 0, 0, Hs2dStackGlyph)
    parts = []
    for each layer in layers
        band = MAX_BITMAP_SIDE
        if layer.pieces.Count() > MAX_QUEUED_DRAWS then band = 64 ' too low to hold that many
        for y = layer.y1 to layer.y2 - 1 step band
            for x = layer.x1 to layer.x2 - 1 step MAX_BITMAP_SIDE
                bitmap = Hs2dFillTextLayer(layer, x, y, Hs2dMin(layer.x2, x + MAX_BITMAP_SIDE), Hs2dMin(layer.y2, y + band), m._record.bitmaps)
                if bitmap = invalid then return invalid
                parts.Push({ x: x, y: y, region: CreateObject("roRegion", bitmap, 0, 0, bitmap.GetWidth(), bitmap.GetHeight()) })
            end for
        end for
    end for
    Hs2dRetire(parts) ' in case the game draws the text once and drops it
    return {
        width: m.measure(text)
        height: m.measureHeight(text)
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
    for each piece in layer.pieces
        if piece.y2 > y1 and piece.y1 < y2 and piece.x2 > x1 and piece.x1 < x2 then
            placed = piece.placed
            row = placed.glyph.row
            region = placed.glyph.region
            if piece.x2 - piece.x1 < row[GLYPH_WIDTH] or piece.y2 - piece.y1 < row[GLYPH_HEIGHT] then
                region = CreateObject("roRegion", pages[row[GLYPH_PAGE]].bitmap, row[GLYPH_PAGE_X] + piece.x1 - placed.x, row[GLYPH_PAGE_Y] + piece.y1 - placed.y, piece.x2 - piece.x1, piece.y2 - piece.y1)
            end if
            bitmap.DrawObject(piece.x1 - x1, piece.y1 - y1, region)
        end if
    end for
    bitmap.Finish()
    return bitmap
end function
