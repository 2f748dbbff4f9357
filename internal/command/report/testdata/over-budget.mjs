// Steps on the game in project_test.go.
import assert from "node:assert/strict";

const red = "255,0,0", green = "0,255,0", blue = "0,0,255";

function has(text, ...wanted) {
  for (const want of wanted) assert.ok(text.includes(want), `no ${want} in ${text}`);
}

async function under({ page, text }, x, y) {
  await page.mouse.move(x, y);
  return text("#pointer");
}

async function middle(page) {
  const { x, y, width, height } = await page.locator("#stage").boundingBox();
  return [x + width / 2, y + height / 2];
}

export default {
  async "the size map opens down to files, and by level and tileset"({ page, text, facts }) {
    const open = (name) => page.locator("#contents button", { hasText: name }).click();
    const total = `${(facts.zipBytes / 1e6).toFixed(2)} MB`;
    await open("asset-bundles/game/");
    await open("art/");
    has(await text("#contents"), "ground.png", "hills.png", "hero.png");
    await page.click("#trail button");
    await page.click("#treemap [title^='summer/'] > span");
    has(await text("#trail"), "photos/", "summer/ 39.0");
    assert.equal(await page.locator("#treemap div").count(), 39);
    has(await text("#contents"), "57.jpg 1 MB");

    for (const [by, name, inside] of [["level", "game: town", "hills.png"], ["tileset", 'the "old" road', "ground.png"], ["entry", "source/", "main.brs"]]) {
      await page.check(`[name=by][value=${by}]`);
      has(await text("#trail"), total);
      await open(name);
      has(await text("#contents"), inside);
    }
    has(await text("#pages b"), "ground.png", "hills.png");
  },

  async "the verdict is check's"({ page, text, facts }) {
    has(await text("#advice"), "over its budget");
    assert.equal(await page.textContent("#verdict"), facts.check.trim().split(": ").at(-1));
    has(await text("#problems"), "error package-over-budget", "broken.tmx");
    has(await text("#totals"), `${(facts.zipBytes / 1e6).toFixed(2)} MB of 4 MB`, "4 levels and 1 that failed");
  },

  async "what is hosted, and what a level downloads"({ page, text }) {
    assert.match(await text("#hosted"), /far \d+ files at https:\/\/example.com\/far\/ [\d.]+ k?B far: island [\d.]+ k?B$/);
    await page.check("[name=where][value='1']");
    has(await text("#treemap"), "sand.png", "island.tmx");
    has(await text("#totals"), await text("#trail small").then((size) => size.trim()));
  },

  async "the keyboard finds an object"(reader) {
    const { page, text, drawn } = reader;
    await page.focus("#levels [type=search]");
    await page.keyboard.type("gate\n");
    await drawn();
    assert.deepEqual(await page.locator("#objects option").allTextContents(), ["back gate (door) #2", "front gate (door) #3"]);
    has(await text("#properties"), "Name back gate", 'leads to "the" cave', "password ***");
    has(await under(reader, ...await middle(page)), "cell 94, 5", "back gate");

    await page.keyboard.press("ArrowDown");
    has(await text("#properties"), "Position 64, 64");
    const [x, y] = await middle(page);
    assert.equal(await under(reader, x + 2, y + 2), "cell 5, 5 front gate (door) #3"); // and not the hidden layer's treasure

    await page.fill("#object-search", "treasure");
    has(await under(reader, x, y), "treasure");
    await page.fill("#object-search", "sign");
    has(await text("#properties"), reader.facts.markup);
    await page.fill("#object-search", "unicorn");
    has(await text("#object-count"), "No object matches “unicorn”");
    has(await text("#costs"), 'layer “the "far" hills”');

    await page.focus("#stage canvas");
    await page.keyboard.press("Escape");
    await page.waitForURL(/#-$/);
  },

  async "overlays mark solids and objects"({ page, openLevel, drawn, ink }) {
    await openLevel("maps/town");
    await page.uncheck("#layers label:has-text('hills') input");
    await drawn();
    const both = await ink("#stage canvas");
    assert.ok(!both.colours.includes(green));
    for (const overlay of ["solids", "objects"]) await page.uncheck(`dialog [data-overlay=${overlay}]`);
    await drawn();
    const plain = await ink("#stage canvas");
    assert.ok(plain.colours.includes(green) && plain.height < both.height / 4);
  },

  async "a level is usable at 390 pixels, and zooms about the pointer"(reader) {
    const { page, openLevel, drawn, ink, text } = reader;
    await page.setViewportSize({ width: 390, height: 800 });
    await page.waitForFunction(() => document.documentElement.scrollWidth <= 390);
    const cut = await page.locator(".cards :is(b, small):visible").evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map((one) => one.textContent));
    assert.deepEqual(cut, []);

    await openLevel("maps/town");
    const { width, height } = await ink("#stage canvas"), zoom = async () => drawn().then(() => text("#zoom [value='1']")).then(parseFloat);
    assert.ok(width >= 380 && height >= 150, `the picture is ${width}×${height}`);
    const [x, y] = [300, (await middle(page))[1] + 30], cell = await under(reader, x, y), before = await zoom();
    await page.mouse.wheel(0, -800);
    await page.waitForFunction((before) => parseFloat(document.querySelector("#zoom [value='1']").textContent) > 3 * before, before);
    await page.mouse.move(x - 100, y);
    assert.equal(await under(reader, x, y), cell);

    await page.mouse.down();
    await page.mouse.move(x - 200, y);
    await page.mouse.up();
    assert.equal(await under(reader, x - 199, y), cell);

    const touch = await page.context().newCDPSession(page), near = await zoom();
    for (const [type, apart] of [["touchStart", 200], ["touchMove", 100]]) {
      await touch.send("Input.dispatchTouchEvent", { type, touchPoints: [{ id: 0, x: 50, y }, { id: 1, x: 50 + apart, y }] });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await page.waitForFunction((near) => Math.abs(parseFloat(document.querySelector("#zoom [value='1']").textContent) - near / 2) < 2, near);
  },

  async "sheets, fonts, sounds and lossy art"({ page, text, ink }) {
    const hero = "#sheets figure:has-text('hero.png')", shows = async (canvas, ...colours) => {
      await page.locator(canvas).scrollIntoViewIfNeeded();
      await page.locator(`${canvas}:not([width="0"])`).waitFor();
      for (const deadline = Date.now() + 60_000; (await ink(canvas)).colours.join(" ") !== colours.join(" ");) assert.ok(Date.now() < deadline, `${canvas} never shows ${colours}`);
    };
    await shows(`${hero} canvas`, green);
    await shows(`${hero} canvas`, red);
    await page.selectOption(`${hero} select`, "still");
    await shows(`${hero} canvas`, blue);
    await shows("#fonts canvas", red, green, blue);
    await page.fill("#specimen", "ca");
    await shows("#fonts canvas", blue, red);

    has(await text("#sounds"), "theme.wav WAV · 3.15 MB · only its start", "beep.wav");
    await page.click("[aria-label='Play game: sounds/theme.wav']");
    await page.waitForFunction(() => document.querySelector("audio").currentTime > 0);

    assert.deepEqual((await page.locator("#lossy b").allInnerTexts()).map((name) => name.split("/").pop()).sort(), ["ghost.png", "hills.png", "poster.png", "sand.png"]);
    for (const card of await page.locator("#lossy figure").all()) {
      await card.scrollIntoViewIfNeeded();
      await card.locator("img.drawn + img.drawn").waitFor();
      const [source, shipped] = await card.locator("img").evaluateAll((images) => Promise.all(images.map(async (image) => {
        await image.decode();
        const pen = new OffscreenCanvas(48, 16).getContext("2d");
        pen.drawImage(image, 0, 0);
        return [...pen.getImageData(0, 0, 48, 16).data];
      })));
      const error = source.reduce((sum, value, i) => sum + Math.abs(value - shipped[i]), 0) / source.length;
      assert.ok(error > 0 && error < 3, `the two differ by ${error}`);
      assert.match(await card.innerText(), /4\d dB/);
    }

    for (const section of ["levels", "sheets"]) {
      await page.fill(`#${section} [type=search]`, "unicorn");
      assert.equal(await text(`#${section} .none`), "Nothing matches “unicorn”.");
    }
  },
};
