// Runs the channel in the simulator, and runs it again whenever tilebake has a new one.
import { Run, isBanner, startEngine } from "/simulator/launch.js";
import { clearLog, log } from "./console.js";
import { listEntries, markEntry, sameEntry } from "./contents.js";
import { showFigures } from "./figures.js";
import { connectPointer } from "./pointer.js";
import { Recording } from "./recording.js";
import { connectRemote } from "./remote.js";

const element = (id) => document.getElementById(id);
const ordinaryEndings = ["EXIT_USER_NAV", "EXIT_POWER_MODE"];
const askEveryMs = 100;

let latest = { build: "", entries: [] }; // what tilebake last said
let shown = { status: "Starting", faults: [] }; // the channel on the screen
let connected = true;
let starts = 0;
// The level viewer's entry, camera and choices. They outlast a build, and a reload of the page.
let view = JSON.parse(sessionStorage.view ?? "{}");

const isViewer = () => latest.entries.length > 0;

function status() {
  if (!connected) return "tilebake has stopped";
  if (!shown.run && latest.errors && !latest.build) return "The build failed";
  return shown.recording && !shown.ended ? "Recording" : shown.status;
}

function render() {
  const errors = [latest.errors, ...shown.faults].filter(Boolean).join("\n");
  element("errors").textContent = errors;
  element("errors").hidden = !errors;
  element("warnings").hidden = !latest.warnings;
  element("warnings").firstElementChild.textContent = latest.summary;
  element("warnings").lastElementChild.textContent = latest.warnings;
  element("display").classList.toggle("stale", Boolean(shown.ended || latest.stale || shown.build !== latest.build));
  element("status").textContent = status();
  element("restart").disabled = !connected || !latest.build;
  element("record").disabled = element("restart").disabled && !shown.recording;
  element("record").hidden = isViewer();
  element("record").textContent = shown.recording ? "Save keys" : "Record keys";
  element("game-keys").hidden = isViewer();
  element("viewer-keys").hidden = !isViewer();
}

// Puts the user's own names for files in place of the zip's.
function withUserFiles(text) {
  return text.replace(/pkg:\/([^()'"]+)\((\d+)[^)]*\)/g, (found, path, line) => {
    const file = latest.options.sources[path.toLowerCase()];
    return file ? `${file}:${line}` : found;
  });
}

function onPrint(level, text) {
  if (shown.isViewer && text.startsWith("view {")) {
    sessionStorage.view = text.slice("view ".length);
    view = JSON.parse(sessionStorage.view);
    shown.takesInput = true;
    markEntry(view);
    catchUp();
  } else if (level === "print") {
    if (!isBanner(text)) shown.recording?.notePrint(text);
    log(level, withUserFiles(text));
  } else if (level === "warning" || level === "error") {
    log(level, `${withUserFiles(text).trimEnd()}\n`);
  }
}

// Only a crash ends the channel. After any other fault, the player may go on.
function onFault({ cause, message, file, line }) {
  shown.faults.push(`${file ? `${file}:${line}: ` : ""}error ${cause}: ${message}`);
  if (cause === "crash") end(message);
  render();
}

function end(reason) {
  const crashed = !ordinaryEndings.includes(reason);
  Object.assign(shown, { ended: true, takesInput: false, status: crashed ? "Crashed" : "Ended" });
  if (crashed && shown.faults.length === 0) shown.faults.push(reason);
}

function onEngineEvent(event, data) {
  if (event === "debug") return onPrint(data.level, data.content ?? "");
  if (event === "error") onPrint("error", String(data));
  if (event === "error" && !shown.loaded) end(String(data));
  if (event === "loaded") document.title = `${data.title} · tilebake play`;
  if (event === "loaded") Object.assign(shown, { loaded: true, status: "Running" });
  if (event === "closed") end(data);
  if (["error", "loaded", "closed"].includes(event)) render();
}

async function onFrame(figures, picture) {
  const { run, recording } = shown;
  if (picture) run.paint(picture);
  showFigures(figures, run.options.textureBudget);
  await recording?.beginFrame(figures.frames, run);
}

function onKey(event) {
  if (shown.recording) shown.recording.waiting.push(event);
  else shown.run?.sendKey(event);
}

async function start(recording) {
  const { build } = latest;
  const number = ++starts;
  const launch = new Map(isViewer() ? [["view", JSON.stringify(view)]] : []); // now, as the old run may yet report its own
  const zip = await fetch(`channel.zip?build=${build}`).then((response) => (response.ok ? response.arrayBuffer() : null), () => null);
  if (!zip || number !== starts || build !== latest.build) return; // tilebake has stopped, or a later start has taken over
  clearLog();
  // A recording starts as tilebake run does, with an empty registry.
  const options = { ...latest.options, visible: true, ...(recording && { gameClock: true, registry: {} }) };
  shown = { build, recording, status: "Starting", faults: [], isViewer: isViewer() };
  shown.run = new Run(zip, options, { onFrame, onFault }, launch);
  render();
}

function open({ type, bundle, key }) {
  const entry = { type, bundle, key };
  view = { ...view, ...entry, x: 0, y: 0, zoom: 0 };
  if (shown.takesInput && shown.build === latest.build) brs.sendInput({ view: JSON.stringify(entry) });
  else start();
}

// A new build does not interrupt a recording. And while the map on the screen is the broken one, it stays there as it last was.
function catchUp() {
  const broken = shown.isViewer && !shown.ended && view.key && latest.errors && !latest.entries.some((entry) => sameEntry(entry, view));
  if (latest.build && latest.build !== shown.build && !broken && !shown.recording) start();
}

function onState(state) {
  if (state.project !== sessionStorage.project) {
    sessionStorage.clear();
    sessionStorage.project = state.project;
    view = {};
    if (latest.project) return location.reload(); // nothing of the other project may stay on the page
  }
  latest = state;
  if (!connected && shown.ended) shown.build = "";
  connected = true;
  listEntries(latest.entries, open);
  markEntry(view);
  catchUp();
  render();
}

async function followTilebake() {
  for (let tag = ""; ; await new Promise((wake) => setTimeout(wake, askEveryMs))) {
    const response = await fetch("state", { headers: { "If-None-Match": tag } }).catch(() => null);
    if (response?.status === 304) continue;
    const state = await response?.json().catch(() => null);
    tag = state ? response.headers.get("ETag") : "";
    if (state) {
      onState(state);
    } else if (connected) {
      connected = false;
      render();
    }
  }
}

await startEngine();
brs.subscribe("tilebake", onEngineEvent);
brs.redraw(false, 1280, 720, 1);

element("restart").onclick = () => start();
element("record").onclick = () => (shown.recording ? shown.recording.save() : start(new Recording()));
connectRemote(onKey);
connectPointer(isViewer, (move) => shown.takesInput && brs.sendInput({ pointer: JSON.stringify(move) }));
followTilebake();
