const NO_BREAK_SPACE = 160

' Opens a font as a subject: a sentence in it, and then all its characters.
function Hs2dViewerFont(viewer as Object, entry as Object) as Dynamic
    font = viewer.loader.loadFont(entry.bundle, entry.key)
    if font = invalid then return invalid
    characters = []
    rows = []
    rows.Append(font._record.glyphs)
    rows.Append(ParseJson(font._record.rareGlyphs))
    for each row in rows
        if row[GLYPH_CODE] > 32 and row[GLYPH_CODE] <> NO_BREAK_SPACE then characters.Push(Chr(row[GLYPH_CODE]))
    end for
    sentence = "The quick brown fox jumps over the lazy dog"
    if font._glyphs["q"] = invalid then sentence = UCase(sentence)
    if font._glyphs["q"] = invalid and font._glyphs["Q"] = invalid then sentence = "" else sentence += Chr(10) + Chr(10)
    return {
        font: font
        text: sentence + characters.Join("")
        notes: "Characters: " + characters.Count().ToStr() + "     Line height: " + font.lineHeight.ToStr() + "     OK: list"
        width: 0
        zoom: Hs2dMax(1, Hs2dMin(48 \ Hs2dMax(font.lineHeight, 1), 8))
        layOut: Hs2dViewerLayOutFont
        draw: Hs2dViewerDrawFont
        restart: sub()
        end sub
        unload: sub()
            m.font.unload()
        end sub
    }
end function

sub Hs2dViewerLayOutFont(viewer as Object)
    m.font.setScale(viewer.zoom)
    m.lines = m.font.wrap(m.text, 1152).Split(Chr(10))
    m.height = (128 + m.lines.Count() * m.font.lineHeight) \ viewer.zoom
end sub

sub Hs2dViewerDrawFont(viewer as Object, _elapsedMs as Integer)
    viewer.screen.Clear(&h687080FF) ' both white and black letters show on it
    y = 36 - viewer.view.y * viewer.zoom
    for each line in m.lines
        if y < 720 and y + m.font.lineHeight > 0 then m.font.draw(viewer.screen, line, 64, y)
        y += m.font.lineHeight
    end for
    Hs2dViewerDrawBar(viewer, m.notes)
end sub
