' A picture is drawn whole, from one region or several: it is an image layer, or a frame of a decal.
sub Hs2dAddPictures(renderer as Object)
    level = renderer._level
    scenery = Hs2dScenery(level)
    for each row in scenery.pictures
        picture = { width: row[PICTURE_WIDTH], height: row[PICTURE_HEIGHT], opaque: row[PICTURE_OPAQUE], baked: row[PICTURE_BAKED], parts: [] }
        for each part in row[PICTURE_PARTS]
            region = CreateObject("roRegion", level._bitmaps[part[PART_PAGE]].bitmap, part[PART_X], part[PART_Y], part[PART_WIDTH], part[PART_HEIGHT])
            picture.parts.Push({ region: region, x: part[PART_AT_X], y: part[PART_AT_Y], width: part[PART_WIDTH], height: part[PART_HEIGHT] })
        end for
        if row[PICTURE_KIND] <> invalid then picture.parts.Push({ region: level._regions[row[PICTURE_KIND]], x: 0, y: 0, width: picture.width, height: picture.height })
        renderer._pictures.Push(picture)
    end for
    for each steps in scenery.animations
        animation = { pictures: Hs2dFramesOf(steps, renderer._pictures), timer: { frame: 0 } }
        if animation.pictures.Count() > 1 then animation.timer = Hs2dFindTimer(renderer, steps)
        renderer._decalAnimations.Push(animation)
    end for
end sub

sub Hs2dDrawImagePass(renderer as Object, screen as Object)
    layer = m.layer
    if not layer.visible then return
    picture = renderer._pictures[layer._picture]
    color = renderer._tint
    if not picture.baked then color = Hs2dMultiply(layer._color, color) ' a baked picture has that colour in its pixels
    firstX = renderer._x
    firstY = renderer._y
    lastX = firstX
    lastY = firstY
    if layer.repeatX then
        firstX = (firstX mod picture.width - picture.width) mod picture.width
        lastX = renderer.viewWidth - 1
    end if
    if layer.repeatY then
        firstY = (firstY mod picture.height - picture.height) mod picture.height
        lastY = renderer.viewHeight - 1
    end if
    screen.SetAlphaEnable(not picture.opaque or Hs2dIsTranslucent(color))
    for y = firstY to lastY step picture.height
        for x = firstX to lastX step picture.width
            for each part in picture.parts
                partX = x + part.x
                partY = y + part.y
                if partX < renderer.viewWidth and partY < renderer.viewHeight and partX + part.width > 0 and partY + part.height > 0 then
                    Hs2dPaint(screen, partX, partY, part.region, color)
                end if
            end for
        end for
    end for
    screen.SetAlphaEnable(true)
end sub
