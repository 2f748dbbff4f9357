const NO_BREAK_SPACE = 160

' Opens a font as a subject. For each of its sizes, that shows a sentence and then all its characters.
function Hs2dViewerFont(viewer as Object, entry as Object) as Dynamic
    fonts = []
    lineHeights = []
    tallest = 1
    for each size in entry.sizes
        font = viewer.loader.loadFont(entry.bundle, entry.key, size)
        if font = invalid then return invalid
        viewer.loaded.Push(font)
        fonts.Push(font)
        lineHeights.Push(font.lineHeight.ToStr())
        tallest = Hs2dMax(tallest, font.lineHeight)
    end for
    characters = Hs2dViewerCharacters(fonts[0])
    return {
        fonts: fonts
        text: Hs2dViewerSentence(fonts[0]) + characters.Join("")
        notes: "Characters: " + characters.Count().ToStr() + "     Line height: " + lineHeights.Join(", ") + "     OK: list"
        width: 0
        zoom: Hs2dMax(1, Hs2dMin(48 \ tallest, 8))
        layOut: Hs2dViewerLayOutFont
        draw: Hs2dViewerDrawFont
        restart: Hs2dDoNothing
    }
end function

function Hs2dViewerCharacters(font as Object) as Object
    characters = []
    rows = Hs2dCopyOf(font._record.glyphs)
    rows.Append(ParseJson(font._record.rareGlyphs))
    for each row in rows
        if row[GLYPH_CODE] > 32 and row[GLYPH_CODE] <> NO_BREAK_SPACE then characters.Push(Chr(row[GLYPH_CODE]))
    end for
    return characters
end function

' Returns a sentence that the font can draw, and an empty line; or "" if it has no letters.
function Hs2dViewerSentence(font as Object) as String
    sentence = "The quick brown fox jumps over the lazy dog" + Chr(10) + Chr(10)
    if font._glyphs["q"] <> invalid then return sentence
    if font._glyphs["Q"] <> invalid then return UCase(sentence)
    return ""
end function

sub Hs2dViewerLayOutFont(viewer as Object)
    m.lines = []
    top = 0
    for each font in m.fonts
        font.setScale(viewer.zoom)
        for each text in font.wrap(m.text, 1152).Split(Chr(10))
            m.lines.Push({ font: font, text: text, top: top })
            top += font.lineHeight
        end for
        top += font.lineHeight
    end for
    m.height = (128 + top - m.fonts.Peek().lineHeight) \ viewer.zoom
end sub

sub Hs2dViewerDrawFont(viewer as Object, _elapsedMs as Integer)
    viewer.screen.Clear(&h687080FF) ' both white and black letters show on it
    for each line in m.lines
        y = 36 + line.top - viewer.view.y * viewer.zoom
        if y < 720 and y + line.font.lineHeight > 0 then line.font.draw(viewer.screen, line.text, 64, y)
    end for
    Hs2dViewerDrawBar(viewer, m.notes)
end sub
