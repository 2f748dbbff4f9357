' Calls spawn(item), or spawn(item, context), for each object and marker of a type, and takes them
' off the map. Returns how many there were.
function Hs2dBindEntity(objectType as String, spawn as Function, context = invalid as Dynamic) as Integer
    items = Hs2dCopyOf(m.getObjectsByType(objectType))
    items.Append(Hs2dLend(m, Hs2dObjects(m).markersByType[objectType]))
    return Hs2dBind(m, items, spawn, context)
end function

' Calls spawn(item), or spawn(item, context), for each object that has a name, and takes them
' off the map. Returns how many there were.
function Hs2dBindEntityByName(name as String, spawn as Function, context = invalid as Dynamic) as Integer
    return Hs2dBind(m, Hs2dCopyOf(m.getObjectsByName(name)), spawn, context)
end function

' Takes objects and markers off the map, and hands each to spawn. items must be a copy, since spawn may loop over any of the level's.
function Hs2dBind(level as Object, items as Object, spawn as Function, context as Dynamic) as Integer
    for each item in items
        if item.column = invalid then
            Hs2dShowDecal(level, item, false)
        else
            layer = level.layers[item._layer]
            if Hs2dKindAt(level, layer, item.column, item.row) = item.kind then Hs2dChangeCell(level, layer, item.column, item.row, item.kind, -1)
        end if
        if type(context) = "Invalid" or type(context) = "roInvalid" then
            spawn(item)
        else
            spawn(item, context)
        end if
    end for
    return items.Count()
end function

' Hides or shows an object's tile or sprite. Takes an object or its id. Returns false with the reason in m.error.
function Hs2dSetObjectVisible(objectOrId as Dynamic, visible as Boolean) as Boolean
    item = Hs2dOwnObject(m, objectOrId)
    if item = invalid then return false
    item.visible = visible
    Hs2dShowDecal(m, item, visible)
    return true
end function

const SPRITE_GROWTH = 256 ' the pixels by which a sprite may grow past the size that it has when an object is given it

' Has the renderer draw a sprite at an object's x, y, in place of any tile that it has. Many objects may share
' one sprite, which the game updates. Takes an object or its id. Returns false with the reason in m.error.
function Hs2dSetObjectSprite(objectOrId as Dynamic, sprite as Dynamic) as Boolean
    item = Hs2dPlacedObject(m, objectOrId)
    if item = invalid then return false
    if type(sprite) <> "roAssociativeArray" then
        Hs2dMistake(m, "setObjectSprite needs a sprite")
        return false
    end if
    layer = m.layers[item._layer]
    if item._decal = invalid then Hs2dAddDecal(m, layer, item)
    decal = Hs2dScenery(m).decals[item._decal]
    decal.sprite = sprite
    decal.visible = item.visible ' even if bindEntity has taken it off the map
    layer._spriteReach = Hs2dMax(layer._spriteReach, Int(sprite.width + sprite.height) + SPRITE_GROWTH)
    layer._edits += 1
    return true
end function

' Takes an object, one of its shapes or its id. Returns invalid, with the reason in level.error, if it is not this level's.
function Hs2dOwnObject(level as Object, objectOrId as Dynamic) as Dynamic
    item = objectOrId
    if type(item) <> "roAssociativeArray" then item = level.findObject(objectOrId)
    level.error = ""
    if item <> invalid and item._key = level._key and item._number <> invalid then
        record = Hs2dObjects(level).records[item._number]
        if record <> invalid and record.id = item.id then return record ' item may be a shape, or from an earlier load
        if item._removed <> invalid then return item
    end if
    Hs2dMistake(level, "level " + Hs2dQuoted(level.id) + " has no such object")
    return invalid
end function
