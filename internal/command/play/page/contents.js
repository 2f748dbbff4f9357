// The list of what the level viewer can open, and its search.
const [contents, finder, search, count, list] = ["contents", "finder", "search", "count", "entries"].map((id) => document.getElementById(id));
let rows = [];

export const sameEntry = (a, b) => a.type === b.type && a.bundle === b.bundle && a.key === b.key;

export function listEntries(entries, open) {
  const oneBundle = entries.every((entry) => entry.bundle === entries[0].bundle);
  rows = entries.map((entry) => {
    const button = document.createElement("button");
    button.textContent = oneBundle ? entry.key : `${entry.bundle}/${entry.key}`;
    button.dataset.type = entry.type;
    button.onclick = () => open(entry);
    return { entry, button, words: `${button.textContent} ${entry.type}`.toLowerCase() };
  });
  contents.hidden = rows.length === 0;
  filter();
}

export function markEntry(current) {
  for (const { entry, button } of rows) {
    const isCurrent = sameEntry(entry, current);
    if (isCurrent && button.getAttribute("aria-current") !== "true") button.scrollIntoView({ block: "nearest" });
    button.setAttribute("aria-current", isCurrent);
  }
}

// closeness is highest for an entry that has just that name, and next for one whose name starts so.
function closeness({ key }, query) {
  const path = key.toLowerCase(), name = path.split("/").at(-1);
  if ([path, name, name.replace(/\.[^.]*$/, "")].includes(query)) return 2;
  return name.startsWith(query) ? 1 : 0;
}

function closeSearch() {
  search.value = "";
  filter();
  list.querySelector("[aria-current=true]")?.scrollIntoView({ block: "nearest" });
}

function filter() {
  const wanted = search.value.toLowerCase().split(/\s+/);
  const found = rows.filter(({ words }) => wanted.every((word) => words.includes(word)));
  const query = search.value.trim().toLowerCase();
  if (query) found.sort((a, b) => closeness(b.entry, query) - closeness(a.entry, query));
  list.replaceChildren(...found.map(({ button }) => button));
  count.textContent = found.length > 0 ? `${found.length} of ${rows.length}` : "No match";
}

search.oninput = filter;
finder.onsubmit = (event) => {
  event.preventDefault();
  if (list.firstChild) search.blur();
  list.firstChild?.click();
};
contents.onkeydown = (event) => {
  const stops = [search, ...list.children];
  const step = { ArrowUp: -1, ArrowDown: 1 }[event.key];
  if (step) stops[stops.indexOf(event.target) + step]?.focus();
  if (event.key === "Escape") event.target.blur();
  if (step || event.key === "Escape") event.preventDefault();
};
document.addEventListener("keydown", (event) => {
  if (event.key === "Escape" && search.value) closeSearch();
  if (event.key !== "/" || contents.hidden || event.target === search) return;
  event.preventDefault();
  search.focus();
  search.select();
});
