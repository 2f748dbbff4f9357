// Counts draws and texture memory, and holds bitmaps to a Roku's rules. A Roku queues its draws and
// carries them out later, whereas the engine draws at once.
const maxQueuedDraws = 13_000;
const drawMethods = ["DrawObject", "DrawScaledObject", "DrawRotatedObject", "DrawTransformedObject", "DrawRect", "DrawLine", "DrawPoint", "DrawText"];

let textures = []; // the bitmaps and screens that may still be held
// Those that no variable held when another was made. One may have been part of an unfinished expression.
const unsure = [];
let frameDraws = 0;
const queued = new Map(); // for each target, how many draws wait
const sources = new Map(); // for each bitmap drawn from in this frame, its targets, each with the callers of the first draw

const mebibytes = (bytes) => `${Number((bytes / 2 ** 20).toFixed(1))} MiB`;
const bitmapOf = (component) => (component instanceof brsEngine.RoRegion ? component.bitmap : component);

function describe(bitmap) {
  if (bitmap instanceof brsEngine.RoScreen) return "the screen";
  return bitmap.name ? `the bitmap ${bitmap.name}` : `a bitmap of ${bitmap.width}×${bitmap.height}`;
}

// A Roku pads each side of a bitmap to a multiple of 32 pixels.
function textureBytes(bitmap) {
  if (bitmap instanceof brsEngine.RoScreen) return 4 * bitmap.width * bitmap.height * bitmap.canvas.length;
  const padded = (side) => 32 * Math.ceil(side / 32);
  return 4 * padded(bitmap.width) * padded(bitmap.height);
}

function watchBitmaps() {
  const { RoBitmap, RoCompositor, RoRegion, RoScreen } = brsEngine;
  watchScopes();
  for (const drawable of [RoBitmap, RoScreen, RoRegion]) onCreate(drawable, watchDraws);
  for (const drawable of [RoBitmap, RoScreen]) onCreate(drawable, addTexture);
  wrapCallable(brsEngine.stdlib.RunGarbageCollector, (collect) => (caller) => {
    forgetCycles();
    dropFreedTextures();
    return collect(caller);
  });
  wrap(RoCompositor.prototype, "drawSprites", (drawSprites) => function () {
    const sprites = this.destBitmap ? [...this.sprites.values()].flat() : [];
    for (const sprite of sprites.filter((sprite) => sprite.visible())) draw(bitmapOf(this.destBitmap), sprite.getRegionObject());
    return drawSprites.call(this);
  });
}

function watchDraws(component) {
  const isSource = (argument) => argument instanceof brsEngine.RoBitmap || argument instanceof brsEngine.RoRegion;
  const onDraw = { before: (args) => draw(bitmapOf(component), args.find(isSource)) };
  for (const name of drawMethods) onMethod(component, name, onDraw);
  onMethod(component, "Clear", { before: () => change(bitmapOf(component)), after: () => countWork(statementsPerClear) });
  onMethod(component, "Finish", { before: () => queued.delete(bitmapOf(component)) });
}

function change(target) {
  if (!sources.has(target)) return;
  const [firstUse] = sources.get(target).values();
  const { file, line } = userPlace(firstUse);
  fail("bitmap-changed", `${describe(target)} is changed here, though it was drawn from at ${file}:${line}; a Roku needs it unchanged until SwapBuffers`);
}

function draw(target, source) {
  change(target);
  frameDraws++;
  figures.draws++;
  figures.maxDraws = Math.max(figures.maxDraws, frameDraws);
  queued.set(target, (queued.get(target) ?? 0) + 1);
  if (queued.get(target) === maxQueuedDraws + 1) {
    fail("queue-full", `the draw queue of ${describe(target)} is full: a Roku drops the draws after about ${maxQueuedDraws.toLocaleString("en")} in one frame`);
  }
  const bitmap = bitmapOf(source);
  if (!(bitmap instanceof brsEngine.RoBitmap)) return;
  if (!sources.has(bitmap)) sources.set(bitmap, new Map());
  if (!sources.get(bitmap).has(target)) sources.get(bitmap).set(target, callers());
}

function addTexture(bitmap) {
  if (!bitmap.valid) return;
  // Looking for freed bitmaps is slow, and can wait while the total is below its peak even with them.
  if (figures.textureBytes + textureBytes(bitmap) > figures.peakTextureBytes) {
    const before = textures;
    dropFreedTextures();
    unsure.push(...before.filter((texture) => !textures.includes(texture)));
  }
  textures.push(bitmap);
  figures.textureBytes += textureBytes(bitmap);
  checkTextureMemory(`with ${describe(bitmap)}, the channel`);
}

function dropFreedTextures() {
  textures = stillHeld(textures);
  figures.textureBytes = textures.reduce((sum, bitmap) => sum + textureBytes(bitmap), 0);
}

function checkTextureMemory(subject) {
  if (figures.textureBytes <= figures.peakTextureBytes) return;
  const wasWithin = figures.peakTextureBytes <= options.textureBudget;
  figures.peakTextureBytes = figures.textureBytes;
  if (!wasWithin || figures.textureBytes <= options.textureBudget) return;
  fail("texture-memory", `${subject} holds ${mebibytes(figures.textureBytes)} of texture memory, over the budget of ${mebibytes(options.textureBudget)}`);
}

// Runs when a frame is shown, by which time a Roku has carried out its draws.
function checkShownDraws() {
  textures.push(...unsure.splice(0));
  dropFreedTextures();
  checkTextureMemory("the channel");
  const held = new Set(textures);
  for (const [source, targets] of sources) {
    for (const [target, locations] of targets) {
      if (held.has(source) || !held.has(target)) continue;
      fail("source-freed", `${describe(source)} is drawn from here, and freed before SwapBuffers; a Roku may then draw nothing, so keep a reference to it until then`, locations);
    }
  }
  sources.clear();
  queued.clear();
  figures.lastDraws = frameDraws;
  frameDraws = 0;
}
