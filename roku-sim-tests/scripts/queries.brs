' Returns the fields that are named, with spaces between them, of each item.
function Pick(items, fields)
    rows = []
    for each item in items
        row = []
        for each field in fields.Split(" ")
            row.Push(item[field])
        end for
        rows.Push(row)
    end for
    return rows
end function

' Moves a body of 8 by 8 pixels, and says where it ends and what it hit.
function Move(level, x, y, dx, dy, layerId = "terrain")
    body = { x: x, y: y, width: 8, height: 8 }
    hit = level.moveBox(body, dx, dy, layerId)
    letters = ""
    if body.onGround then letters += "G"
    if body.hitCeiling then letters += "C"
    if body.hitLeft then letters += "L"
    if body.hitRight then letters += "R"
    if hit <> (letters <> "") then letters += "?"
    return body.x.ToStr() + " " + body.y.ToStr() + " " + letters
end function

' Counts the cells that the rectangles cover wrongly, in all and within a box, before and after some changes.
function CountWrongSolids(level, layer)
    counts = []
    churn = NewChurn(level, 3)
    for round = 0 to 1
        for i = 1 to 60 * round
            level.setTileKind(churn.below(level.width), churn.below(level.height), churn.kinds[churn.below(2)], layer)
        end for
        for each rects in [level.getSolidRects(layer), level.getSolidRectsIn({ x: 0, y: 0, width: level.widthPx, height: level.heightPx }, layer)]
            cover = []
            for each kind in level.getTileKinds(layer)
                if kind < 0 then cover.Push(0) else cover.Push(-1)
            end for
            for each rect in rects
                for y = rect.minY \ 16 to rect.maxY \ 16 - 1
                    for x = rect.minX \ 16 to rect.maxX \ 16 - 1
                        cover[y * level.width + x] += 1
                    end for
                end for
            end for
            wrong = 0
            for each count in cover
                if count <> 0 then wrong += 1
            end for
            counts.Push(wrong)
        end for
    end for
    return counts
end function

' Loads each level, and prints its size, its objects, and how many of some cells hold another tile than they should.
sub DescribeLevels(input)
    loader = Hs2dLevelLoader()
    previous = invalid
    for each question in input.levels
        level = loader.load(input.bundle, question.id)
        if level = invalid then throw loader.error
        if previous <> invalid then previous.unload()
        previous = level
        lowest = 0
        while level.layers[lowest].type <> "tilelayer"
            lowest += 1
        end while
        wrong = 0
        for each cell in question.cells
            if level.getTileKindAt(cell[0], cell[1], level.layers[lowest]) <> level.findKindInTileset(cell[2], cell[3]) then wrong += 1
        end for
        objects = []
        for each item in level.getObjects()
            texts = Hs2dNewMap()
            for each name in item.properties
                if Hs2dIsText(item.properties[name]) then texts[name] = ToHex(item.properties[name])
            end for
            objects.Push({ name: ToHex(item.name), x: item.x, width: item.width, properties: texts })
        end for
        print FormatJson({ width: level.width, height: level.height, wrongCells: wrong, objects: objects })
    end for
end sub
