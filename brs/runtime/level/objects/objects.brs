' Objects stay text until the first call that needs one.
sub Hs2dAddObjects(level as Object)
    level.getObjects = Hs2dGetObjects
    level.getObjectsByType = Hs2dGetObjectsByType
    level.getMarkers = Hs2dGetMarkers
    level.findObject = Hs2dFindObject
    level.findObjectByName = Hs2dFindObjectByName
    level.resolveRef = Hs2dResolveRef
    level.resolveRefs = Hs2dResolveRefs
end sub

function Hs2dObjects(level as Object) as Object
    if level._objects <> invalid then return level._objects
    known = { records: [], objects: Hs2dNewTypeIndex(), markers: Hs2dNewTypeIndex(), byLayer: [], byId: Hs2dNewMap(), byName: Hs2dNewMap() }
    for each columns in Hs2dParse(level._lines[LINE_OBJECTS])
        layer = level.layers[known.byLayer.Count()]
        objects = []
        for each row in Hs2dJoinColumns(columns)
            item = Hs2dNewObject(row, layer.name)
            item._key = level._key
            item._layer = layer.index
            item._number = known.records.Count()
            known.records.Push(item)
            item.key = level._key + item.id
            if layer._start >= 0 then
                item.properties = level.getTileProperties(item.kind)
                Hs2dIndexByType(known.markers, item)
            else
                objects.Push(item)
                Hs2dIndexByType(known.objects, item)
                ' An object with no id goes by its place in its layer, and gives way to one that has that id.
                if item._numbered <> invalid then item.key = level._key + layer.name + ":" + item.id
                other = known.byId[item.id]
                if other <> invalid then
                    other._shared = true ' its id is
                    item._shared = true
                end if
                if other = invalid or (other._numbered <> invalid and item._numbered = invalid) then known.byId[item.id] = item
                if item.name <> "" and type(known.byName[item.name]) <> "roAssociativeArray" then known.byName[item.name] = item
            end if
        end for
        known.byLayer.Push(objects)
    end for
    level._objects = known
    level._lines[LINE_OBJECTS] = ""
    return known
end function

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

function Hs2dNewTypeIndex() as Object
    return { all: [], byType: Hs2dNewMap() }
end function

sub Hs2dIndexByType(index as Object, item as Object)
    index.all.Push(item)
    if type(index.byType[item.type]) <> "roArray" then index.byType[item.type] = []
    index.byType[item.type].Push(item)
end sub

' Takes an object out of every list and table. The lists are replaced, since the game may be looping over them.
sub Hs2dForgetObject(known as Object, layer as Object, item as Object)
    known.byLayer[layer.index] = Hs2dWithout(known.byLayer[layer.index], item)
    index = known.objects
    index.all = Hs2dWithout(index.all, item)
    if type(index.byType[item.type]) = "roArray" then index.byType[item.type] = Hs2dWithout(index.byType[item.type], item)
    Hs2dPassKeyOn(known.byId, "id", item, index.all)
    if item.name <> "" then Hs2dPassKeyOn(known.byName, "name", item, index.all)
end sub

function Hs2dWithout(items as Object, item as Object) as Object
    rest = []
    rest.Append(items)
    i = Hs2dFindNumber(items, item._number)
    if items[i] <> invalid and items[i]._number = item._number then rest.Delete(i)
    return rest
end function

' Returns the place of the first object whose number is not below this one. Every list is in that order.
function Hs2dFindNumber(items as Object, number as Integer) as Integer
    low = 0
    high = items.Count()
    while low < high
        middle = (low + high) \ 2
        if items[middle]._number < number then low = middle + 1 else high = middle
    end while
    return low
end function

' If an object is the one that a table has under its id or name, gives that to the next object that has it.
sub Hs2dPassKeyOn(table as Object, field as String, item as Object, items as Object)
    key = item[field]
    if type(table[key]) <> "roAssociativeArray" or table[key]._number <> item._number then return
    table[key] = invalid
    if field = "id" and item._shared = invalid then return
    for i = 0 to items.Count() - 1
        if items[i][field] = key then
            table[key] = items[i]
            return
        end if
    end for
end sub

function Hs2dOfType(level as Object, index as Object, objectType as String) as Object
    items = index.byType[objectType]
    if type(items) = "roArray" then return items
    return level._nothing
end function

function Hs2dMeansAll(layerId as Dynamic) as Boolean
    return Hs2dIsText(layerId) and layerId = ""
end function

function Hs2dGetObjects(layerId = "" as Dynamic) as Object
    if Hs2dMeansAll(layerId) then return Hs2dObjects(m).objects.all
    layer = m.getLayer(layerId)
    if layer = invalid then return m._nothing
    return Hs2dObjects(m).byLayer[layer.index]
end function

function Hs2dGetObjectsByType(objectType as String) as Object
    return Hs2dOfType(m, Hs2dObjects(m).objects, objectType)
end function

function Hs2dGetMarkers(markerType = "" as String) as Object
    if markerType = "" then return Hs2dObjects(m).markers.all
    return Hs2dOfType(m, Hs2dObjects(m).markers, markerType)
end function

' Takes an id as a string, as objects have it, or as a number, as properties refer to it.
function Hs2dFindObject(id as Dynamic) as Dynamic
    if not Hs2dIsText(id) and not Hs2dIsInteger(id) then return invalid
    item = Hs2dObjects(m).byId[id.ToStr()]
    if type(item) = "roAssociativeArray" then return item
    return invalid
end function

function Hs2dFindObjectByName(name as String) as Dynamic
    item = Hs2dObjects(m).byName[name]
    if type(item) = "roAssociativeArray" then return item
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
    return level.findObject(id)
end function
