// Notes a player's keys as a key file for tilebake run. The channel runs on the game's clock
// meanwhile, and gets its keys between frames, so that run will do just the same.
export class Recording {
  lines = [];
  waiting = []; // the keys of the next frame
  frame = 0;
  lastPrint = "";

  async beginFrame(frame, run) {
    this.frame = frame;
    for (const event of this.waiting.splice(0)) {
      if (event.key !== "volumemute") this.lines.push(`${frame} ${event.down ? "down" : "up"} ${encodeURIComponent(event.key)}`);
      await run.sendKey(event);
    }
  }

  notePrint(text) {
    this.lastPrint = text.split("\n").findLast((line) => line.trim())?.trim() ?? this.lastPrint;
  }

  // The file ends by expecting the last line that the channel printed, which shows that a run got as far.
  save() {
    const ending = this.lastPrint ? [`${this.frame} expect ${this.lastPrint}`] : [];
    const file = new Blob([[...this.lines, ...ending, ""].join("\n")], { type: "application/octet-stream" });
    Object.assign(document.createElement("a"), { href: URL.createObjectURL(file), download: "recorded.keys" }).click();
  }
}
