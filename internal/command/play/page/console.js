// The channel's console. Laying it out is slow, so new text waits and is added a few times a second.
const pane = document.getElementById("console");
const maxMessages = 1000;
const maxLength = 20_000; // of one message
const waitMs = 100;

let waiting = [];

export function log(level, text) {
  if (waiting.length === 0) setTimeout(show, waitMs);
  waiting.push({ className: level, textContent: text.length > maxLength ? `${text.slice(0, maxLength)}…\n` : text });
}

export function clearLog() {
  waiting = [];
  pane.replaceChildren();
}

function show() {
  const following = pane.scrollHeight - pane.scrollTop - pane.clientHeight < 40;
  pane.append(...waiting.slice(-maxMessages).map((message) => Object.assign(document.createElement("span"), message)));
  waiting = [];
  while (pane.childElementCount > maxMessages) pane.firstChild.remove();
  if (following) pane.scrollTop = pane.scrollHeight;
}
