' Sorts items, which have minX, minY, maxX and maxY, into 65 by 65 square buckets, so that a search costs
' what its box holds and not what the level does. The outermost buckets take all that moves beyond them.
' Each item is given a slot, which is its place among the items.
function Hs2dNewBuckets(items as Object, leastSize = 128 as Integer) as Object
    corners = [0, 0, -1, -1]
    for each item in items
        Hs2dInclude(corners, Int(item.minX), Int(item.minY), Int(item.maxX), Int(item.maxY))
    end for
    size = Hs2dMax(leastSize, Hs2dMax(corners[2] \ 64 - corners[0] \ 64, corners[3] \ 64 - corners[1] \ 64) + 2)
    sorted = { items: items, x: corners[0], y: corners[1], size: size, buckets: [], found: [], span: corners }
    for i = 0 to items.Count() - 1
        items[i].slot = i
        Hs2dFileItem(sorted, items[i], true)
    end for
    return sorted
end function

' Sets sorted.span to the corners of the buckets under a box.
sub Hs2dSpanBuckets(sorted as Object, x0 as Double, y0 as Double, x1 as Double, y1 as Double)
    span = sorted.span
    size = sorted.size
    far = 64# * size
    x0 -= sorted.x
    y0 -= sorted.y
    x1 -= sorted.x
    y1 -= sorted.y
    if x0 < size then span[0] = 0 else if x0 < far then span[0] = x0 \ size else span[0] = 64
    if y0 < size then span[1] = 0 else if y0 < far then span[1] = y0 \ size else span[1] = 64
    if x1 < size then span[2] = 0 else if x1 < far then span[2] = x1 \ size else span[2] = 64
    if y1 < size then span[3] = 0 else if y1 < far then span[3] = y1 \ size else span[3] = 64
end sub

' Puts an item into its buckets, or takes it out. It must be out of them while its box changes.
sub Hs2dFileItem(sorted as Object, item as Object, present as Boolean)
    Hs2dSpanBuckets(sorted, item.minX, item.minY, item.maxX, item.maxY)
    span = sorted.span
    buckets = sorted.buckets
    if span[3] * 65 > buckets.Count() then Hs2dPad(buckets, span[3] * 65)
    for row = span[1] to span[3]
        for cell = row * 65 + span[0] to row * 65 + span[2]
            if buckets[cell] = invalid then buckets[cell] = []
            bucket = buckets[cell]
            if present then
                bucket.Push(item)
            else
                for i = bucket.Count() - 1 to 0 step -1
                    if bucket[i].slot = item.slot then bucket.Delete(i)
                end for
            end if
        end for
    end for
end sub

' Adds the items that overlap a box to an array, in the order of their slots. A point on its top or left side is in it.
sub Hs2dSearchBuckets(sorted as Object, x0 as Double, y0 as Double, x1 as Double, y1 as Double, into as Object)
    found = sorted.found
    found.Clear()
    Hs2dSpanBuckets(sorted, x0, y0, x1, y1)
    span = sorted.span
    for row = span[1] to span[3]
        for cell = row * 65 + span[0] to row * 65 + span[2]
            bucket = sorted.buckets[cell]
            if bucket <> invalid then found.Append(bucket)
        end for
    end for
    found.SortBy("slot")
    previous = -1
    for each item in found
        if item.slot <> previous and item.minX < x1 and (item.maxX > x0 or item.minX = x0) and item.minY < y1 and (item.maxY > y0 or item.minY = y0) then into.Push(item)
        previous = item.slot
    end for
end sub
