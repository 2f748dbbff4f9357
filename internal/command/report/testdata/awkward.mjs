// Steps on the report of the project in awkward_test.go.
import assert from "node:assert/strict";

async function fontCard(page, name) {
  const card = page.locator("#fonts figure", { hasText: name });
  await card.scrollIntoViewIfNeeded();
  await card.and(page.locator(".drawn")).waitFor();
  return card;
}

export default {
  async "an enlarged page fits the window"({ page }) {
    const image = page.locator("#pages figure", { hasText: "tower.png" }).locator("img");
    await image.click();
    const { y, height } = await image.boundingBox();
    assert.ok(y >= 0 && height > 400 && y + height <= 800, `it is ${height} tall, at ${y}`);
    assert.equal(await image.evaluate((img) => img.decode().then(() => img.naturalHeight)), 1024);
  },

  async "one warning in many files is one row"({ page, text }) {
    assert.equal(await page.locator("#problems details").count(), 1);
    await page.click("#problems summary");
    assert.match(await text("#problems"), /20 times.*room-19\.tmx.*lost-19\.mp3/);
  },

  async "the focus stays in a list that is shown whole"({ page }) {
    await page.press("#levels .more", "Enter");
    assert.equal(await page.evaluate(() => [...document.querySelectorAll(".level")].indexOf(document.activeElement)), 12);
  },

  async "a black font has a light ground, and counts its own glyphs"({ page }) {
    const ground = async (name) => (await fontCard(page, name)).locator("canvas").evaluate((canvas) => getComputedStyle(canvas).backgroundColor);
    assert.equal(await ground("black.png"), "rgb(236, 233, 241)");
    assert.notEqual(await ground("large.png"), "rgb(236, 233, 241)");
    assert.match(await (await fontCard(page, "black.png")).innerText(), /\b10 glyphs/);
  },

  async "a large font shows every character"({ page }) {
    const squares = await (await fontCard(page, "large.png")).locator("canvas").evaluate((canvas) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const inked = (i) => data[4 * i + 3] > 0;
      return Array.from({ length: data.length / 4 }).filter((_, i) => inked(i) && !inked(i - 1) && !inked(i - width)).length; // top-left corners
    });
    assert.equal(squares, 62);
  },

  async "the start of a long MP4 plays"({ page, text }) {
    for (const name of ["index-last.m4a", "index-first.m4a"]) {
      const card = page.locator("#sounds .panel", { hasText: name });
      assert.match(await card.innerText(), /only its start plays here/);
      await card.getByRole("button").click();
      await page.waitForFunction(() => document.querySelector("audio").currentTime > 0.2 || document.querySelector("[data-sound]:disabled"));
      assert.doesNotMatch(await text("#sounds"), /cannot play/);
    }
  },

  async "a large number is written out"({ page, text, openLevel }) {
    await openLevel("bank");
    await page.fill("#object-search", "vault");
    assert.match(await text("#properties"), /gold 1000000$/);
  },
};
