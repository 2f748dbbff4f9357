// Runs the channel on brs-engine, and runs it again whenever tilebake has a new one.
import { listEntries, markEntry, sameEntry } from "./contents.js";
import { connectPointer } from "./pointer.js";
import { connectRemote } from "./remote.js";

const element = (id) => document.getElementById(id);
const maxMessages = 2000;
const ordinaryEndings = ["EXIT_USER_NAV", "EXIT_POWER_MODE"];

let latest = { build: "", sources: {}, entries: [] }; // what tilebake last said
let run = { status: "Starting", complaints: [] }; // the channel on the screen
let connected = true;
// The level viewer's entry, camera and choices. They outlast a build, and a reload of the page.
let view = JSON.parse(sessionStorage.view ?? "{}");

const isViewer = () => latest.entries.length > 0;

function render() {
  const errors = [latest.errors, run.crash].filter(Boolean).join("\n");
  element("errors").textContent = errors;
  element("errors").hidden = !errors;
  element("warnings").hidden = !latest.warnings;
  element("warnings").firstElementChild.textContent = latest.summary;
  element("warnings").lastElementChild.textContent = latest.warnings;
  element("display").classList.toggle("stale", Boolean(run.ended || latest.stale || run.build !== latest.build));
  element("status").textContent = connected ? run.status : "tilebake has stopped";
  element("restart").disabled = !connected || !latest.build;
  element("game-keys").hidden = isViewer();
  element("viewer-keys").hidden = !isViewer();
}

function log(level, text) {
  const pane = element("console");
  const following = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 40;
  const mapped = text.replace(/pkg:\/([^()'"]+)\((\d+)[^)]*\)/g, (found, path, line) => {
    const file = latest.sources[path.toLowerCase()];
    return file ? `${file}:${line}` : found;
  });
  const textContent = level === "print" ? mapped : `${mapped.trimEnd()}\n`;
  if (level === "error") run.complaints = [...run.complaints.slice(-20), textContent];
  pane.append(Object.assign(document.createElement("span"), { className: level, textContent }));
  if (pane.childElementCount > maxMessages) pane.firstChild.remove();
  if (following) pane.scrollTop = pane.scrollHeight;
}

function onPrint(level, text) {
  if (run.isViewer && text.startsWith("view {")) {
    sessionStorage.view = text.slice("view ".length);
    view = JSON.parse(sessionStorage.view);
    run.takesInput = true;
    markEntry(view);
    catchUp();
  } else if (text && level !== "beacon" && level !== "debug") {
    log(level, text);
  }
}

function end(reason) {
  const crashed = !ordinaryEndings.includes(reason);
  Object.assign(run, { ended: true, takesInput: false, status: crashed ? "Crashed" : "Ended" });
  if (crashed) run.crash = run.complaints.join("") || reason;
}

function onEngineEvent(event, data) {
  if (run.onExit) {
    if (event === "debug" && data.level === "stop") brs.debug("exit");
    if (event === "closed") run.onExit();
    return;
  }
  if (event === "debug" && data.level !== "stop") return onPrint(data.level, data.content ?? "");
  if (event === "debug") end("The channel has reached a STOP. The console shows where.");
  if (event === "error") log("error", String(data));
  if (event === "error" && !run.loaded) end(String(data));
  if (event === "loaded") document.title = `${data.title} · tilebake play`;
  if (event === "loaded") Object.assign(run, { loaded: true, status: "Running" });
  if (event === "closed") end(data);
  render();
}

// Chromium lets a busy worker run on for two seconds after it is ended, taking the next run's keys.
// So the channel is first made to exit, through the debugger.
function exit() {
  run.takesInput = false;
  return new Promise((resolve) => {
    run.onExit = resolve;
    setTimeout(resolve, !run.ended && brs.debug("break") ? 3000 : 0);
  });
}

async function start() {
  const build = latest.build;
  const launch = new Map(isViewer() ? [["view", JSON.stringify(view)]] : []); // now, as the old run may yet report its own
  const zip = await fetch(`channel.zip?build=${build}`).then((response) => (response.ok ? response.arrayBuffer() : null), () => null);
  if (!zip || build !== latest.build) return; // tilebake has stopped, or has a newer one
  const old = run;
  old.next = launch;
  await (old.exited ??= exit());
  if (old.next !== launch) return; // a later start has taken over
  element("console").replaceChildren();
  run = { build, status: "Starting", complaints: [], isViewer: isViewer() };
  brs.execute("channel.zip", zip, { clearDisplayOnExit: false }, launch);
}

function open({ type, bundle, key }) {
  const entry = { type, bundle, key };
  view = { ...view, ...entry, x: 0, y: 0, zoom: 0 };
  if (run.takesInput && run.build === latest.build) brs.sendInput({ view: JSON.stringify(entry) });
  else start();
}

// While the map on the screen is the broken one, it stays there as it last was.
function catchUp() {
  const broken = run.isViewer && !run.ended && view.key && latest.errors && !latest.entries.some((entry) => sameEntry(entry, view));
  if (latest.build && latest.build !== run.build && !broken) start();
}

function listen() {
  const events = new EventSource("events");
  events.onmessage = ({ data }) => {
    latest = JSON.parse(data);
    if (!connected && run.ended) run.build = "";
    connected = true;
    listEntries(latest.entries, open);
    markEntry(view);
    catchUp();
    render();
  };
  events.onerror = () => {
    events.close(); // not every browser tries again by itself
    setTimeout(listen, 500);
    connected = false;
    render();
  };
}

await brs.initialize({}, { debugToConsole: false, disableKeys: true, disableGamePads: true });
brs.subscribe("tilebake", onEngineEvent);
brs.redraw(false, 1280, 720, 1);
// The engine fetches its fonts by itself, and does not say when it has them.
while (!brs.deviceData.assets.byteLength) await new Promise((wake) => setTimeout(wake, 20));

element("restart").onclick = start;
connectRemote();
connectPointer(isViewer, (move) => run.takesInput && brs.sendInput({ pointer: JSON.stringify(move) }));
listen();
