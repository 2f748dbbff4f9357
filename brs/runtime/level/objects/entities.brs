sub Hs2dAddEntities(level as Object)
    level.bindEntity = Hs2dBindEntity
    level.setObjectVisible = Hs2dSetObjectVisible
end sub

' Calls spawn(item), or spawn(item, context), for each object and marker of a type, and takes them
' off the map. Returns how many there were.
function Hs2dBindEntity(objectType as String, spawn as Function, context = invalid as Dynamic) as Integer
    items = []
    items.Append(m.getObjectsByType(objectType))
    items.Append(Hs2dLend(m, Hs2dObjects(m).markersByType[objectType]))
    for each item in items
        if item.column = invalid then
            Hs2dShowDecal(m, item, false)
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
    Hs2dShowDecal(m, item, visible and item._removed = invalid)
    return true
end function

' Takes an object, one of its shapes or its id. Returns invalid, with the reason in level.error, if it is not this level's.
function Hs2dOwnObject(level as Object, objectOrId as Dynamic) as Dynamic
    item = objectOrId
    if type(item) <> "roAssociativeArray" then item = level.findObject(objectOrId)
    level.error = ""
    if item <> invalid and item._key = level._key and item._number <> invalid then return Hs2dObjects(level).records[item._number]
    Hs2dMistake(level, "level " + Hs2dQuoted(level.id) + " has no such object")
    return invalid
end function
