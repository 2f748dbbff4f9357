// The keyboard and gamepads as a Roku's remote. The engine's own handling loses a key that
// is released beside a modifier, and ignores a stick that is not pushed all the way.
const keys = {
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Enter: "select",
  " ": "select",
  Escape: "back",
  Delete: "back",
  Backspace: "instantreplay",
  End: "play",
  PageUp: "rev",
  PageDown: "fwd",
  "*": "info",
  Insert: "info",
  Home: "home",
  F10: "volumemute",
};
// With Ctrl or Command. All other such keys are the browser's.
const shortcuts = { ArrowLeft: "rev", ArrowRight: "fwd", Enter: "play", Backspace: "backspace", 8: "info", a: "a", z: "b" };
// By their place on a standard gamepad.
const buttons = { 0: "select", 1: "back", 2: "instantreplay", 3: "info", 4: "rev", 5: "fwd", 9: "play", 12: "up", 13: "down", 14: "left", 15: "right" };

const typed = new Map(); // the remote's key for each physical key that is down
let padded = [];
let held = new Set();
let send; // takes { key, down }

// A key is down for as long as anything holds it.
function update() {
  const before = held;
  held = new Set([...typed.values(), ...padded]);
  for (const key of before) if (!held.has(key)) send({ key, down: false });
  for (const key of held) if (!before.has(key)) send({ key, down: true });
}

function keyDown(event) {
  if (event.defaultPrevented || event.target.closest("input, button, summary")) return;
  const character = [...event.key].length === 1 && `lit_${event.key}`;
  const key = event.ctrlKey || event.metaKey ? shortcuts[event.key] : (keys[event.key] ?? character);
  if (!key) return;
  event.preventDefault();
  if (!event.repeat) typed.set(event.code, key);
  update();
}

function keyUp(event) {
  typed.delete(event.code);
  if (event.key === "Meta") typed.clear(); // macOS reports no key's release while Command is down
  update();
}

function readGamepads() {
  padded = navigator.getGamepads().flatMap((pad) => {
    if (!pad) return [];
    const [x, y] = pad.axes;
    const stick = [x < -0.5 && "left", x > 0.5 && "right", y < -0.5 && "up", y > 0.5 && "down"];
    return [...stick, ...pad.buttons.map((button, i) => button.pressed && buttons[i])].filter(Boolean);
  });
  update();
  requestAnimationFrame(readGamepads);
}

export function connectRemote(listener) {
  send = listener;
  addEventListener("keydown", keyDown);
  addEventListener("keyup", keyUp);
  addEventListener("blur", () => {
    typed.clear();
    update();
  });
  // A control that kept the focus after a click would take the remote's keys.
  addEventListener("click", (click) => click.target.closest("button, summary")?.blur());
  if (navigator.getGamepads) readGamepads();
}
