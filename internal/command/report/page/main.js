// Starts each part of the page.

startSizes();
startSounds();
if (levelCards.length) startLevels();
for (const section of $$(".list:not(#levels)")) searchable(section);
for (const image of $$("[data-image]")) whenSeen(image, () => (image.src = addressOf(image.dataset.image)));
for (const card of $$("#sheets figure:has(canvas)")) whenSeen(card, () => playSheet(card));
for (const image of $$("#pages img")) image.onfocus = () => image.scrollIntoView({ block: "center" }); // enlarged, it moves to a row of its own

const setSpecimens = () => $$("#fonts figure:has(canvas)").forEach((card) => whenSeen(card, () => setSpecimen(card)));
$("#specimen")?.addEventListener("input", setSpecimens);
setSpecimens();
