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
        else
            layer = m.layers[item._layer]
            if Hs2dKindAt(m, layer, item.column, item.row) = item.kind then Hs2dChangeCell(m, layer, item.column, item.row, item.kind, -1)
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
    item = Hs2dOwnObject(m, objectOrId)
    if item = invalid then return false
    item.visible = visible
    Hs2dShowSprite(m, item, visible and item._removed = invalid)
    return true
end function

' Takes an object, one of its shapes or its id. Returns invalid, with the reason in level.error, if it is not this level's.
function Hs2dOwnObject(level as Object, objectOrId as Dynamic) as Dynamic
    item = objectOrId
    if type(item) <> "roAssociativeArray" then item = level.findObject(objectOrId)
    level.error = ""
    if item <> invalid and item._key = level._key and item._number <> invalid then return Hs2dObjects(level).records[item._number]
    level.error = "level " + Hs2dQuoted(level.id) + " has no such object"
    return invalid
end function

sub Hs2dShowSprite(level as Object, item as Object, visible as Boolean)
    if item._sprite <> invalid then
        sprite = Hs2dArt(level).sprites[item._sprite]
        layer = level.layers[item._layer]
        if sprite.visible <> visible then layer._edits += 1
        sprite.visible = visible
    end if
end sub

' Returns the level's sprites, clips and pictures. A sprite is how a tile object is drawn.
function Hs2dArt(level as Object) as Object
    if level._art = invalid then
        level._art = Hs2dParse(level._lines[LINE_ART])
        level._lines[LINE_ART] = ""
        sprites = []
        for each row in level._art.sprites
            sprites.Push({
                clip: row[SPRITE_CLIP]
                minX: row[SPRITE_X]
                minY: row[SPRITE_Y]
                maxX: row[SPRITE_X] + row[SPRITE_WIDTH]
                maxY: row[SPRITE_Y] + row[SPRITE_HEIGHT]
                width: row[SPRITE_WIDTH]
                height: row[SPRITE_HEIGHT]
                insetX: row[SPRITE_INSET_X]
                insetY: row[SPRITE_INSET_Y]
                color: row[SPRITE_COLOR]
                visible: row[SPRITE_VISIBLE]
                restX: row[SPRITE_REST_X]
                restY: row[SPRITE_REST_Y]
            })
        end for
        level._art.sprites = sprites
    end if
    return level._art
end function
