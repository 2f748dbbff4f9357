// Runs channels with no window, one after another. It takes commands from tilebake, and reports
// back in the order that things happen. channel.go is the other end.
import { Run, isBanner, startEngine } from "./launch.js";

const reportEveryMs = 250;

let posts = Promise.resolve();
let channel = { ended: true };

function post(path, query, body) {
  const url = `${path}?${new URLSearchParams({ run: channel.id, ...query })}`;
  posts = posts.then(() => fetch(url, { method: "POST", body }));
  return posts;
}

// Every report carries what has been printed since the last one.
function report(news) {
  channel.reportedAt = performance.now();
  const text = channel.printed.splice(0).join("").toWellFormed();
  return post("/report", {}, JSON.stringify({ console: text, figures: channel.figures, ...news }));
}

function reportNowAndThen() {
  if (performance.now() > channel.reportedAt + reportEveryMs) return report({});
}

// A channel that has shown nothing gives a picture with no pixels.
function sendPicture(name) {
  const { width, height, data } = channel.run?.picture ?? { width: 0, height: 0, data: "" };
  post("/picture", { name, width, height }, new Blob([data]));
}

function end(ending) {
  if (channel.ended) return;
  channel.ended = true;
  sendPicture("last");
  report({ ending });
  brs.terminate();
}

function print(level, text) {
  if (isBanner(text)) return;
  const { pictureMark, gameClock } = channel.options;
  if (pictureMark && text.startsWith(pictureMark)) sendPicture(text.slice(pictureMark.length).trim());
  // On the real clock, tilebake may be waiting for this very line.
  if (!gameClock && channel.printed.length === 0) setTimeout(() => channel.ended || report({}));
  channel.printed.push(level === "print" ? text : `[${level}] ${text.trimEnd()}\n`);
}

function onEngineEvent(event, data) {
  if (channel.ended) return;
  if (event === "debug" && data.content && !["beacon", "debug"].includes(data.level)) print(data.level, data.content);
  if (event === "closed" || event === "error") end(data);
}

const listeners = {
  async onFrame(figures) {
    channel.figures = figures;
    if (!channel.options.gameClock) return;
    if (figures.frames < channel.pauseAt) return reportNowAndThen();
    await channel.run.updatePicture();
    report({ paused: true });
    await new Promise((resolve) => (channel.resume = resolve));
  },
  onFault(fault, figures) {
    channel.figures = figures ?? channel.figures;
    report({ fault });
    end("a fault");
  },
  onReport: () => channel.options.gameClock && reportNowAndThen(),
  onRegistry: (registry) => report({ registry }),
};

const commands = {
  async start({ run: id, options }) {
    const zip = await (await fetch(`/channel.zip?run=${id}`)).arrayBuffer();
    channel = { id, options, printed: [], pauseAt: 0, reportedAt: 0 };
    channel.run = new Run(zip, options, listeners);
  },
  async keys({ keys }) {
    for (const key of keys) await channel.run.sendKey(key);
  },
  runTo({ frame }) {
    channel.pauseAt = frame;
    channel.resume();
  },
  picture: () => sendPicture("now"),
  stop: () => end("EXIT_USER_NAV"),
};

const player = new URLSearchParams(location.search).get("player");
await startEngine();
brs.subscribe("tilebake", onEngineEvent);
for (;;) {
  const command = await (await fetch(`/command/${player}`)).json();
  if (command.name === "start" || !channel.ended) await commands[command.name](command);
}
