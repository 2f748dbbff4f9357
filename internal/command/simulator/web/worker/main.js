// The thread that runs a channel. It loads brs-engine's interpreter unchanged, and has it load
// extension.js, which adds a Roku's rules. The scripts in this folder share one scope.

// What the page may answer to a report. launch.js has the same numbers.
const [noAnswer, goOn, takeKey, givePicture] = [0, 1, 2, 3];

const firstDay = Date.UTC(2026, 0, 1, 12); // when the game's clock starts

const post = postMessage.bind(self);
let options; // simulator.Options in Go, and what launch.js adds
let answer; // one Int32 that the page shares
let extended = false;
let onMessageOut = (message) => message; // returns what to pass on to the engine's page, if anything

// Every report waits for the page's answer. So the channel never runs ahead of the page, and stays
// where it is when the page does not answer.
function report(news, transfer = []) {
  Atomics.store(answer, 0, noAnswer);
  post({ tilebake: news }, transfer);
  Atomics.wait(answer, 0, noAnswer);
  return Atomics.load(answer, 0);
}

function refuseEngine(reason) {
  report({ fault: { cause: "engine", message: `this is not the ${options.engine} that tilebake was made for: ${reason}` } });
}

addEventListener("message", (event) => {
  const { data } = event;
  if (data.tilebake) {
    event.stopImmediatePropagation();
    ({ options, answer } = data.tilebake);
  } else if (data.manifest) {
    prepareLaunch(data);
  }
});

function prepareLaunch(launch) {
  const { device, manifest, extensions } = launch;
  extensions.push("tilebake");
  device.extensions = new Map([["tilebake", "extension.js"]]);
  device.maxFps = Infinity; // the engine would keep a core busy between frames; clock.js sleeps instead
  if (options.registry) {
    device.registryBuffer = undefined;
    device.registry = new Map(Object.entries(options.registry).map(([key, value]) => [`${device.developerId}.${key}`, value]));
  }
  if (options.gameClock) {
    launch.launchTime = firstDay;
    manifest.set("splash_min_time", "0");
    Object.assign(device, { timeZone: "UTC", timeZoneIANA: "UTC", timeZoneOffset: 0, startTime: firstDay });
  }
}

self.postMessage = (message, ...rest) => {
  if (!extended && typeof message === "string" && message.startsWith("start,")) refuseEngine("it loads no extension");
  if (extended && typeof message === "string" && message.startsWith("end,")) sendDeferredPicture();
  const passed = onMessageOut(message);
  if (passed !== undefined) post(passed, ...rest);
};

crypto.randomUUID = undefined; // so that the engine makes its UUIDs from random numbers, which clock.js can seed
importScripts("/lib/brs.worker.js");
