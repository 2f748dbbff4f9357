' The sprite's first frame is RGB/YC and a clear pixel, and its second is red. Its pivot, at 1, 1, is drawn at 8, 8.
sub CheckSprites()
    ExpectSprite("A sprite at its pivot", "7,7 RGB/YC.")
    ExpectSprite("A sprite's clip", "7,7 RRR/RRR", sub(sprite as Object)
        sprite.play("blink")
        sprite.update(150)
    end sub)
    ExpectSprite("A sprite's flipX", "6,7 BGR/.CY", sub(sprite as Object)
        sprite.flipX = true
    end sub)
    ExpectSprite("A sprite's flipY", "7,7 YC./RGB", sub(sprite as Object)
        sprite.flipY = true
    end sub)
    Expect("A sprite's rotation", "7,7 YR/CG/.B; 6,7 .CY/BGR; 7,6 B./GC/RY", function() as String
        sprite = OpenSprite()
        pictures = []
        for degrees = 90 to 270 step 90
            sprite.setRotation(degrees)
            pictures.Push(DrawSprite(sprite))
        end for
        return pictures.Join("; ")
    end function)
    Expect("A sprite's rotation by 45 degrees", "R.", DrawDiagonal)
    ExpectSprite("A scaled sprite", "6,6 RRGGBB/RRGGBB/YYCC../YYCC..", sub(sprite as Object)
        sprite.setScale(2)
    end sub)
    ExpectSprite("A sprite's opacity", "7,7 ppp/ppp", sub(sprite as Object)
        sprite.setFrame(1)
        sprite.setOpacity(0.5)
    end sub)
    ExpectSprite("A scaled sprite's opacity", "6,6 pppppp/pppppp/pppppp/pppppp", sub(sprite as Object)
        sprite.setFrame(1)
        sprite.setScale(2)
        sprite.setOpacity(0.5)
    end sub)
    ExpectSprite("A sprite's scale, rotation and tint at once", "6,6 YYRR/YYRR/GGGG/GGGG/..KK/..KK", sub(sprite as Object)
        sprite.setScale(2)
        sprite.setRotation(90)
        sprite.setTint(&hFFFF00FF)
    end sub)
    Expect("A sprite's region in an roCompositor", "7,7 RGB/YC.", function() as String
        canvas = NewCanvas()
        compositor = CreateObject("roCompositor")
        compositor.SetDrawTo(canvas, 0)
        compositor.NewSprite(8, 8, OpenSprite().getRegion(), 1)
        compositor.DrawAll()
        return ReadCanvas(canvas)
    end function)
end sub

' Checks the sprite's picture, once change has had the sprite.
sub ExpectSprite(feature as String, wanted as String, change = invalid as Dynamic)
    m.change = change
    Expect(feature, wanted, function() as String
        return DrawSprite(Changed(OpenSprite()))
    end function)
end sub

function OpenSprite() as Object
    return Borrow(m.loader.loadSprite("test", "sprite.png"))
end function

function DrawSprite(sprite as Object) as String
    canvas = NewCanvas()
    sprite.draw(canvas, 8, 8)
    return ReadCanvas(canvas)
end function

' Scaled by 4, the red frame reaches 8 pixels right of its pivot, and 4 to its other sides. Turned by 45 degrees, it covers
' the pixel that is 4 right and 4 down, and leaves the one 4 left and 3 down. A quarter turn would do the opposite.
function DrawDiagonal() as String
    sprite = OpenSprite()
    sprite.setFrame(1)
    sprite.setScale(4)
    if not sprite.setRotation(45) then return Untested(sprite.error)
    canvas = NewCanvas()
    sprite.draw(canvas, 8, 8)
    return ReadPixel(canvas, 12, 12) + ReadPixel(canvas, 4, 11)
end function

' The font's "a" is R./RR, and its "b" is .B/B.
sub CheckText()
    Expect("Text", "1,1 R..B/RRB.", function() as String
        canvas = NewCanvas()
        OpenFont().draw(canvas, "ab", 1, 1)
        return ReadCanvas(canvas)
    end function)
    Expect("Scaled and tinted text", "0,0 KK../KK../KKKK/KKKK", function() as String
        canvas = NewCanvas()
        font = OpenFont()
        font.setScale(2)
        font.setTint(&h00FF00FF)
        font.draw(canvas, "a", 0, 0)
        return ReadCanvas(canvas)
    end function)
    Expect("Prepared text", "1,1 .BR./B.RR", function() as String
        canvas = NewCanvas()
        Borrow(OpenFont().prepare("ba")).draw(canvas, 1, 1)
        return ReadCanvas(canvas)
    end function)
end sub

function OpenFont() as Object
    return Borrow(m.loader.loadFont("test", "font.png"))
end function
