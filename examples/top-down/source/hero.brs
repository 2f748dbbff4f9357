' The hero, and his way from one level to the next. Lengths are in pixels.

sub AddHero(game as Object)
    ' The box is around his feet. With a maxSlope of 0 it slides along slanted walls.
    game.hero = { x: 0, y: 0, width: 30, height: 18, maxSlope: 0, view: "down", obstacles: ["ground", "walls", "props"] }
    game.actor = { x: 0, y: 0, sprite: game.loader.loadSprite("game", "art/hero.aseprite") }
    game.actors = [game.actor]
    game.score = "0"
end sub

sub MoveHero(game as Object, elapsedMs as Integer)
    hero = game.hero
    sprite = game.actor.sprite
    dx = Steering(game, "left", "right")
    dy = Steering(game, "up", "down")
    if dy < 0 then hero.view = "up"
    if dy > 0 then hero.view = "down"
    if dx <> 0 then hero.view = "side"

    ' Clips are the tags of hero.aseprite.
    if dx = 0 and dy = 0
        sprite.play("stand-" + hero.view)
    else
        sprite.play("walk-" + hero.view)
        sprite.flipX = dx < 0
        stride = 0.28 * elapsedMs / Sqr(dx * dx + dy * dy)
        game.level.moveBox(hero, dx * stride, dy * stride, hero.obstacles)
        CrossEdge(game)
    end if
    sprite.update(elapsedMs)
end sub

function Steering(game as Object, back as String, forth as String) as Integer
    if game.speech <> "" then return 0
    if game.held[back] = true then return -1
    if game.held[forth] = true then return 1
    return 0
end function

' At a level's edge, the hero walks into the world's next level, or stops if there is none.
sub CrossEdge(game as Object)
    hero = game.hero
    here = game.place
    if here = invalid then return ' indoors
    there = game.world.getLevelAt(here.x + hero.x + 15, here.y + hero.y + 9)
    if there = invalid
        hero.x = game.actor.x - 15
        hero.y = game.actor.y - 18
    else if there.id <> here.id
        hero.x += here.x - there.x
        hero.y += here.y - there.y
        Travel(game, there.id, "")
    end if
end sub

' Travel loads a level, and puts the hero on its object of that name, if it has one.
sub Travel(game as Object, levelId as String, spotName as String)
    ' The old level goes last, so that the art that both use is not loaded again.
    ' Its renderer goes first, as that holds the most memory.
    old = game.level
    if old <> invalid then game.renderer.release()
    game.level = game.loader.load("game", levelId)
    if game.level = invalid then throw game.loader.error
    if old <> invalid then old.unload()
    game.renderer = Hs2dLevelRenderer(game.level, 1280, 720)
    game.nextLevel = ""

    game.place = invalid
    for each place in game.world.levels
        if place.id = levelId then game.place = place
    end for
    for each spot in game.level.getObjectsByType("spot")
        if spot.name = spotName then game.hero.Append({ x: spot.x - 15, y: spot.y - 18 })
    end for
    AddThings(game)
    print "Playing " + levelId
end sub
