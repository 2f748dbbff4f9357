// A game that prints its keys: the remote, the game's errors, and a tilebake that comes and goes.
const assert = require("node:assert");
const fs = require("node:fs");

module.exports = async ({ page, until, restartServer, run }) => {
  const [log, status, errors] = ["log", "status", "alert"].map((role) => page.getByRole(role));
  const restart = page.getByRole("button", { name: "Restart" });
  const { keyboard } = page;
  let codes = [];
  const hears = async (...more) => {
    codes.push(...more);
    await until((count) => document.getElementById("console").textContent.split("key=").length > count, codes.length);
    assert.deepEqual([...(await log.textContent()).matchAll(/key=(\d+)/g)].map((match) => Number(match[1])), codes);
  };

  await log.getByText("ready").waitFor();
  assert(await page.getByRole("searchbox").isHidden(), "a game has the viewer's search");
  await page.getByText(/manifest.*: warning manifest-for-store/).first().waitFor();

  // A key goes up whatever else is down, and when the window loses the focus.
  await keyboard.down("ArrowRight");
  await hears(5);
  await keyboard.down("Shift");
  await keyboard.up("ArrowRight");
  await hears(105);
  await keyboard.down("Digit8");
  await hears(10);
  await keyboard.up("Shift");
  await keyboard.up("Digit8");
  await hears(110);
  await keyboard.down("ArrowUp");
  await hears(2);
  await page.evaluate(() => dispatchEvent(new Event("blur")));
  await hears(102);
  await keyboard.up("ArrowUp");

  // No browser lets a test plug a gamepad in, so this stands in for the browser's list of them.
  const pad = (x, ...down) =>
    page.evaluate(([x, down]) => {
      navigator.getGamepads = () => [null, { axes: [x, 0.2], buttons: Array.from({ length: 17 }, (_, i) => ({ pressed: down.includes(i) })) }];
    }, [x, down]);
  await pad(-0.7);
  await hears(4);
  await pad(0.1);
  await hears(104);
  await pad(0, 0);
  await hears(6);
  await page.evaluate(() => (navigator.getGamepads = () => [])); // unplugged
  await hears(106);

  await keyboard.press("Escape");
  await status.getByText("Ended").waitFor();
  await restartServer(async () => {
    await status.getByText("tilebake has stopped").waitFor();
    assert(await restart.isDisabled());
  });
  await status.getByText("Running").waitFor();
  await log.getByText("key=").first().waitFor({ state: "hidden" });
  await log.getByText("ready").waitFor();
  codes = [];
  await keyboard.press("Enter");
  await hears(6, 106);
  await restart.click();
  await log.getByText("key=").first().waitFor({ state: "hidden" });
  await log.getByText("ready").waitFor();

  const main = (body) => fs.writeFileSync("source/main.brs", `sub Main()\n    print "<b>as text</b>"\n${body}\nend sub\n`);
  main("if then");
  await errors.getByText("source/main.brs:3").waitFor();
  main("\nnothing.crash()");
  await errors.getByText("source/main.brs:4").waitFor();
  await log.getByText("<b>as text</b>").waitFor();
  assert.equal(await status.textContent(), "Crashed");
  main("stop");
  await errors.getByText("STOP").waitFor();
  main("x = 1 / 0");
  await errors.getByText("source/main.brs:3: error crash: Divide by Zero").waitFor();

  // A hazard is shown while the game goes on, and so are the figures.
  main(`screen = CreateObject("roScreen", true, 1280, 720)
    while true
      screen.DrawObject(0, 0, CreateObject("roBitmap", { width: 512, height: 512 })) : screen.DrawPoint(0, 0, 1, 255)
      screen.SwapBuffers()
    end while`);
  await errors.getByText("source/main.brs:5: error source-freed").waitFor();
  await page.getByText("2 now, 2 on average, 2 at most").waitFor();
  await page.getByText("7.0 MiB now, 8.0 at most, of 64.0").waitFor();
  assert.equal(await status.textContent(), "Running");
  main("while true : end while");
  await errors.getByText("source/main.brs:3: error endless-frame").waitFor();

  // What is recorded here happens again in tilebake run, to the millisecond.
  main(`screen = CreateObject("roScreen", true, 64, 64) : port = CreateObject("roMessagePort") : screen.SetMessagePort(port)
    clock = CreateObject("roTimespan")
    while true
      event = Wait(10, port)
      if event <> invalid then print "event"; event.GetInt(); clock.TotalMilliseconds(); Rnd(1000)
      screen.SwapBuffers()
    end while`);
  await errors.waitFor({ state: "hidden" });
  await page.getByRole("button", { name: "Record keys" }).click();
  await status.getByText("Recording").waitFor();
  await keyboard.press("ArrowLeft", { delay: 200 });
  await keyboard.press("%");
  await log.getByText("event 137").waitFor();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name: "Save keys" }).click()]);
  await download.saveAs("../recorded.keys");
  assert.match(fs.readFileSync("../recorded.keys", "utf8"), /^\d+ down left\n\d+ up left\n\d+ down lit_%25\n\d+ up lit_%25\n\d+ expect event 137 /);
  const events = (text) => text.match(/event [\d ]+/g);
  assert.deepEqual(events(run("--keys", "../recorded.keys")), events(await log.textContent()));

  await restart.click();
  await status.getByText("Running").waitFor();
  main("");
  await status.getByText("Ended").waitFor();
  assert(await errors.isHidden());
};
