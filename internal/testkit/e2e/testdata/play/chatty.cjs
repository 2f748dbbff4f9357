// A game that prints a great deal, in many tabs.
const assert = require("node:assert");

module.exports = async ({ page, until }) => {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable");
  const layouts = async () => (await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "LayoutCount").value;

  // The console keeps its last lines in view, and is laid out far less often than it gets a line.
  await page.getByRole("log").getByText("ready").waitFor();
  const before = await layouts();
  await page.keyboard.press("Enter");
  await until(() => document.getElementById("console").textContent.includes("line 20000\r\n"));
  assert((await layouts()) - before < 1000, "the console is laid out for each line");
  const pane = await page.getByRole("log").evaluate((pane) => ({ lines: pane.childElementCount, below: pane.scrollHeight - pane.scrollTop - pane.clientHeight }));
  assert(pane.lines <= 1000 && pane.below < 2, JSON.stringify(pane));

  // A browser makes at most six connections to one server.
  for (let tabs = 1; tabs < 7; tabs++) {
    const tab = await page.context().newPage();
    await tab.goto(page.url());
    await tab.getByRole("log").getByText("ready").waitFor();
  }
};
