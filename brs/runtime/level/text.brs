' Makes a table for names that users chose. A name such as "count" can hide one of its methods, and
' brs-engine answers a missing key with the method of that name. So call no method on such a table,
' and test the type of what it returns.
function Hs2dNewMap() as Object
    map = {}
    map.SetModeCaseSensitive()
    return map
end function

function Hs2dIsText(value as Dynamic) as Boolean
    name = type(value)
    return name = "String" or name = "roString"
end function

function Hs2dIsInteger(value as Dynamic) as Boolean
    name = type(value)
    return name = "Integer" or name = "roInteger" or name = "roInt" or name = "LongInteger" or name = "roLongInteger"
end function

inline function Hs2dIsBoolean(value as Dynamic) as Boolean
    return type(value) = "Boolean" or type(value) = "roBoolean"
end function

function Hs2dOr(value as Dynamic, fallback as Dynamic) as Dynamic
    if value = invalid then return fallback
    return value
end function

function Hs2dQuoted(text as String) as String
    return Chr(34) + text + Chr(34)
end function

' Parses the compiler's JSON. Some property names break brs-engine's ParseJson, so the compiler puts U+0001 before them.
function Hs2dParse(json as String) as Dynamic
    if Instr(1, json, "\u0001") = 0 then return ParseJson(json)
    return Hs2dUnmark(ParseJson(json))
end function

function Hs2dUnmark(value as Dynamic) as Dynamic
    if type(value) = "roArray" then
        for i = 0 to value.Count() - 1
            value[i] = Hs2dUnmark(value[i])
        end for
    else if type(value) = "roAssociativeArray" then
        map = Hs2dNewMap()
        for each key in value
            name = key
            if Left(key, 1) = Chr(1) then name = Mid(key, 2)
            map[name] = Hs2dUnmark(value[key])
        end for
        return map
    end if
    return value
end function
