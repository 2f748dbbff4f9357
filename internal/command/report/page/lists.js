// Gives a section of cards its search, and shows only its first few until more are asked for.

const firstCards = 12;

function searchable(section, matches = (card, query) => holds(`${$("b", card).textContent} ${card.title}`, query)) {
  const cards = $$(".cards > *", section), search = $("[type=search]", section), more = $(".more", section);
  for (const name of $$(".cards b", section)) name.replaceChildren(...name.textContent.split(/(?<=\/)/).flatMap((part) => [part, element("wbr")])); // paths wrap at slashes
  let limit = firstCards;
  const update = () => {
    const found = cards.filter((card, i) => matches(card, search.value, i)), shown = new Set(found.slice(0, limit));
    for (const card of cards) card.hidden = !shown.has(card);
    more.hidden = found.length <= limit;
    more.textContent = `Show all ${found.length}`;
    $(".none", section).textContent = found.length ? "" : `Nothing matches “${search.value}”.`;
  };
  more.onclick = () => {
    const hidden = cards.filter((card) => card.hidden);
    limit = Infinity;
    update();
    // The button is gone now, so the keyboard goes on from the first card that it revealed.
    const revealed = hidden.find((card) => !card.hidden);
    if (revealed.tabIndex < 0) revealed.tabIndex = -1;
    revealed.focus({ preventScroll: true });
  };
  search.oninput = update;
  search.addEventListener("keydown", ({ key }) => key === "Enter" && $("a.panel:not([hidden])", section)?.click());
  update();
}
