sub Hs2dAddEntities(level as Object)
    level.bindEntity = Hs2dBindEntity
    level.setObjectVisible = Hs2dSetObjectVisible
end sub

' Calls spawn(item), or spawn(item, context), for each object and marker of a type, and takes them
' off the map. Returns how many there were.
function Hs2dBindEntity(objectType as String, spawn as Function, context = invalid as Dynamic) as Integer
    items = []
    items.Append(m.getObjectsByType(objectType))
    items.Append(Hs2dOfType(m, Hs2dObjects(m).markers, objectType))
    for each item in items
        if item.column = invalid then
            Hs2dShowSprite(m, item, false)
        else if m.getTileKindAt(item.column, item.row, item.layer) = item.kind then
            m.setTileKind(item.column, item.row, -1, item.layer)
        end if
        if type(context) = "Invalid" or type(context) = "roInvalid" then
            spawn(item)
        else
            spawn(item, context)
        end if
    end for
    return items.Count()
end function

' Takes an object or its id. Returns false with the reason in m.error.
function Hs2dSetObjectVisible(objectOrId as Dynamic, visible as Boolean) as Boolean
    item = objectOrId
    if type(item) <> "roAssociativeArray" then item = m.findObject(objectOrId)
    m.error = ""
    if item = invalid then
        m.error = "level " + Hs2dQuoted(m.id) + " has no such object"
        return false
    end if
    item.visible = visible
    Hs2dShowSprite(m, item, visible)
    return true
end function

sub Hs2dShowSprite(level as Object, item as Object, visible as Boolean)
    if item._sprite <> invalid then
        sprite = Hs2dArt(level).sprites[item._sprite]
        sprite.visible = visible
    end if
end sub

' Returns the level's sprites, reels and pictures. A sprite is how a tile object is drawn.
function Hs2dArt(level as Object) as Object
    if level._art = invalid then
        stored = Hs2dParse(level._lines[2])
        sprites = []
        for each row in stored.sprites
            sprites.Push({
                reel: row[0]
                minX: row[1]
                minY: row[2]
                maxX: row[1] + row[3]
                maxY: row[2] + row[4]
                width: row[3]
                height: row[4]
                insetX: row[5] ' from the object's x, y
                insetY: row[6]
                color: row[7]
                visible: row[8]
                restX: row[9] ' on a parallax layer, the fraction that minX leaves out
                restY: row[10]
            })
        end for
        level._art = { sprites: sprites, reels: stored.reels, pictures: stored.pictures }
        level._lines[2] = ""
    end if
    return level._art
end function
