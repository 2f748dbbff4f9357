sub Main()
    screen = CreateObject("roScreen", true, 1280, 720)
    screen.SetAlphaEnable(true)
    level = Hs2dLevelLoader().load("game", "levels/level-1")
    renderer = Hs2dLevelRenderer(level, 1280, 720)
    while true
        renderer.update(16)
        renderer.draw(screen, 0, 0)
        screen.SwapBuffers()
    end while
end sub
