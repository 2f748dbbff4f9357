' Goes through the lines of a text, each aligned about x. It hands each glyph to paint or, if that is
' invalid, draws it as it is.
sub Hs2dWalkText(font as Object, text as String, target as Object, x as Integer, y as Integer, paint as Dynamic)
    if font._record = invalid then return
    font._record.drawn = true
    if font.align <> "left" and font.align <> "center" and font.align <> "right" then
        Hs2dMistake(font, "a font's align is ""left"", ""center"" or ""right"", not " + Hs2dQuoted(font.align))
    end if
    first = 1
    top = 0
    while first <= Len(text)
        last = Hs2dLineEnd(text, first)
        start = 0
        if font.align = "right" then start = -Hs2dWalkLine(font, text, first, last)
        if font.align = "center" then start = -(Hs2dWalkLine(font, text, first, last) \ 2)
        Hs2dWalkLine(font, text, first, last, &h7FFFFFFF, target, x, y, start, top, paint)
        first = last + 2
        top += font._lineHeight
    end while
end sub

function Hs2dLineEnd(text as String, first as Integer) as Integer
    newline = Instr(first, text, Chr(10))
    if newline = 0 then return Len(text)
    return newline - 1
end function

' Moves a pen along some characters, and returns where it ends, in the font's own pixels. It stops at a
' character that would take it past limit, and leaves that one's position in font._overflow.
function Hs2dWalkLine(font as Object, text as String, first as Integer, last as Integer, limit = &h7FFFFFFF as Integer, target = invalid as Dynamic, x = 0 as Integer, y = 0 as Integer, pen = 0 as Integer, top = 0 as Integer, paint = invalid as Dynamic) as Integer
    glyphs = font._glyphs
    draws = (target <> invalid)
    plain = (paint = invalid)
    kerning = invalid
    for i = first to last
        glyph = glyphs[Mid(text, i, 1)]
        if glyph = invalid then glyph = Hs2dRareGlyph(font, text, i)
        if glyph <> invalid then
            if kerning <> invalid then
                amount = kerning[glyph.id]
                if amount <> invalid then pen += amount
            end if
            if not draws then
                if pen + glyph.advance > limit and i > first then
                    font._overflow = i
                    return pen
                end if
            else if glyph.region <> invalid then
                if plain then
                    target.DrawObject(x + pen + glyph.x, y + top + glyph.y, glyph.region)
                else
                    paint(font, target, x, y, pen + glyph.x, top + glyph.y, glyph)
                end if
            end if
            pen += glyph.advance
            kerning = glyph.kerning
        end if
    end for
    return pen
end function
