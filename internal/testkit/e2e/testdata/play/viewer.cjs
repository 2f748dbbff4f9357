// The level viewer, on the project that viewerProject writes.
const assert = require("node:assert");
const fs = require("node:fs");

const [white, black, red, green, blue] = ["255,255,255", "0,0,0", "255,0,0", "0,255,0", "0,0,255"];

module.exports = async ({ page, until }) => {
  const errors = page.getByRole("alert");
  const reads = (text) => until((text) => texts.some((drawn) => drawn.text.replace(/ +/g, " ").includes(text)), text);
  const shows = (x, y, color) => until(([x, y, color]) => pixel(x, y) === color, [x, y, color]);
  const answers = () => page.evaluate(() => document.getElementById("console").textContent.split(" camera ").length);
  const answered = async (action) => {
    const before = await answers();
    await action();
    await until((before) => document.getElementById("console").textContent.split(" camera ").length > before, before);
  };
  // In one go, or a busy machine would hold the key for long enough to scroll on.
  const tap = (key) =>
    answered(() =>
      page.evaluate((key) => {
        for (const type of ["keydown", "keyup"]) document.body.dispatchEvent(new KeyboardEvent(type, { key, code: key, bubbles: true }));
      }, key),
    );
  const press = async (...keys) => {
    for (const key of keys) await (key.startsWith("Arrow") ? tap(key) : answered(() => page.keyboard.press(key)));
  };
  const type = async (words) => {
    await page.keyboard.press("/");
    await page.keyboard.type(words);
  };
  const find = async (words) => {
    await type(words);
    await press("Enter");
  };

  // One of many levels: by the list on the screen, and by the page's search.
  await page.getByRole("log").getByText("level world/level-000").waitFor();
  await press("Enter");
  await reads("1 of 105, page 1 of 6");
  await press("ArrowRight", "ArrowDown");
  await reads("20 of 105, page 2 of 6");
  await press("Enter");
  await page.getByRole("button", { name: "level-019" }).and(page.locator("[aria-current=true]")).waitFor();
  await type("no such");
  await page.getByText("No match").waitFor();
  await page.keyboard.press("Escape");
  await type("LEVEL-07");
  await page.getByText("10 of 105").waitFor();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await press("Enter");
  await page.getByRole("log").getByText("level world/level-071").waitFor();

  // A small map fills the screen, and no label lies on another. Its one layer is not known to be solid.
  await find("room"); // and not "mushroom", which comes first in the list
  await shows(4, 4, white);
  await shows(1275, 715, white);
  await press("Shift+Digit8");
  await reads("zoom 5");
  await reads("No layer is known to be solid");
  await reads("Labels with no room: 2");
  const labels = (await page.evaluate(() => texts)).filter(({ text }) => text.startsWith("crowd"));
  assert.equal(labels.length, 4);
  for (const a of labels) assert(labels.every((b) => a === b || Math.abs(a.y - b.y) >= 20 || a.x + a.width < b.x || b.x + b.width < a.x));
  await press("-");
  await reads("zoom 4");
  await shows(4, 4, black);

  // By the remote's keys alone: zoom in again, mark that layer as solid, and hide it.
  await press("Enter", "*", "ArrowRight", "ArrowDown", "ArrowDown", "ArrowRight");
  await until(() => /^255,17\d,17\d$/.test(pixel(1275, 4)));
  await press("Enter", "Escape");
  await reads("Solids: floor");
  await until(() => /^9\d,1\d,1\d$/.test(pixel(1275, 4)));

  // A visible layer that is named for collision shows its solids. An edit keeps the level, the camera and every choice.
  await find("wide");
  await reads("Solids: Collision, Colliders");
  await until(() => /^255,17\d,17\d$/.test(pixel(640, 360)) && /^255,12\d,12\d$/.test(pixel(16, 232))); // one solid, and two
  await press("+", "ArrowRight");
  const place = "world/wide 128, 0 zoom 3";
  await reads(place);
  const wide = fs.readFileSync("wide.tmx", "utf8");
  const edit = (name) => fs.writeFileSync("wide.tmx", wide.replace("</map>", `<objectgroup id="9" name="new"><object id="9" name="${name}" x="200" y="32"/></objectgroup></map>`));
  edit("first edit");
  await reads("first edit");
  await reads(place);
  await page.getByRole("log").getByText("level-000").waitFor({ state: "hidden" });

  // A broken map leaves the others to be seen and edited.
  fs.writeFileSync("cut.tmx", wide.slice(0, 200));
  await errors.getByText(/cut\.tmx:\d+:\d+: error/).waitFor();
  edit("second edit");
  await reads("second edit");
  await page.reload();
  await errors.getByText("cut.tmx").waitFor();
  await reads(place);

  // If it is the one on the screen, that stays until it is mended.
  fs.writeFileSync("wide.tmx", wide.slice(0, 200));
  await errors.getByText("wide.tmx").waitFor();
  await press("ArrowLeft");
  await reads("world/wide 107, 0");
  edit("third edit");
  await reads("third edit");
  await reads("world/wide 107, 0");
  await find("room");
  await reads("Solids: floor");

  // Esc closes the search, and not the viewer.
  await press("Escape");
  assert.equal(await page.getByRole("searchbox").inputValue(), "");
  await page.getByText("105 of 105").waitFor();

  // The wheel zooms about the pointer, as far out as the whole level, and a drag scrolls.
  await find("mushroom");
  await reads("0, 0 zoom 1");
  const screen = await page.locator("#display").boundingBox();
  const pointAt = (x, y) => page.mouse.move(screen.x + (x * screen.width) / 1280, screen.y + (y * screen.width) / 1280);
  await pointAt(800, 400);
  await page.mouse.down();
  await pointAt(700, 380);
  await pointAt(400, 200);
  await answered(() => page.mouse.up());
  await reads("400, 200 zoom 1");
  await answered(() => page.mouse.wheel(0, -100));
  await until(() => texts.some(({ text }) => / (599|60[01]), (299|30[01]) +zoom 2/.test(text))); // the browser rounds the pointer's place
  for (const zoom of ["zoom 1", "zoom 0.5", "zoom 0.25"]) {
    await answered(() => page.mouse.wheel(0, 100));
    await reads(zoom);
  }
  await press("*"); // the level is 800 by 400 pixels now, in the middle of the screen
  for (const [x, y] of [[241, 161], [1038, 558]]) await shows(x, y, white);
  await shows(238, 158, black);
  await press("-", "*");
  await reads("zoom 0.25");

  // Every clip plays, even one that does not loop, and a font shows its characters.
  await find("hero");
  await reads("(all 3 frames)");
  const plays = async (clip, ...colors) => {
    const { x, y } = await (await until((clip) => texts.find(({ text }) => text === clip), clip)).jsonValue();
    for (const color of colors) await shows(x + 120, y + 80, color);
  };
  await reads("attack-left-while-fully-charged");
  await reads("attack-right-while-fully-charged");
  await plays("walk", red, green, red);
  await plays("fall", blue, green, blue);
  await find("font");
  await reads("Characters: 2 Line height: 16");
  await until((colors) => colors.every((color) => Array.from({ length: 100 }, (_, i) => pixel(64 + 4 * i, 60)).includes(color)), [red, blue]);

  // The run before a restart takes none of the new one's keys.
  for (let i = 0; i < 3; i++) {
    await page.getByRole("button", { name: "Restart" }).click();
    await until(() => document.getElementById("console").textContent.split(" camera ").length === 2);
    await press("End", "End");
    await find("hero");
  }

  // A Roku can be told the level to start on.
  await page.evaluate(async () => brs.execute("channel.zip", await (await fetch("channel.zip")).arrayBuffer(), {}, new Map([["level", "level-042"]])));
  await page.getByRole("log").getByText("level world/level-042").waitFor();
};
