const PADDING = 256 ' how many entries Hs2dPad adds at a time

' Fills an array with invalid, up to an index at least. Call it before writing far beyond an array's end:
' once one has a long gap, brs-engine takes a hundred times as long over every read of it.
sub Hs2dPad(values as Object, last as Integer)
    for i = values.Count() to last step PADDING
        values.Append(Hs2dShared().padding)
    end for
end sub

' Returns an array of count copies of a value, which is given as JSON. Parsing is much quicker than pushing each.
function Hs2dRepeated(json as String, count as Integer) as Object
    return ParseJson("[" + String(count - 1, json + ",") + json + "]")
end function

function Hs2dCopyOf(values as Object) as Object
    copy = []
    copy.Append(values)
    return copy
end function

' Takes rows that each end with a kind, sorted by it. Returns an array that has each row, without that kind, at the kind's index.
function Hs2dByKind(rows as Object) as Object
    indexed = []
    if rows.Count() > 0 then Hs2dPad(indexed, rows.Peek().Peek())
    for each row in rows
        kind = row.Pop()
        indexed[kind] = row
    end for
    return indexed
end function

' Adds kinds to an array. runs counts from kind 0: how many to skip, how many to take, how many to skip, and so on.
sub Hs2dAppendRuns(kinds as Object, runs as Object)
    after = 0
    for i = 0 to runs.Count() - 1 step 2
        first = after + runs[i]
        after = first + runs[i + 1]
        for kind = first to after - 1
            kinds.Push(kind)
        end for
    end for
end sub
