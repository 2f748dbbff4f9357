// Runs the engine's interpreter as it is, and changes only how its frames leave the thread.
const frameMs = 1000 / 60;
const post = postMessage.bind(self);
let unseen; // shared with the player: 1 while it has not taken the last frame
let shownAt = 0;

addEventListener("message", (event) => {
  if (!event.data.unseen) return;
  event.stopImmediatePropagation();
  unseen = event.data.unseen;
  // The interpreter throws an Error for every return statement, and never reads its stack trace.
  if (event.data.timed) return;
  Error.stackTraceLimit = 0;
  warnOfGaps();
});

// The interpreter copies an array to index it. V8 keeps one that has a gap of 1024 as a hash table, and copies that a hundred times as slowly.
function warnOfGaps() {
  const slice = Array.prototype.slice;
  Array.prototype.slice = function (start, end) {
    for (let i = 0, gap = 0; i < this.length; i += 128) {
      gap = i in this ? 0 : gap + 128;
      if (gap <= 1024) continue;
      Array.prototype.slice = slice;
      post(`warning,an array of ${this.length} has a long gap before ${i}: fill it with Hs2dPad\r\n`);
      break;
    }
    return slice.call(this, start, end);
  };
}

// The channel never gets more than a frame ahead of the player, so a busy machine cannot make a key stick.
self.postMessage = (message, ...rest) => {
  if (!(message instanceof ImageData)) return post(message, ...rest);
  Atomics.wait(unseen, 0, 1);
  Atomics.wait(unseen, 0, 0, shownAt + frameMs - performance.now());
  shownAt = performance.now();
  Atomics.store(unseen, 0, 1);
  post({ frame: { width: message.width, height: message.height, data: message.data } }, [message.data.buffer]);
};

importScripts("/lib/brs.worker.js");
