' A picture is written as rows of letters, one for each pixel, divided by "/". art.go draws the source art in the same letters.

' Returns each letter with its red, green and blue. p is half red over white, and g is grey.
function Palette() as Object
    return [["K", 0, 0, 0], ["R", 255, 0, 0], ["G", 0, 255, 0], ["B", 0, 0, 255], ["Y", 255, 255, 0], ["C", 0, 255, 255], ["M", 255, 0, 255], ["p", 255, 127, 127], ["g", 128, 128, 128], [".", 255, 255, 255]]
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
    columns = [] ' of the pixels that are not white, and their rows
    rows = []
    for i = 0 to side * side - 1
        letters += LetterAt(bytes, 4 * i, colors)
        if Right(letters, 1) <> "." then columns.Push(i mod side)
        if Right(letters, 1) <> "." then rows.Push(i \ side)
    end for
    if rows.Count() = 0 then return "nothing"
    columns.Sort()
    lines = []
    for y = rows[0] to rows.Peek()
        lines.Push(Mid(letters, y * side + columns[0] + 1, columns.Peek() - columns[0] + 1))
    end for
    return columns[0].ToStr() + "," + rows[0].ToStr() + " " + lines.Join("/")
end function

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
    for each color in colors
        if Abs(red - color[1]) <= 3 and Abs(green - color[2]) <= 3 and Abs(blue - color[3]) <= 3 then return color[0]
    end for
    return "?"
end function
