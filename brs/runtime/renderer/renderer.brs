const PARALLAX_UNIT = 1000000000# ' a layer's _parallax holds its factors in billionths, since a Float is not exact enough

' Makes a renderer for a view of this many pixels. It lasts until release() or the level's unload().
' Returns invalid, with the reason in level.error, for a level that has no bitmaps.
' @returns Hs2dRenderer
' @field renderer.viewWidth, renderer.viewHeight as Integer: The size of the view in pixels. Do not change it.
' @field renderer.time as Double: The animation clock, in milliseconds. Change it with setTime.
' @field renderer.timeScale as Float: Set it to make the animation clock run faster or slower than 1.
' @field renderer.paused as Boolean: Set it to stop the animation clock.
function Hs2dLevelRenderer(level as Object, viewWidth = 1280 as Integer, viewHeight = 720 as Integer) as Dynamic
    if not level._drawable then
        Hs2dMistake(level, "level " + Hs2dQuoted(level.id) + " has no bitmaps: it was unloaded, or came from loadData")
        return invalid
    end if
    shared = Hs2dShared()
    shared.renderersMade += 1
    shared.renderers += 1
    renderer = {
        viewWidth: viewWidth
        viewHeight: viewHeight
        time: 0#
        timeScale: 1
        paused: false

        update: Hs2dUpdate
        setTime: Hs2dSetTime
        draw: Hs2dDraw
        drawLayers: Hs2dDrawLayers
        drawSorted: Hs2dDrawSorted
        drawSprite: Hs2dDrawSprite
        clampCameraX: Hs2dClampCameraX
        clampCameraY: Hs2dClampCameraY
        setBackground: Hs2dSetBackground
        setTint: Hs2dSetTint
        setFade: Hs2dSetFade
        setCaching: Hs2dSetCaching
        release: Hs2dRelease

        _id: shared.renderersMade
        _shared: shared
        _level: level
        _cellWidth: level._atlas.cell[0]
        _cellHeight: level._atlas.cell[1]
        _ranges: []
        _caching: true
        _cuttable: true ' whether its tiles can be drawn as calls, which some oblique grids prevent
        _tint: WHITE
        _fade: TRANSPARENT
        _background: Hs2dOverBlack(level.backgroundColor)
        _pool: Hs2dNewPool()
        _pictures: []
        _decalAnimations: []
        _timers: []
        _timersByKey: {}
        _aheadMs: 0 ' this frame paints ahead in proportion to this much time: see ahead.brs
        _due: 0# ' no timer fires before this time

        _regions: [invalid, invalid] ' these five are by slot
        _timerBits: [0, 0]
        _rises: [0, 0] ' how far below the slot's own cell its tile stands, for drawSorted
        _animations: []
        _nextRegions: [] ' what each will hold in the busiest timer's next frame, or empty if that is not worked out yet
        _slices: [] ' these two are by kind
        _plainSlots: [] ' most kinds are still and stay in their cell, and so need one slot and no slices

        _frame: 0 ' see Hs2dCountFrame
        _updated: true ' since the last range was drawn
        _drew: false ' since the last update, so that its draws may still be queued
        _uncachedDraws: 0 ' in this frame
        _x: 0 ' where the layer being drawn has its origin on the screen
        _y: 0
        _restX: 0# ' and the fraction of a pixel that is left over, plus a half
        _restY: 0#

        _listed: [] ' frames reuse these, so that they allocate nothing
        _covered: []
        _cellTimers: []
        _depths: []
        _reach: [0, 0, 0, 0]

        _cellChanged: Hs2dCellChanged
        _layerToggled: Hs2dLayerToggled
        _listLayer: Hs2dListLayer
        _drawLayer: Hs2dDrawRows
    }
    renderer._zeros = Hs2dFillCells(renderer, "0")
    renderer._falses = Hs2dFillCells(renderer, "false")
    renderer._noKinds = Hs2dFillCells(renderer, (NO_KIND).ToStr())
    if level._lattice <> invalid then Hs2dAddLines(renderer)
    if level._header.busiest <> invalid then
        renderer._busiestTimer = Hs2dFindTimer(renderer, level._atlas.animations[level._header.busiest])
        renderer._busiestTimer.bit = BUSIEST_BIT
    end if
    Hs2dAddSlots(renderer)
    Hs2dAddPictures(renderer)
    Hs2dFindRange(renderer, 0, level.layers.Count() - 1)
    level._renderers.Push(renderer)
    return renderer
end function

' Draws the background and every visible layer. The camera is the view's top-left corner in the world.
sub Hs2dDraw(screen as Object, cameraX as Double, cameraY as Double)
    if m._level <> invalid then Hs2dDrawRange(m, screen, Hs2dFindRange(m, 0, m._level.layers.Count() - 1), Int(cameraX), Int(cameraY), invalid)
end sub

' Draws the layers from one to another, both included. Invalid stands for the bottom, or the top.
sub Hs2dDrawLayers(screen as Object, cameraX as Double, cameraY as Double, firstLayer = invalid as Dynamic, lastLayer = invalid as Dynamic)
    level = m._level
    if level = invalid then return
    first = 0
    last = level.layers.Count() - 1
    if firstLayer <> invalid then
        layer = Hs2dNeedLayer(level, firstLayer)
        if layer = invalid then return
        first = Hs2dPictureLayer(level, layer).index
    end if
    if lastLayer <> invalid then
        layer = Hs2dNeedLayer(level, lastLayer)
        if layer = invalid then return
        last = layer.index
    end if
    if first > last and firstLayer <> invalid then Hs2dMistake(level, "drawLayers draws nothing from " + Hs2dQuoted(level.layers[first].name) + " to a layer below it")
    Hs2dDrawRange(m, screen, Hs2dFindRange(m, first, last), Int(cameraX), Int(cameraY), invalid)
end sub

sub Hs2dDrawRange(renderer as Object, screen as Object, range as Object, cameraX as Integer, cameraY as Integer, actors as Dynamic)
    Hs2dCountFrame(renderer, range)
    blending = screen.GetAlphaEnable()
    if not blending then screen.SetAlphaEnable(true)
    if range.clears then screen.Clear(Hs2dMultiply(renderer._background, renderer._tint))
    if range.sorted then Hs2dFindActors(renderer, actors, cameraX, cameraY)
    for each pass in range.passes
        Hs2dPlace(renderer, pass.layer, cameraX, cameraY)
        pass.draw(renderer, screen)
    end for
    if range.sorted then Hs2dDrawQueue(renderer, screen, cameraY)
    if (renderer._fade and ALPHA_MASK) <> 0 and range.last = renderer._level.layers.Count() - 1 then screen.DrawRect(0, 0, renderer.viewWidth, renderer.viewHeight, renderer._fade)
    if not blending then screen.SetAlphaEnable(false)
end sub

' Works out where a layer's origin lies on the screen. Tiled moves a layer by (1 - its parallax factor)
' times the distance from the parallax origin to the middle of the view, and rounds halves up.
sub Hs2dPlace(renderer as Object, layer as Object, cameraX as Integer, cameraY as Integer)
    x# = 0.5#
    y# = 0.5#
    if layer._decals = invalid then ' a decal's position has its layer's offset in it already
        x# += layer.offsetX
        y# += layer.offsetY
    end if
    if layer._folded <> invalid then ' off an orthogonal grid, so has a tile's, in whole pixels
        x# -= layer._folded[0]
        y# -= layer._folded[1]
    end if
    if layer._parallax <> invalid then
        origin = renderer._level._header.parallaxOrigin
        x# += (1 - layer._parallax[0] / PARALLAX_UNIT) * (renderer.viewWidth / 2# + cameraX - origin[0])
        y# += (1 - layer._parallax[1] / PARALLAX_UNIT) * (renderer.viewHeight / 2# + cameraY - origin[1])
    end if
    renderer._x = Int(x#) - cameraX
    renderer._y = Int(y#) - cameraY
    renderer._restX = x# - Int(x#)
    renderer._restY = y# - Int(y#)
end sub

' Returns the nearest camera position that keeps the view in the level.
function Hs2dClampCameraX(x as Double) as Integer
    if m._level = invalid then return 0
    return Hs2dMax(0, Hs2dMin(Int(x), m._level.widthPx - m.viewWidth))
end function

' Returns the nearest camera position that keeps the view in the level.
function Hs2dClampCameraY(y as Double) as Integer
    if m._level = invalid then return 0
    return Hs2dMax(0, Hs2dMin(Int(y), m._level.heightPx - m.viewHeight))
end function

' With caching off, the renderer holds no chunk bitmaps and draws every tile of every frame, unless they are too many.
sub Hs2dSetCaching(caching as Boolean)
    if caching <> m._caching and m._level <> invalid then
        m._caching = caching
        Hs2dResetPool(m)
    end if
end sub

' Frees the renderer's chunks and lets go of the level's bitmaps. It draws nothing after this.
sub Hs2dRelease()
    if m._level <> invalid then
        renderers = m._level._renderers
        for i = renderers.Count() - 1 to 0 step -1
            if renderers[i]._id = m._id then renderers.Delete(i)
        end for
        if m._drew then Hs2dRetire([m._level._pages, m._level._unmirrored, m._level._regions, m._pictures])
        Hs2dResetPool(m)
        m._shared.renderers -= 1
        m.Append({ _level: invalid, _shared: invalid, _timers: [], _timersByKey: {}, _regions: [], _animations: [], _pictures: [], _decalAnimations: [], _queue: invalid, _busiestTimer: invalid })
    end if
end sub
