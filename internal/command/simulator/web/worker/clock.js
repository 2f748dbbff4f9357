// How time passes. The game's clock moves only while the channel waits, so that every run is the
// same. The real clock is the machine's.
const frameMs = 1000 / 60;
// A glance is a look at the time or at a port. A channel may glance for each of its actors, or wait by
// glancing in a loop. So a frame's first glances are free, the next cost a little time, and the rest more.
const freeGlances = 500;
const cheapGlances = 5000;
const cheapGlancesPerMs = 50;

const realNow = performance.now.bind(performance);
const neverSet = new Int32Array(new SharedArrayBuffer(4));
let gameMs = 0;
let glances = 0;
let nextFrameAt = 0; // in real time

// In whole milliseconds, so that a game that adds up its frames' times loses none to rounding.
const startOf = (frame) => Math.ceil((frame * 1000) / 60);

function sleep(ms) {
  Atomics.wait(neverSet, 0, 0, ms);
}

// Holds the channel to 60 frames a second of real time. One that is behind does not hurry to catch up.
function keepPace() {
  sleep(nextFrameAt - realNow());
  nextFrameAt = Math.max(nextFrameAt + frameMs, realNow());
}

function waitForNextFrame() {
  glances = 0;
  if (options.gameClock) return waitFor(startOf(figures.frames + 1) - gameMs);
  work = 0;
  figures.frames++;
  reportFrame();
  keepPace();
}

function waitFor(ms) {
  work = 0;
  if (options.gameClock) return advanceGameClock(gameMs + ms);
  sleep(ms);
  if (realNow() < nextFrameAt + frameMs) return;
  nextFrameAt = realNow();
  report({}); // which stops a channel that the page has left
}

function advanceGameClock(untilMs) {
  while (startOf(figures.frames + 1) <= untilMs) {
    figures.frames++;
    reportFrame();
    if (options.visible) keepPace();
  }
  gameMs = untilMs;
}

function glance() {
  glances++;
  const costsTime = glances > cheapGlances || (glances > freeGlances && glances % cheapGlancesPerMs === 0);
  if (costsTime) waitFor(options.gameClock ? 1 : 0);
}

// Runs an action that reads the clock for a reason of its own, which is not the channel's.
function withoutGlancing(action) {
  glances = 0;
  return action();
}

// The engine waits by reading the clock in a loop, which would never end on the game's clock.
function takeOverWaiting() {
  const waitOnPurpose = (ms) => {
    glances = 0;
    showSingleBuffer();
    waitFor(ms);
  };
  wrapCallable(brsEngine.stdlib.Sleep, () => (_, ms) => {
    if (ms.getValue() > 0) waitOnPurpose(ms.getValue());
    return brsEngine.BrsInvalid.Instance;
  });
  // Wait calls this with its timeout, again and again. GetMessage and PeekMessage call it once, with none.
  wrap(brsEngine.RoMessagePort.prototype, "updateMessageQueue", (update) => function (caller, timeout) {
    update.call(this, caller, timeout);
    if (this.messageQueue.length + this.callbackQueue.length > 0) return;
    if (timeout === undefined) glance();
    else waitOnPurpose(1);
  });
  setClock(realNow, Date.now);
}

function setClock(uptime, date) {
  const glancing = (read) => () => {
    glance();
    return read();
  };
  performance.now = glancing(uptime);
  Date.now = glancing(date);
}

function useGameClock() {
  setClock(() => gameMs, () => firstDay + gameMs);
  takeKeysBetweenFrames();
  seedRandomNumbers();
  timeSounds();
  // The engine would report the browser's own memory, in kilobytes.
  wrap(brsEngine.Interpreter.prototype, "getMemoryHeapInfo", () => () => ({ heapSizeLimit: 512 * 1024, usedHeapSize: 32 * 1024 }));
}

// The numbers are those of Marsaglia's xorshift32.
function seedRandomNumbers() {
  let state = 0x9e3779b9;
  Math.random = () => {
    state ^= state << 13;
    state ^= state >>> 17;
    state ^= state << 5;
    return (state >>> 0) / 2 ** 32;
  };
  crypto.getRandomValues = (array) => {
    const bytes = new Uint8Array(array.buffer, array.byteOffset, array.byteLength);
    bytes.set(bytes.map(() => Math.random() * 256));
    return array;
  };
}
