' The lists of objects that getObjects and its like return. Each is in the order of the objects' _number.
' A game may be looping over an array that it has been lent, so such an array is replaced and never changed.

function Hs2dNewList() as Object
    return { items: [], lent: false }
end function

' Takes a list, or whatever a table gave for a key that it lacks.
function Hs2dLend(level as Object, list as Dynamic) as Object
    if type(list) <> "roAssociativeArray" then return level._nothing
    list.lent = true
    return list.items
end function

sub Hs2dOwnItems(list as Object)
    list.items = Hs2dCopyOf(list.items)
    list.lent = false
end sub

sub Hs2dAddToList(list as Object, item as Object)
    if list.lent then Hs2dOwnItems(list)
    list.items.Push(item)
end sub

' Adds an object to the list that a table has under a key.
sub Hs2dAddToTable(table as Object, key as String, item as Object)
    if type(table[key]) = "roAssociativeArray" then Hs2dAddToList(table[key], item) else table[key] = { items: [item], lent: false }
end sub

' Takes a list, or whatever a table gave for a key that it lacks.
sub Hs2dTakeFromList(list as Dynamic, item as Object)
    if type(list) <> "roAssociativeArray" then return
    low = 0
    high = list.items.Count()
    while low < high
        middle = (low + high) \ 2
        if list.items[middle]._number < item._number then low = middle + 1 else high = middle
    end while
    if low < list.items.Count() and list.items[low]._number = item._number then
        if list.lent then Hs2dOwnItems(list)
        list.items.Delete(low)
    end if
end sub
