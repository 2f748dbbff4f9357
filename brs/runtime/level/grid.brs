' Sorts items, which have minX, minY, maxX and maxY, into square buckets, so that a search costs
' what its box holds and not what the level does.
function Hs2dNewGrid(items as Object) as Object
    corners = [0, 0, -1, -1]
    for each item in items
        Hs2dInclude(corners, Int(item.minX), Int(item.minY), Int(item.maxX), Int(item.maxY))
    end for
    size = Hs2dMax(128, Hs2dMax(corners[2] \ 64 - corners[0] \ 64, corners[3] \ 64 - corners[1] \ 64) + 2)
    grid = { items: items, x: corners[0], y: corners[1], size: size, buckets: [], found: [] }
    buckets = grid.buckets
    index = 0
    for each item in items
        for row = Int((item.minY - grid.y) / size) to Int((item.maxY - grid.y) / size)
            for column = Int((item.minX - grid.x) / size) to Int((item.maxX - grid.x) / size)
                if buckets[row * 65 + column] = invalid then buckets[row * 65 + column] = []
                buckets[row * 65 + column].Push(index)
            end for
        end for
        index += 1
    end for
    return grid
end function

' Adds the items that overlap a box to an array, in their own order.
sub Hs2dSearchGrid(grid as Object, x0 as Double, y0 as Double, x1 as Double, y1 as Double, into as Object)
    found = grid.found
    found.Clear()
    firstColumn = Hs2dMax(0, Int((x0 - grid.x) / grid.size))
    lastColumn = Hs2dMin(64, Int((x1 - grid.x) / grid.size))
    for row = Hs2dMax(0, Int((y0 - grid.y) / grid.size)) to Hs2dMin(64, Int((y1 - grid.y) / grid.size))
        for column = firstColumn to lastColumn
            bucket = grid.buckets[row * 65 + column]
            if bucket <> invalid then found.Append(bucket)
        end for
    end for
    found.Sort()
    previous = -1
    for each index in found
        if index <> previous then
            item = grid.items[index]
            if item.minX < x1 and item.maxX > x0 and item.minY < y1 and item.maxY > y0 then into.Push(item)
        end if
        previous = index
    end for
end sub
