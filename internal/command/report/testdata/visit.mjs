// Uses reports as a reader would, in one browser, and prints the outcome as JSON. report_test.go gives the one argument.
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const input = JSON.parse(process.argv[2]);
const browser = await chromium.launch({ executablePath: input.chromium, args: ["--host-resolver-rules=MAP * ~NOTFOUND"] });
const page = await browser.newPage({ hasTouch: true, permissions: ["clipboard-read", "clipboard-write"] });
const result = { Failures: {}, Pictures: [] }, complaints = [];
page.setDefaultTimeout(60_000);
page.on("pageerror", (error) => complaints.push(error.stack));
page.on("console", (message) => message.text().includes("willReadFrequently") || complaints.push(message.text()));
page.on("request", (request) => request.url().startsWith("blob:") || request.isNavigationRequest() || complaints.push(request.url()));

const reader = {
  page, facts: input.facts,
  text: async (selector) => (await page.locator(selector).allInnerTexts()).join("\n").replace(/\s+/g, " "),
  drawn: () => page.waitForSelector("dialog[open] canvas.drawn"),

  async openLevel(id) {
    await page.fill("#levels [type=search]", id);
    await page.getByTitle(id, { exact: true }).click();
    await reader.drawn();
  },

  // ink gives the box around what a canvas shows, and its colours.
  ink: (selector) => page.locator(selector).evaluate((canvas) => {
    const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height), colours = new Set();
    let left = width, top = height, right = 0, bottom = 0;
    new Uint32Array(data.buffer).forEach((pixel, i) => {
      if (!pixel) return;
      const x = i % width, y = Math.floor(i / width);
      [left, top, right, bottom] = [Math.min(left, x), Math.min(top, y), Math.max(right, x + 1), Math.max(bottom, y + 1)];
      if (colours.size < 100) colours.add(data.slice(4 * i, 4 * i + 3).join());
    });
    return { left, top, width: right - left, height: bottom - top, colours: [...colours] };
  }),
};

async function start(file, width = 1280, height = 800) {
  await page.setViewportSize({ width, height });
  await page.goto(pathToFileURL(file).href);
  await page.waitForSelector("#treemap div");
}

for (const [name, step] of Object.entries((await import(`./${input.steps}`)).default)) {
  await start(input.facts.page);
  await step(reader).catch((error) => complaints.push(error.stack));
  result.Failures[name] = complaints.splice(0).join("\n");
}

// A level at its actual size is in the middle of the stage, and the card says how large it is.
for (const { Page, ID } of input.views ?? []) {
  await start(Page);
  const [width, height] = (await page.getByTitle(ID, { exact: true }).getAttribute("style")).match(/\d+/g).map(Number);
  await page.setViewportSize({ width: Math.round(1.05 * width) + 800, height: Math.round(1.07 * height) + 200 });
  for (const overlay of ["solids", "objects"]) await page.uncheck(`#levels [data-overlay=${overlay}]`);
  await reader.openLevel(ID);
  await page.keyboard.type("01");
  await reader.drawn();
  result.Pictures.push(await page.locator("#stage canvas").evaluate((stage, size) => {
    const part = Object.assign(document.createElement("canvas"), size);
    part.getContext("2d").drawImage(stage, -Math.round((stage.width - size.width) / 2), -Math.round((stage.height - size.height) / 2));
    return part.toDataURL().split(",")[1];
  }, { width, height }));
}
result.Failures["levels draw with no error"] = complaints.join("\n");
await browser.close();
console.log(JSON.stringify(result));
