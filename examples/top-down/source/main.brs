' Pie Day. The levels are in asset-bundles/game/levels: open them in Tiled.
' tilebake provides everything whose name starts with Hs2d.

sub Main(arguments as Object)
    screen = CreateObject("roScreen", true, 1280, 720)
    port = CreateObject("roMessagePort")
    screen.SetMessagePort(port)

    loader = Hs2dLevelLoader()
    game = { loader: loader, held: {}, picked: {}, sounds: {}, speech: "" }
    game.world = loader.loadWorld("game", "outdoors")
    game.font = loader.loadFont("game", "art/font.png")
    game.panel = loader.loadSprite("game", "art/panel.png")
    for each name in ["berry", "talk", "cheer"]
        game.sounds[name] = loader.loadSound("game", "sounds/" + name + ".wav")
        game.sounds[name].setVolume(0.7)
    end for
    AddHero(game)
    ListenToRoku(game, port)
    Travel(game, LinkedLevel(arguments, "levels/village"), "start")

    clock = CreateObject("roTimespan")
    while ReadRemote(game, port)
        if game.nextLevel <> "" then Travel(game, game.nextLevel, "start") ' a deep link
        elapsedMs = clock.TotalMilliseconds()
        clock.Mark()
        if elapsedMs > 50 then elapsedMs = 50 ' After a stall, do not leap ahead.
        MoveHero(game, elapsedMs)
        TouchThings(game)
        game.renderer.update(elapsedMs)
        DrawGame(game, screen)
        screen.SwapBuffers()
    end while
end sub

' Returns false when Back is pressed. A key's release has its code plus 100.
function ReadRemote(game as Object, port as Object) as Boolean
    event = port.GetMessage()
    while event <> invalid
        if type(event) = "roUniversalControlEvent"
            key = event.GetInt()
            if key = 0 then return false ' Back
            if key = 6 then Talk(game) ' OK
            if key = 2 or key = 102 then game.held.up = key < 100
            if key = 3 or key = 103 then game.held.down = key < 100
            if key = 4 or key = 104 then game.held.left = key < 100
            if key = 5 or key = 105 then game.held.right = key < 100
        else
            HandleRokuEvent(game, event)
        end if
        event = port.GetMessage()
    end while
    return true
end function

sub DrawGame(game as Object, screen as Object)
    renderer = game.renderer
    cameraX = renderer.clampCameraX(game.actor.x - 640)
    cameraY = renderer.clampCameraY(game.actor.y - 440)
    fade = 1 - renderer.time / 300
    if fade < 0 then fade = 0
    renderer.setFade(fade)

    ' The hero goes behind each tree, house and person whose foot is lower than his.
    renderer.drawLayers(screen, cameraX, cameraY, invalid, "things")
    renderer.drawSorted(screen, cameraX, cameraY, "props", game.actors)

    ' Some TVs crop the picture's edge, so the text keeps clear of it.
    font = game.font
    renderer.drawSprite(screen, game.berryKind, 48, 6)
    font.align = "right"
    font.draw(screen, game.level.properties.title, 1215, 45)
    font.align = "left"
    font.draw(screen, game.score, 114, 45)
    if game.speech <> ""
        game.panel.draw(screen, 190, 546)
        font.setTint(&hFFD24AFF)
        font.draw(screen, game.speaker, 220, 561)
        font.setTint(&hFFFFFFFF)
        font.draw(screen, game.speech, 220, 597)
    else if game.won
        font.align = "center"
        font.setScale(3)
        font.draw(screen, "The End", 640, 540)
        font.setScale(1)
    else if game.person <> invalid
        font.align = "center"
        font.draw(screen, "Press OK to talk", 640, 640)
    end if
end sub
