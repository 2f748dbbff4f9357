' Returns a font, or invalid with the reason in loader.error. For a TTF or OTF, size is one of
' the "sizes" of its entry in tilebake.json; by default it is the first of them.
' @returns Hs2dFont
' @field font.lineHeight as Integer: The distance from one line to the next.
' @field font.base as Integer: The distance from a line's top to its baseline.
' @field font.align as String: Set it to "left", "center" or "right".
function Hs2dLoadFont(bundleName as String, key as String, size = 0 as Integer) as Dynamic
    section = "font"
    if size <> 0 then section = size.ToStr() + "-pixel font"
    record = Hs2dHoldArt(m, bundleName, section, key)
    if record = invalid then return invalid
    if record.byCharacter = invalid then Hs2dOpenFont(record)
    return {
        lineHeight: record.lineHeight
        base: record.base
        align: "left"
        draw: Hs2dDrawText
        measure: Hs2dMeasureText
        measureHeight: Hs2dMeasureTextHeight
        wrap: Hs2dWrapText
        prepare: Hs2dPrepareText
        setTint: Hs2dSetTextTint
        setOpacity: Hs2dSetTextOpacity
        setScale: Hs2dSetFontScale
        unload: Hs2dUnloadFont
        _record: record
        _glyphs: record.byCharacter
        _lineHeight: record.lineHeight
        _base: record.base
        _color: WHITE
        _scale: 1.0
        _overflow: 0
    }
end function

' Returns the width of the widest line.
function Hs2dMeasureText(text as String) as Integer
    widest = 0
    first = 1
    while first <= Len(text)
        last = Hs2dLineEnd(text, first)
        widest = Hs2dMax(widest, Hs2dWalkLine(m, text, first, last))
        first = last + 2
    end while
    return Cint(widest * m._scale)
end function

' Returns the height of all the text's lines.
function Hs2dMeasureTextHeight(text as String) as Integer
    lineCount = 1 + Len(text) - Len(text.Replace(Chr(10), ""))
    return Cint(lineCount * m._lineHeight * m._scale)
end function

' Scales the text about the point that draw is given. Whole numbers keep pixels even.
sub Hs2dSetFontScale(scale as Float)
    m._scale = scale
    m.lineHeight = Cint(m._lineHeight * scale)
    m.base = Cint(m._base * scale)
end sub

' Frees the font's bitmaps, unless another has them. After this it draws nothing.
sub Hs2dUnloadFont()
    if m._record = invalid then return
    Hs2dDropArt(m._record)
    m._record = invalid
    m._glyphs = {}
end sub
