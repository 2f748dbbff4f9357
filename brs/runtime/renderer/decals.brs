' A decal is how a tile object is drawn. An object layer's pass keeps a list of the decals that lie
' within this many pixels of the view, and searches again only when a decal has moved, or the view by that much.
const NEAR_MARGIN = 64

function Hs2dNewDecalPass(renderer as Object, layer as Object) as Object
    Hs2dDecalBuckets(renderer._level, layer)
    return { layer: layer, near: [], nearX: 0, nearY: 0, edits: -1, spriteBox: {}, draw: Hs2dDrawDecalPass }
end function

sub Hs2dDrawDecalPass(renderer as Object, screen as Object)
    if not m.layer.visible then return
    x0 = -renderer._x
    y0 = -renderer._y
    width = renderer.viewWidth
    height = renderer.viewHeight
    if m.edits <> m.layer._edits or Abs(x0 - m.nearX) > NEAR_MARGIN or Abs(y0 - m.nearY) > NEAR_MARGIN then
        m.edits = m.layer._edits
        m.nearX = x0
        m.nearY = y0
        margin = NEAR_MARGIN + m.layer._spriteReach + 1 ' parallax may round a decal to the next pixel
        Hs2dSearchBuckets(m.layer._decalBuckets, x0 - margin, y0 - margin, x0 + width + margin, y0 + height + margin, m.near)
        if m.sorted then Hs2dSetDecalDepths(renderer, m)
    end if
    parallax = m.layer._parallax <> invalid
    for each decal in m.near
        x = decal.minX - x0
        y = decal.minY - y0
        if parallax then
            x += Int(renderer._restX + decal.restX)
            y += Int(renderer._restY + decal.restY)
        end if
        if decal.sprite = invalid then
            inView = x < width and y < height and x + decal.width > 0 and y + decal.height > 0
        else
            inView = Hs2dIsSpriteInView(renderer, decal.sprite, x - decal.insetX, y - decal.insetY, m.spriteBox)
        end if
        if inView and decal.visible then
            if m.sorted then Hs2dQueue(renderer._queue, decal.depth, x, y, invalid, decal) else Hs2dPaintDecal(renderer, screen, decal, x, y)
        end if
    end for
end sub

sub Hs2dPaintDecal(renderer as Object, screen as Object, decal as Object, x as Integer, y as Integer)
    if decal.sprite <> invalid then
        decal.sprite.draw(screen, x - decal.insetX, y - decal.insetY)
        return
    else if decal.kind <> invalid then
        tile = renderer._level.getTileBox(decal.kind)
        Hs2dDrawKind(renderer, screen, decal.kind, x - tile.x, y - tile.y, Hs2dMultiply(decal.color, renderer._tint))
        return
    end if
    animation = renderer._decalAnimations[decal.animation]
    picture = animation.pictures[animation.timer.frame]
    color = renderer._tint
    if decal.color <> WHITE and not picture.baked then color = Hs2dMultiply(decal.color, color)
    for each part in picture.parts
        if picture.width = decal.width and picture.height = decal.height then
            Hs2dPaint(screen, x + part.x, y + part.y, part.region, color)
        else
            scaleX = decal.width / picture.width
            scaleY = decal.height / picture.height
            Hs2dPaintTransformed(screen, x + Int(part.x * scaleX + 0.5), y + Int(part.y * scaleY + 0.5), 0, scaleX, scaleY, part.region, color)
        end if
    end for
end sub

' Draws a kind, a tile object or a marker, with its top-left corner at x, y on the screen.
' Returns false if it has no picture.
function Hs2dDrawSprite(screen as Object, kindOrObject as Dynamic, x as Double, y as Double) as Boolean
    level = m._level
    if level = invalid or kindOrObject = invalid then return false
    kind = kindOrObject
    decal = invalid
    if type(kindOrObject) = "roAssociativeArray" then
        kind = kindOrObject.kind
        if kindOrObject._decal <> invalid then
            if Hs2dOwnObject(level, kindOrObject) = invalid then return false
            decal = level._scenery.decals[kindOrObject._decal]
        end if
    end if
    if decal = invalid and (kind = NO_KIND or not Hs2dHoldKind(level, kind)) then return false
    m._drew = true
    blending = screen.GetAlphaEnable()
    if not blending then screen.SetAlphaEnable(true)
    if decal = invalid then
        tile = level.getTileBox(kind)
        Hs2dDrawKind(m, screen, kind, Int(x) - tile.x, Int(y) - tile.y, m._tint)
    else
        Hs2dPaintDecal(m, screen, decal, Int(x) + decal.insetX, Int(y) + decal.insetY)
    end if
    if not blending then screen.SetAlphaEnable(false)
    return true
end function
