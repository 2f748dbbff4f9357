' Draws layers.tmx and the other maps. The first tile is RG/BY, and the second changes from cyan to red.
sub CheckLevels()
    Expect("Tiles", "0,0 RGCCRG/BYCCBY", function() as String
        return DrawLayer(OpenLayers(), "ground")
    end function)
    Expect("Tiles with no cache", "0,0 RGCCRG/BYCCBY", function() as String
        renderer = OpenLayers()
        renderer.setCaching(false)
        return DrawLayer(renderer, "ground")
    end function)
    Expect("Mirrored tiles", "0,0 GRBYRBYG/YBRGGYBR", function() as String
        return DrawLayer(OpenLayers(), "mirrored")
    end function)
    Expect("Rotated tiles", "0,0 BRYBGY/YGGRRB", function() as String
        return DrawLayer(OpenLayers(), "turned")
    end function)
    Expect("Translucent tiles on the background", "0,0 p.p.p./.C.C.C", function() as String
        return DrawLayer(OpenLayers(), "glass")
    end function)
    Expect("Translucent tiles over other drawing", "0,0 p.p.p./.C.C.C", function() as String
        renderer = OpenLayers()
        renderer.setBackground(0)
        return DrawLayer(renderer, "glass")
    end function)
    Expect("A layer's opacity", "0,0 pppppp/pppppp", function() as String
        return DrawLayer(OpenLayers(), "faded")
    end function)
    Expect("Animated tiles", "0,0 RGRRRG/BYRRBY", function() as String
        renderer = OpenLayers()
        DrawLayer(renderer, "ground")
        renderer.setTime(150)
        return DrawLayer(renderer, "ground")
    end function)
    Expect("setTileKind", "0,0 RRCCRG/RRCCBY", function() as String
        renderer = OpenLayers()
        DrawLayer(renderer, "ground")
        m.level.setTileKind(0, 0, m.level.findKind("red"), "ground")
        return DrawLayer(renderer, "ground")
    end function)
    Expect("A renderer's tint", "0,0 RKKKRK/KRKKKR", function() as String
        renderer = OpenLayers()
        renderer.setBackground(0)
        renderer.setTint(&hFF0000FF)
        return DrawLayer(renderer, "ground")
    end function)
    Expect("A fade", "g", function() as String
        renderer = OpenLayers()
        canvas = NewCanvas()
        renderer.setFade(0.5)
        renderer.draw(canvas, 0, 0)
        return ReadPixel(canvas, 15, 15)
    end function)
    Expect("A repeating image layer", "0,0 RRGGRRGGRRGGRRGG/BBYYBBYYBBYYBBYY", function() as String
        return DrawLayer(OpenLayers(), "backdrop")
    end function)
    Expect("A scaled and flipped tile object", "1,1 GGRR/GGRR/YYBB/YYBB", function() as String
        return DrawLayer(OpenLayers(), "objects")
    end function)
    Expect("Actors behind and in front of a tall tile", "0,0 RRGG..GG/RRGG..GG/..RRR.GG/..RRR.GG", DrawAroundTree)
    Expect("An isometric map", "0,0 RRGG../BBRRGG/..BBYY", function() as String
        return DrawLayer(Hs2dLevelRenderer(Borrow(m.loader.load("test", "isometric")), 16, 16), "ground")
    end function)
    Expect("Scrolling", "RGBRGBRGBRGB", ScrollAcrossField)
end sub

function OpenLayers() as Object
    m.level = Borrow(m.loader.load("test", "layers"))
    return Keep(Hs2dLevelRenderer(m.level, 16, 16))
end function

function DrawLayer(renderer as Object, name as String) as String
    canvas = NewCanvas()
    renderer.update(0)
    renderer.drawLayers(canvas, 0, 0, name, name)
    picture = ReadCanvas(canvas)
    ShowFrame()
    return picture
end function

' The trees are green. The first covers x 2 to 3 and y 0 to 3. Each actor is red, and 3 by 2.
function DrawAroundTree() as String
    sprite = OpenSprite()
    sprite.setFrame(1)
    canvas = NewCanvas()
    OpenLayers().drawSorted(canvas, 0, 0, "trees", [{ x: 1, y: 1, sprite: sprite }, { x: 3, y: 3, sortY: 5, sprite: sprite }])
    return ReadCanvas(canvas)
end function

' The field's columns are red, green and blue in turn. The camera goes 7 columns at a time, so that chunks are reused.
function ScrollAcrossField() as String
    renderer = Keep(Hs2dLevelRenderer(Borrow(m.loader.load("test", "field")), 16, 16))
    seen = ""
    for column = 0 to 77 step 7
        canvas = NewCanvas()
        renderer.update(16)
        renderer.draw(canvas, 32 * column, 0)
        seen += ReadPixel(canvas, 0, 0)
        ShowFrame()
    end for
    return seen
end function
