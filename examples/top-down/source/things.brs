' What the hero meets, by its class in Tiled: berries and doors on the "things" layer, and people among the "props".

sub AddThings(game as Object)
    game.near = []
    game.reach = { x: 0, y: 0, width: 110, height: 98 } ' around the hero
    game.won = false
    game.berryKind = game.level.findKind("berry")
    ' An object's key is the same each time that its level loads, so it could go in a saved game too.
    for each berry in game.level.getObjectsByType("berry")
        if game.picked.DoesExist(berry.key) then game.level.removeObject(berry)
    end for
end sub

sub TouchThings(game as Object)
    for each thing in game.level.getObjectsIn(game.hero, "things", game.near)
        if thing.type = "berry"
            game.level.removeObject(thing)
            game.picked[thing.key] = true
            game.score = game.picked.Count().ToStr()
            game.sounds.berry.play()
            print "Berries: " + game.score
        else if thing.type = "door"
            Travel(game, thing.properties["to"], thing.properties.at) ' A file property that names a map holds its level's id.
            exit for
        end if
    end for
    game.actor.x = Int(game.hero.x) + 15
    game.actor.y = Int(game.hero.y) + 18
    game.person = PersonInReach(game)
end sub

function PersonInReach(game as Object) as Dynamic
    reach = game.reach
    reach.x = game.hero.x - 40
    reach.y = game.hero.y - 40
    for each prop in game.level.getObjectsIn(reach, "props", game.near)
        if prop.type = "person" then return prop
    end for
    return invalid
end function

' OK starts a talk with whoever is near, and ends it.
sub Talk(game as Object)
    if game.speech <> ""
        game.speech = ""
    else if game.person <> invalid
        Listen(game, game.person)
    end if
end sub

' Properties that a map leaves out have their class's value, from game.tiled-project.
sub Listen(game as Object, person as Object)
    words = person.properties.says
    sound = game.sounds.talk
    if person.properties.wants > 0 and game.picked.Count() >= person.properties.wants
        words = person.properties.thanks
        sound = game.sounds.cheer
        game.won = true
    end if
    game.speaker = person.name
    game.speech = game.font.wrap(words, 840)
    sound.play()
    print person.name + ": " + words
end sub
