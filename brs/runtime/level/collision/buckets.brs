' Buckets are a coarse grid of squares that lists items by where they lie. So a search costs what its area holds,
' and not what the level does. An item has minX, minY, maxX and maxY. The outermost buckets take all that lies beyond them.

const BUCKET_SIZE = 128 ' in pixels, unless there would then be too many
const MAX_BUCKETS = 4096

' Covers the items, and also the corners, which are [x0, y0, x1, y1] in pixels. Searches keep the items' order.
function Hs2dNewBuckets(items as Object, corners = [0, 0, -1, -1] as Object, size = BUCKET_SIZE as Integer) as Object
    for each item in items
        Hs2dInclude(corners, Int(item.minX), Int(item.minY), Int(item.maxX), Int(item.maxY))
    end for
    width = 1# + corners[X1] - corners[X0]
    height = 1# + corners[Y1] - corners[Y0]
    while (width / size + 1) * (height / size + 1) > MAX_BUCKETS
        size += size \ 2
    end while
    buckets = { x: corners[X0], y: corners[Y0], size: size, columns: Int(width / size) + 1, rows: Int(height / size) + 1, lists: [], count: 0, searches: 0 }
    for each item in items
        Hs2dAddItem(buckets, item)
    end for
    return buckets
end function

sub Hs2dAddItem(buckets as Object, item as Object)
    item.order = buckets.count
    buckets.count += 1
    Hs2dFileItem(buckets, item)
end sub

' Returns the column or the row of buckets that has a coordinate, given how far it is from the first.
inline function Hs2dBucketAt(distance as Double, size as Integer, count as Integer) as Integer
    offset = distance
    if offset < size then index = 0 else if offset / size < count then index = offset \ size else index = count - 1
    return index
end function

' Puts an item into the buckets under its box. Call it again whenever that box has changed.
sub Hs2dFileItem(buckets as Object, item as Object)
    left = Hs2dBucketAt(item.minX - buckets.x, buckets.size, buckets.columns)
    right = Hs2dBucketAt(item.maxX - buckets.x, buckets.size, buckets.columns)
    top = Hs2dBucketAt(item.minY - buckets.y, buckets.size, buckets.rows)
    bottom = Hs2dBucketAt(item.maxY - buckets.y, buckets.size, buckets.rows)
    if item.firstBucket <> top * buckets.columns + left or item.lastBucket <> bottom * buckets.columns + right then
        if item.firstBucket <> invalid then Hs2dUnfileItem(buckets, item)
        item.firstBucket = top * buckets.columns + left
        item.lastBucket = bottom * buckets.columns + right
        if item.lastBucket > buckets.lists.Count() then Hs2dPad(buckets.lists, item.lastBucket)
        for rowStart = item.firstBucket to item.lastBucket step buckets.columns
            for index = rowStart to rowStart + right - left
                if buckets.lists[index] = invalid then buckets.lists[index] = []
                buckets.lists[index].Push(item)
            end for
        end for
    end if
end sub

sub Hs2dUnfileItem(buckets as Object, item as Object)
    across = item.lastBucket mod buckets.columns - item.firstBucket mod buckets.columns
    for rowStart = item.firstBucket to item.lastBucket step buckets.columns
        for index = rowStart to rowStart + across
            list = buckets.lists[index]
            for i = list.Count() - 1 to 0 step -1
                if list[i].order = item.order then list.Delete(i)
            end for
        end for
    end for
    item.firstBucket = invalid
end sub

' Fills an array with the items that overlap an area, by their order. A point on its top or left side is in it.
sub Hs2dSearchBuckets(buckets as Object, minX as Double, minY as Double, maxX as Double, maxY as Double, into as Object)
    into.Clear()
    buckets.searches += 1 ' marks an item as found, since it may be in several buckets
    left = Hs2dBucketAt(minX - buckets.x, buckets.size, buckets.columns)
    right = Hs2dBucketAt(maxX - buckets.x, buckets.size, buckets.columns)
    top = Hs2dBucketAt(minY - buckets.y, buckets.size, buckets.rows)
    bottom = Hs2dBucketAt(maxY - buckets.y, buckets.size, buckets.rows)
    for row = top to bottom
        for column = left to right
            list = buckets.lists[row * buckets.columns + column]
            if list <> invalid then
                for each item in list
                    if item.minY < maxY and (item.maxY > minY or item.minY = minY) and item.minX < maxX and (item.maxX > minX or item.minX = minX) and item.search <> buckets.searches then
                        item.search = buckets.searches
                        into.Push(item)
                    end if
                end for
            end if
        end for
    end for
    if into[1] <> invalid then into.SortBy("order")
end sub
