// On the game's clock, a sound lasts for as long as its file does, whether or not it is heard.
const lengths = new Map(); // in milliseconds, by path

// The page measures a file, since only it can decode one. A stream from the network never ends.
function lengthMs(path) {
  const { fileSystem } = brsEngine.BrsDevice;
  if (path.startsWith("http")) return Infinity;
  if (!path.includes(":/") || !fileSystem.existsSync(path)) return 0;
  if (!lengths.has(path)) lengths.set(path, Math.max(0, report({ sound: new Uint8Array(fileSystem.readFileSync(path)) })));
  return lengths.get(path);
}

function timeSounds() {
  const { BrsBoolean, RoAudioPlayer, RoAudioResource } = brsEngine;
  onCreate(RoAudioResource, (effect) => {
    if (!effect.valid) return;
    let startedAt = -Infinity;
    onMethod(effect, "Trigger", { after: () => (startedAt = gameMs) });
    onMethod(effect, "Stop", { after: () => (startedAt = -Infinity) });
    wrapCallable(effect.isPlaying, () => () => {
      glance();
      return BrsBoolean.from(gameMs < startedAt + lengthMs(effect.audioName));
    });
  });
  onCreate(RoAudioPlayer, (player) => (player.playback = new Playback(player)));
  wrap(RoAudioPlayer.prototype, "getNewEvents", () => function () {
    return this.playback.takeEvents();
  });
}

// A Playback follows an roAudioPlayer through its list, and makes the events that it would send.
class Playback {
  events = [];
  index = 0; // of the item that plays, or would play first
  next; // what SetNext has chosen
  loop = false;
  startedAt; // undefined while nothing plays
  pausedAt;

  constructor(player) {
    this.player = player;
    const actions = {
      Play: () => this.start(this.next ?? 0, gameMs),
      Stop: () => this.startedAt !== undefined && this.end("Partial"),
      Pause: () => this.pause(),
      Resume: () => this.resume(),
      Seek: (ms) => this.startedAt !== undefined && (this.startedAt = (this.pausedAt ?? gameMs) - ms),
      SetLoop: (loop) => (this.loop = loop),
      SetNext: (index) => (this.next = index),
    };
    for (const [name, act] of Object.entries(actions)) onMethod(player, name, { after: ([argument]) => act(argument?.getValue()) });
  }

  send(kind) {
    if (this.player.port) this.events.push(new brsEngine.RoAudioPlayerEvent(brsEngine.MediaEvent[kind], this.index));
  }

  start(index, at) {
    Object.assign(this, { index, startedAt: at, next: undefined, pausedAt: undefined });
    this.path = this.player.getContent()[index] ?? "";
    this.send("Selected");
  }

  end(kind) {
    this.send(kind);
    this.startedAt = undefined;
  }

  pause() {
    if (this.startedAt === undefined || this.pausedAt !== undefined) return;
    this.pausedAt = gameMs;
    this.send("Paused");
  }

  resume() {
    if (this.startedAt === undefined || this.pausedAt === undefined) return;
    this.startedAt += gameMs - this.pausedAt;
    this.pausedAt = undefined;
    this.send("Resumed");
  }

  takeEvents() {
    while (this.startedAt !== undefined) {
      const endsAt = this.startedAt + lengthMs(this.path);
      if (endsAt > (this.pausedAt ?? gameMs)) break;
      if (endsAt === this.startedAt) this.end("Failed");
      else this.goOn(endsAt);
    }
    return this.events.splice(0);
  }

  goOn(at) {
    this.send("Finished");
    const next = this.next ?? this.index + 1;
    if (next < this.player.contentList.length) this.start(next, at);
    else if (this.loop) this.start(0, at);
    else this.end("Full");
  }
}
