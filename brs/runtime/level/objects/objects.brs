' Objects stay text until the first call that needs one.
sub Hs2dAddObjects(level as Object)
    level.getObjects = Hs2dGetObjects
    level.getObjectsByType = Hs2dGetObjectsByType
    level.getObjectsByName = Hs2dGetObjectsByName
    level.getMarkers = Hs2dGetMarkers
    level.findObject = Hs2dFindObject
    level.findObjectByName = Hs2dFindObjectByName
    level.resolveRef = Hs2dResolveRef
    level.resolveRefs = Hs2dResolveRefs
    level.bindEntity = Hs2dBindEntity
    level.bindEntityByName = Hs2dBindEntityByName
    level.setObjectVisible = Hs2dSetObjectVisible
    level.setObjectSprite = Hs2dSetObjectSprite
    level.getObjectsIn = Hs2dGetObjectsIn
    level.addObject = Hs2dAddObject
    level.getPointAlong = Hs2dGetPointAlong
    level.getPathLength = Hs2dGetPathLength
    level.moveObject = Hs2dMoveObject
    level.removeObject = Hs2dRemoveObject
end sub

' Returns the level's objects and markers, and the tables that find them. A marker is in its tile layer's list.
function Hs2dObjects(level as Object) as Object
    if level._objects <> invalid then return level._objects
    level._objects = {
        records: [] ' by _number; invalid for one that has been removed
        bounds: [] ' by _number too: see Hs2dNewBounds
        byLayer: []
        all: Hs2dNewList()
        byType: Hs2dNewMap()
        byId: Hs2dNewMap() ' of arrays, since ids may repeat
        byName: Hs2dNewMap()
        markers: Hs2dNewList()
        markersByType: Hs2dNewMap()
    }
    scope = level._header.idScope
    for each columns in Hs2dParse(level._lines[LINE_OBJECTS])
        layer = level.layers[level._objects.byLayer.Count()]
        level._objects.byLayer.Push(Hs2dNewList())
        for each row in Hs2dJoinColumns(columns)
            item = Hs2dNewObject(row, layer.name)
            Hs2dKeepObject(level, layer, item)
            ' An id that is unique in a whole project needs no level's name in its key, and so outlasts a change of that name.
            if scope <> invalid and layer._start < 0 and item._numbered = invalid then item.key = level.bundle + "/" + scope + "#" + item.id
        end for
    end for
    level._lines[LINE_OBJECTS] = ""
    return level._objects
end function

' Numbers an object or a marker, and puts it into every list and table.
sub Hs2dKeepObject(level as Object, layer as Object, item as Object)
    known = level._objects
    item._key = level._key
    item._layer = layer.index
    item._number = known.records.Count()
    item.key = level._key + item.id
    known.records.Push(item)
    Hs2dAddToList(known.byLayer[layer.index], item)
    if layer._start >= 0 then
        item.properties = level.getTileProperties(item.kind)
        Hs2dAddToList(known.markers, item)
        Hs2dAddToTable(known.markersByType, item.type, item)
    else
        Hs2dAddToList(known.all, item)
        Hs2dAddToTable(known.byType, item.type, item)
        if item.name <> "" then Hs2dAddToTable(known.byName, item.name, item)
        ' An object with no id goes by its place in its layer, and gives way to one that has that id.
        if item._numbered <> invalid then item.key = level._key + layer.name + ":" + item.id
        twins = known.byId[item.id]
        if type(twins) <> "roArray" then
            known.byId[item.id] = [item]
        else if item._numbered = invalid and twins.Count() > 0 and twins[0]._numbered <> invalid then
            twins.Unshift(item)
        else
            twins.Push(item)
        end if
    end if
end sub

' Takes an object out of every list and table.
sub Hs2dForgetObject(known as Object, item as Object)
    known.records[item._number] = invalid
    if known.bounds[item._number] <> invalid then known.bounds[item._number] = invalid
    Hs2dTakeFromList(known.byLayer[item._layer], item)
    Hs2dTakeFromList(known.all, item)
    Hs2dTakeFromList(known.byType[item.type], item)
    Hs2dTakeFromList(known.byName[item.name], item)
    twins = known.byId[item.id]
    for i = twins.Count() - 1 to 0 step -1
        if twins[i]._number = item._number then twins.Delete(i)
    end for
    if twins.Count() = 0 then known.byId.Delete(item.id)
end sub

' A layer's ids and boxes are stored apart from the rest of their rows, and backwards.
function Hs2dJoinColumns(columns as Object) as Object
    if columns.Count() = 0 then return columns
    ids = columns[0]
    boxes = columns[1]
    last = 0
    index = 0
    for each row in columns[2]
        for i = OBJECT_X to OBJECT_HEIGHT
            row.Unshift(boxes.Pop())
        end for
        id = ids.Pop()
        if not Hs2dIsText(id) then
            last += id
            id = last
        else if id = "" then
            id = index
        end if
        row.Unshift(id)
        index += 1
    end for
    return columns[2]
end function

function Hs2dNewObject(row as Object, layerName as String) as Object
    item = {
        "id": row[OBJECT_ID].ToStr()
        "name": row[OBJECT_NAME]
        "type": row[OBJECT_TYPE]
        "x": row[OBJECT_X]
        "y": row[OBJECT_Y]
        "width": row[OBJECT_WIDTH]
        "height": row[OBJECT_HEIGHT]
        "centerX": row[OBJECT_X] + row[OBJECT_WIDTH] / 2
        "centerY": row[OBJECT_Y] + row[OBJECT_HEIGHT] / 2
        "properties": row[OBJECT_PROPERTIES]
        "layer": layerName
        "shape": "rectangle"
        "rotation": 0
        "visible": true
        "opacity": 1
        "oneWay": false
        "kind": -1
        _x: row[OBJECT_X]
        _y: row[OBJECT_Y]
    }
    if row[OBJECT_PROPERTIES] = invalid then item.properties = Hs2dNewMap()
    if row[OBJECT_REST] <> invalid then item.Append(row[OBJECT_REST])
    if item._kind <> invalid then item.kind = item._kind
    return item
end function

function Hs2dMeansAll(layerId as Dynamic) as Boolean
    return Hs2dIsText(layerId) and layerId = ""
end function

' Returns the objects of a layer, or of every layer.
function Hs2dGetObjects(layerId = "" as Dynamic) as Object
    if Hs2dMeansAll(layerId) then return Hs2dLend(m, Hs2dObjects(m).all)
    layer = Hs2dNeedLayer(m, layerId)
    if layer = invalid or layer._start >= 0 then return m._nothing
    return Hs2dLend(m, Hs2dObjects(m).byLayer[layer.index])
end function

' Returns the objects of a type, which Tiled also calls a class.
function Hs2dGetObjectsByType(objectType as String) as Object
    return Hs2dLend(m, Hs2dObjects(m).byType[objectType])
end function

' Returns the objects that have a name.
function Hs2dGetObjectsByName(name as String) as Object
    return Hs2dLend(m, Hs2dObjects(m).byName[name])
end function

' Returns a point object for each placed tile whose "spawn" property is this type, or for each that has that property.
function Hs2dGetMarkers(markerType = "" as String) as Object
    if markerType = "" then return Hs2dLend(m, Hs2dObjects(m).markers)
    return Hs2dLend(m, Hs2dObjects(m).markersByType[markerType])
end function

' Returns the object that has an id, or invalid. The id is a string, as objects have it, or a number, as Tiled's properties do.
function Hs2dFindObject(id as Dynamic) as Dynamic
    if not Hs2dIsText(id) and not Hs2dIsInteger(id) then return invalid
    twins = Hs2dObjects(m).byId[id.ToStr()]
    if type(twins) = "roArray" then return twins[0]
    return invalid
end function

' Returns the first object that has a name, or invalid.
function Hs2dFindObjectByName(name as String) as Dynamic
    list = Hs2dObjects(m).byName[name]
    if type(list) = "roAssociativeArray" then return list.items[0]
    return invalid
end function

' Returns the object that a property refers to. The owner is anything that has properties.
function Hs2dResolveRef(owner as Object, propertyName as String) as Dynamic
    return Hs2dFollow(m, owner.properties[propertyName])
end function

' Returns the objects that a list refers to, with invalid for each reference that is not set.
function Hs2dResolveRefs(owner as Object, propertyName as String) as Object
    ids = owner.properties[propertyName]
    if type(ids) <> "roArray" then return m._nothing
    objects = []
    for i = 0 to ids.Count() - 1
        objects.Push(Hs2dFollow(m, ids[i]))
    end for
    return objects
end function

function Hs2dFollow(level as Object, id as Dynamic) as Dynamic
    if Hs2dIsInteger(id) and id = 0 then return invalid ' Tiled's "not set"
    if type(id) = "roAssociativeArray" then ' a reference that names its level too
        if not Hs2dIsText(id.level) or id.level <> level.id then return invalid
        id = id.id
    end if
    return level.findObject(id)
end function
