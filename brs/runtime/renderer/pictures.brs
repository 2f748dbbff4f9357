' Pictures are image layers and the frames of tile objects. A clip is the frames that a sprite plays.
sub Hs2dAddPictures(renderer as Object)
    art = Hs2dArt(renderer._level)
    renderer._pictures = []
    for each row in art.pictures
        picture = Hs2dNewPicture(row, renderer._level._bitmaps)
        if row[PICTURE_KIND] <> invalid then picture.parts.Push({ region: renderer._level._regions[row[PICTURE_KIND]], x: 0, y: 0, width: picture.width, height: picture.height })
        renderer._pictures.Push(picture)
    end for
    renderer._clips = []
    for each frames in art.clips
        clip = { pictures: [], timer: { frame: 0 } }
        for i = 0 to frames.Count() - 1 step 2
            clip.pictures.Push(renderer._pictures[frames[i]])
        end for
        if clip.pictures.Count() > 1 then clip.timer = Hs2dFindTimer(renderer, frames)
        renderer._clips.Push(clip)
    end for
end sub

' Takes the bitmaps that the picture's owner holds.
function Hs2dNewPicture(row as Object, held as Object) as Object
    parts = []
    for each part in row[PICTURE_PARTS]
        region = CreateObject("roRegion", held[part[PART_PAGE]].bitmap, part[PART_X], part[PART_Y], part[PART_WIDTH], part[PART_HEIGHT])
        parts.Push({ region: region, x: part[PART_AT_X], y: part[PART_AT_Y], width: part[PART_WIDTH], height: part[PART_HEIGHT] })
    end for
    return { width: row[PICTURE_WIDTH], height: row[PICTURE_HEIGHT], opaque: row[PICTURE_OPAQUE], baked: row[PICTURE_BAKED], parts: parts }
end function

sub Hs2dDrawImagePass(renderer as Object, screen as Object)
    layer = m.layer
    if not layer.visible then return
    picture = renderer._pictures[layer._picture]
    color = renderer._tint
    if not picture.baked then color = Hs2dMultiply(layer._color, color)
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
    screen.SetAlphaEnable(not picture.opaque or (color and 255) < 255)
    for y = firstY to lastY step picture.height
        for x = firstX to lastX step picture.width
            for each part in picture.parts
                partX = x + part.x
                partY = y + part.y
                if partX < renderer.viewWidth and partY < renderer.viewHeight and partX + part.width > 0 and partY + part.height > 0 then Hs2dPaint(screen, partX, partY, part.region, color)
            end for
        end for
    end for
    screen.SetAlphaEnable(true)
end sub

function Hs2dNewSpritePass(renderer as Object, layer as Object) as Object
    Hs2dSpriteBuckets(renderer._level, layer)
    return { layer: layer, near: [], nearX: 1D+300, nearY: 1D+300, edits: 0, draw: Hs2dDrawSpritePass }
end function

' Keeps a list of the sprites near the view, and searches again only when one has moved, or the view by 64 pixels.
sub Hs2dDrawSpritePass(renderer as Object, screen as Object)
    if not m.layer.visible then return
    x0 = -renderer._x
    y0 = -renderer._y
    width = renderer.viewWidth
    height = renderer.viewHeight
    if m.edits <> m.layer._edits or x0 < m.nearX - 64 or x0 > m.nearX + 64 or y0 < m.nearY - 64 or y0 > m.nearY + 64 then
        m.edits = m.layer._edits
        m.nearX = x0
        m.nearY = y0
        m.near.Clear()
        Hs2dSearchBuckets(m.layer._spriteBuckets, x0 - 65, y0 - 65, x0 + width + 65, y0 + height + 65, m.near)
        if m.sorted then Hs2dRankSprites(renderer, m)
    end if
    parallax = m.layer._parallax <> invalid
    for each sprite in m.near
        x = sprite.minX - x0
        y = sprite.minY - y0
        if parallax then
            x += Int(renderer._restX + sprite.restX)
            y += Int(renderer._restY + sprite.restY)
        end if
        if sprite.visible and x < width and y < height and x + sprite.width > 0 and y + sprite.height > 0 then
            if m.sorted then Hs2dQueue(renderer._queue, sprite.depth, x, y, 0, sprite) else Hs2dPaintSprite(renderer, screen, sprite, x, y)
        end if
    end for
end sub

sub Hs2dPaintSprite(renderer as Object, screen as Object, sprite as Object, x as Integer, y as Integer)
    clip = renderer._clips[sprite.clip]
    picture = clip.pictures[clip.timer.frame]
    color = renderer._tint
    if sprite.color <> &hFFFFFFFF and not picture.baked then color = Hs2dMultiply(sprite.color, color)
    for each part in picture.parts
        if picture.width <> sprite.width or picture.height <> sprite.height then
            Hs2dPaintScaled(screen, part, x, y, sprite.width / picture.width, sprite.height / picture.height, color)
        else if color = &hFFFFFFFF then
            screen.DrawObject(x + part.x, y + part.y, part.region)
        else
            Hs2dPaint(screen, x + part.x, y + part.y, part.region, color)
        end if
    end for
end sub

sub Hs2dPaintScaled(screen as Object, part as Object, x as Integer, y as Integer, scaleX as Float, scaleY as Float, color as Integer)
    if scaleX <= 0 or scaleY <= 0 then return
    x += Int(part.x * scaleX + 0.5)
    y += Int(part.y * scaleY + 0.5)
    if color = &hFFFFFFFF then
        screen.DrawScaledObject(x, y, scaleX, scaleY, part.region)
    else
        screen.DrawScaledObject(x, y, scaleX, scaleY, part.region, color)
        ' brs-engine keeps that alpha until the next DrawObject, so give it one that is off the screen.
        if (color and 255) < 255 then screen.DrawObject(-part.width, -part.height, part.region)
    end if
end sub

' Draws a kind, a tile object or a marker, with its top-left corner at x, y on the screen.
' Returns false if it has no picture.
function Hs2dDrawSprite(screen as Object, kindOrObject as Dynamic, x as Double, y as Double) as Boolean
    level = m._level
    if level = invalid or kindOrObject = invalid then return false
    kind = kindOrObject
    sprite = invalid
    if type(kindOrObject) = "roAssociativeArray" then
        kind = kindOrObject.kind
        if kindOrObject._sprite <> invalid then
            if Hs2dOwnObject(level, kindOrObject) = invalid then return false
            sprite = level._art.sprites[kindOrObject._sprite]
        end if
    end if
    if sprite = invalid and (Hs2dFlags(level, kind) and KIND_PLACEABLE) = 0 then
        if kind <> -1 then Hs2dMistake(level, Hs2dStrippedKind(kind))
        return false
    end if
    if sprite = invalid and level._regions[kind] = invalid and not Hs2dHoldKind(level, kind) then return false
    m._drew = true
    blending = screen.GetAlphaEnable()
    if not blending then screen.SetAlphaEnable(true)
    if sprite = invalid then
        tile = level.getTileBox(kind)
        Hs2dDrawKind(m, screen, kind, Int(x) - tile.x, Int(y) - tile.y, m._tint)
    else
        Hs2dPaintSprite(m, screen, sprite, Int(x) + sprite.insetX, Int(y) + sprite.insetY)
    end if
    if not blending then screen.SetAlphaEnable(false)
    return true
end function
