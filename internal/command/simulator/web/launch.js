// Starts a channel on brs-engine, in the thread that worker/main.js describes. The page of play and
// the player without a window both use this.

// The answers to the thread's reports. worker/main.js has the same numbers.
const [goOn, takeKey, givePicture] = [1, 2, 3];

let current; // the Run that the engine's next thread belongs to

window.Worker = class extends Worker {
  constructor() {
    super("/simulator/worker/main.js");
    current?.connect(this);
  }
};

export async function startEngine() {
  await brs.initialize({}, { debugToConsole: false, disableKeys: true, disableGamePads: true });
  // The engine fetches its fonts by itself, and does not say when it has them.
  while (!brs.deviceData.assets.byteLength) await new Promise((wake) => setTimeout(wake, 10));
}

// The engine prints a line of its own when a channel starts, and when it ends.
export const isBanner = (text) => /^------ (Running dev|Finished) '/.test(text);

// Returns the length of a sound's file in whole milliseconds, or -1. An answer to the thread cannot be 0.
async function measureSound(bytes) {
  const decoder = new OfflineAudioContext({ length: 1, sampleRate: 8000 });
  const sound = await decoder.decodeAudioData(bytes.buffer).catch(() => undefined);
  return Math.ceil(1000 * sound?.duration) || -1;
}

// A Run is one launch of a channel. The channel waits while a listener does:
//   onFrame(figures, picture)  a frame begins; the picture is that of the one before, if it showed one
//   onFault(fault, figures)    it has done what a Roku would not forgive
//   onReport()                 it is still at work
// With options.registry, the browser's own registry is left alone, and onRegistry(entries) gets each change.
export class Run {
  constructor(zip, options, listeners, launchArguments = new Map()) {
    Object.assign(this, { options, listeners });
    current = this;
    brs.execute("channel.zip", zip, { clearDisplayOnExit: false, debugOnCrash: false, muteSound: !options.visible }, launchArguments);
  }

  connect(worker) {
    this.worker = worker;
    this.answer = new Int32Array(new SharedArrayBuffer(4));
    worker.postMessage({ tilebake: { options: this.options, answer: this.answer } });
    worker.addEventListener("message", (event) => {
      if (this.take(event.data)) event.stopImmediatePropagation();
    });
  }

  // Returns true for a message from the thread that the engine's page must not get.
  take(message) {
    if (message.tilebake) {
      this.onNews(message.tilebake);
      return true;
    }
    if (this.options.registry && message.current instanceof Map) {
      const withoutDeveloper = ([key, value]) => [key.slice(key.indexOf(".") + 1), value];
      this.listeners.onRegistry?.(Object.fromEntries([...message.current].map(withoutDeveloper)));
      return true;
    }
    // A sound would end in real time, which the game's clock knows nothing of.
    return this.options.gameClock && !this.options.visible && typeof message === "string" && /^(audio|sfx),/.test(message);
  }

  async onNews({ answered, sound, fault, figures, picture }) {
    this.picture = picture ?? this.picture;
    if (answered) return this.onAnswer();
    if (sound) return this.reply(await measureSound(sound));
    if (fault) await this.listeners.onFault(fault, figures);
    else if (figures) await this.listeners.onFrame(figures, picture);
    else await this.listeners.onReport?.();
    this.reply(goOn);
  }

  reply(answer) {
    if (this !== current) return;
    Atomics.store(this.answer, 0, answer);
    Atomics.notify(this.answer, 0);
  }

  // Has the engine's page put a picture on its canvas.
  paint({ data, width, height }) {
    this.worker.dispatchEvent(new MessageEvent("message", { data: new ImageData(data, width, height) }));
  }

  // On the game's clock, call this only while onFrame waits, and await it.
  async sendKey({ key, down }) {
    if (down) brs.sendKeyDown(key);
    else brs.sendKeyUp(key);
    if (this.options.gameClock) await this.ask(takeKey);
  }

  // Brings this.picture, the last frame shown, up to date. Call it first of all while onFrame waits.
  updatePicture() {
    return this.ask(givePicture);
  }

  ask(request) {
    return new Promise((resolve) => {
      this.onAnswer = resolve;
      this.reply(request);
    });
  }
}
