' Shows each shot and has its frame taken. The camera comes along a shot's path, a frame per point.
sub ShowShots(input)
    screen = CreateObject("roScreen", true, input.width, input.height)
    loader = Hs2dLevelLoader()
    level = invalid
    renderer = invalid
    for i = 0 to input.shots.Count() - 1
        shot = input.shots[i]
        if level = invalid or level.id <> shot.level then
            previous = level
            level = loader.load(input.bundle, shot.level)
            if level = invalid then throw loader.error
            if previous <> invalid then previous.unload()
            renderer = Hs2dLevelRenderer(level, input.width, input.height)
        end if
        for each layer in level.layers
            if shot.hideObjects = true and layer.type = "objectgroup" then level.setLayerVisible(layer, false)
        end for
        renderer.setTime(0)
        for each point in shot.path
            renderer.update(point.elapsedMs)
            DrawSplit(renderer, screen, point.x, point.y, level.layers, shot.split)
            screen.SwapBuffers()
        end for
        print "@frame "; i.ToStr()
    end for
end sub

' Draws all layers in one call, or in two if split is the index of a layer above the first.
sub DrawSplit(renderer, screen, x, y, layers, split)
    if split > 0 and split < layers.Count() then
        renderer.drawLayers(screen, x, y, invalid, layers[split - 1])
        renderer.drawLayers(screen, x, y, layers[split].name)
    else
        renderer.draw(screen, x, y)
    end if
end sub
