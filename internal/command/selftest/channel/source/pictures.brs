' A picture is written as rows of letters, one for each pixel, divided by "/". art.go draws the source art in the same letters.

' p is half red over white, and g is grey.
function Palette() as Object
    colors = CreateObject("roAssociativeArray")
    colors.SetModeCaseSensitive()
    colors["."] = [255, 255, 255]
    colors["K"] = [0, 0, 0]
    colors["R"] = [255, 0, 0]
    colors["G"] = [0, 255, 0]
    colors["B"] = [0, 0, 255]
    colors["Y"] = [255, 255, 0]
    colors["C"] = [0, 255, 255]
    colors["M"] = [255, 0, 255]
    colors["p"] = [255, 127, 127]
    colors["g"] = [128, 128, 128]
    return colors
end function

' Returns a bitmap that is filled with a colour, and does not blend.
function NewBitmap(width as Integer, height as Integer, rgba as Integer) as Object
    bitmap = Keep(CreateObject("roBitmap", { width: width, height: height, AlphaEnable: false }))
    bitmap.Clear(rgba)
    bitmap.Finish()
    return bitmap
end function

' Returns a white bitmap to draw on. A Roku cannot read its screen back.
function NewCanvas() as Object
    canvas = NewBitmap(16, 16, &hFFFFFFFF)
    canvas.SetAlphaEnable(true)
    return canvas
end function

' Returns what is on a canvas, without its white border: "x,y rows". A colour that has no letter is a "?".
function ReadCanvas(canvas as Object) as String
    canvas.Finish()
    side = canvas.GetWidth()
    bytes = canvas.GetByteArray(0, 0, side, side)
    colors = Palette()
    letters = ""
    bounds = { x0: side, y0: side, x1: -1, y1: -1 }
    for i = 0 to side * side - 1
        letter = LetterAt(bytes, 4 * i, colors)
        letters += letter
        if letter <> "." then Widen(bounds, i mod side, i \ side)
    end for
    if bounds.x1 < 0 then return "nothing"
    rows = []
    for y = bounds.y0 to bounds.y1
        rows.Push(Mid(letters, y * side + bounds.x0 + 1, bounds.x1 - bounds.x0 + 1))
    end for
    return bounds.x0.ToStr() + "," + bounds.y0.ToStr() + " " + rows.Join("/")
end function

sub Widen(bounds as Object, x as Integer, y as Integer)
    if x < bounds.x0 then bounds.x0 = x
    if x > bounds.x1 then bounds.x1 = x
    if y < bounds.y0 then bounds.y0 = y
    if y > bounds.y1 then bounds.y1 = y
end sub

function ReadPixel(bitmap as Object, x as Integer, y as Integer) as String
    bitmap.Finish()
    return LetterAt(bitmap.GetByteArray(x, y, 1, 1), 0, Palette())
end function

' Blending may round differently from one device to another, so a colour may be off by 3.
function LetterAt(bytes as Object, offset as Integer, colors as Object) as String
    red = bytes[offset]
    green = bytes[offset + 1]
    blue = bytes[offset + 2]
    if red + green + blue = 3 * 255 then return "."
    for each letter in colors
        rgb = colors[letter]
        if Abs(red - rgb[0]) <= 3 and Abs(green - rgb[1]) <= 3 and Abs(blue - rgb[2]) <= 3 then return letter
    end for
    return "?"
end function
