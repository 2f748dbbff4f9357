' Draws layers.tmx and the other maps. The first tile is RG/BY, and the second changes from cyan to red.
sub CheckLevels()
    ExpectLayer("Tiles", "ground", "0,0 RGCCRG/BYCCBY")
    ExpectLayer("Tiles with no cache", "ground", "0,0 RGCCRG/BYCCBY", sub(renderer as Object)
        renderer.setCaching(false)
    end sub)
    ExpectLayer("Mirrored tiles", "mirrored", "0,0 GRBYRBYG/YBRGGYBR")
    ExpectLayer("Rotated tiles", "turned", "0,0 BRYBGY/YGGRRB")
    ExpectLayer("Translucent tiles on the background", "glass", "0,0 p.p.p./.C.C.C")
    ExpectLayer("Translucent tiles over other drawing", "glass", "0,0 p.p.p./.C.C.C", sub(renderer as Object)
        renderer.setBackground(0)
    end sub)
    ExpectLayer("A layer's opacity", "faded", "0,0 pppppp/pppppp")
    ExpectLayer("Animated tiles", "ground", "0,0 RGRRRG/BYRRBY", sub(renderer as Object)
        DrawLayer(renderer, "ground")
        renderer.setTime(150)
    end sub)
    ExpectLayer("setTileKind", "ground", "0,0 RRCCRG/RRCCBY", sub(renderer as Object)
        DrawLayer(renderer, "ground")
        m.level.setTileKind(0, 0, m.level.findKind("red"), "ground")
    end sub)
    ExpectLayer("A renderer's tint", "ground", "0,0 RKKKRK/KRKKKR", sub(renderer as Object)
        renderer.setBackground(0)
        renderer.setTint(&hFF0000FF)
    end sub)
    Expect("A fade", "g", function() as String
        renderer = OpenLayers()
        canvas = NewCanvas()
        renderer.setFade(0.5)
        renderer.draw(canvas, 0, 0)
        return ReadPixel(canvas, 15, 15)
    end function)
    ExpectLayer("A repeating image layer", "backdrop", "0,0 RRGGRRGGRRGGRRGG/BBYYBBYYBBYYBBYY")
    ExpectLayer("A scaled and flipped tile object", "objects", "1,1 GGRR/GGRR/YYBB/YYBB")
    Expect("Actors behind and in front of a tall tile", "0,0 RRGG..GG/RRGG..GG/..RRR.GG/..RRR.GG", DrawAroundTree)
    Expect("An isometric map", "0,0 RRGG../BBRRGG/..BBYY", function() as String
        return DrawLayer(Hs2dLevelRenderer(Borrow(m.loader.load("test", "isometric")), 16, 16), "ground")
    end function)
    Expect("Scrolling", "RGBRGBRGBRGB", ScrollAcrossField)
end sub

' Checks the picture of one layer, once change has had the renderer.
sub ExpectLayer(feature as String, name as String, wanted as String, change = invalid as Dynamic)
    m.Append({ layerName: name, change: change })
    Expect(feature, wanted, function() as String
        return DrawLayer(Changed(OpenLayers()), m.layerName)
    end function)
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
