// Hands frames and figures to the page, and takes keys from it between frames.
const figures = { frames: 0, swaps: 0, draws: 0, lastDraws: 0, maxDraws: 0, textureBytes: 0, peakTextureBytes: 0 };
const keyEvents = []; // on the game's clock, those that have come and that the channel has not read
let readKey; // the engine's own way to get the next key event from the page
let picture; // the last frame shown, until the page has it

function watchFrames() {
  onMessageOut = (message) => {
    if (!(message instanceof ImageData)) return message;
    frontBuffer = undefined;
    picture = { width: message.width, height: message.height, data: message.data };
  };
  onCreate(brsEngine.RoScreen, (screen) => {
    onMethod(screen, "SwapBuffers", { after: showFrame });
    if (!screen.doubleBuffer) onMethod(screen, "Finish", { after: showFrame });
  });
}

function showFrame() {
  figures.swaps++;
  if (!options.unchecked) checkShownDraws();
  waitForNextFrame();
}

// A channel with one buffer need not call Finish. What it has drawn is shown when it waits.
function showSingleBuffer() {
  for (const target of queued.keys()) {
    if (!(target instanceof brsEngine.RoScreen) || target.doubleBuffer) continue;
    target.finishDraw();
    figures.swaps++;
    checkShownDraws();
  }
}

// Reports that a frame begins. The page may ask for the picture, and send keys one at a time, before it lets the channel go on.
function reportFrame() {
  const news = { figures, picture };
  picture = undefined;
  let reply = report(news, news.picture ? [news.picture.data.buffer] : []);
  if (reply === givePicture) reply = report({ answered: true, picture: takeDeferredPicture() });
  while (reply === takeKey) {
    // A key that goes down may release another, which makes two events.
    keyEvents.push(...[readKey(), readKey()].filter(Boolean));
    reply = report({ answered: true });
  }
}

// Keys then reach the channel only between frames, never at a moment that depends on the machine.
function takeKeysBetweenFrames() {
  const { BrsDevice } = brsEngine;
  wrap(BrsDevice, "updateKeysBuffer", (updateKeysBuffer) => {
    readKey = () => withoutGlancing(() => updateKeysBuffer.call(BrsDevice));
    return () => keyEvents.shift();
  });
}
