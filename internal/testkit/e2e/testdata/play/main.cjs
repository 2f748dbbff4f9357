// Uses the page of `tilebake play --watch` as a person would, in Chromium.
// Usage: main.cjs TILEBAKE ENGINE SCRIPT...; each script beside this one runs in the folder of its name.
const assert = require("node:assert");
const { execFileSync, execSync, spawn } = require("node:child_process");
const { once } = require("node:events");
const fs = require("node:fs");
const path = require("node:path");
const readline = require("node:readline");
const { chromium } = require("playwright-core");

const [binary, engine, ...scripts] = process.argv.slice(2);

// A zip in the folder is played in place of the folder.
async function serve(port) {
  const child = spawn(binary, ["play", fs.existsSync("game.zip") ? "game.zip" : ".", "--watch", "--no-open", "--port", port, "--engine", engine], { stdio: ["ignore", "pipe", "inherit"] });
  const exited = once(child, "exit");
  const [line] = await Promise.race([once(readline.createInterface(child.stdout), "line"), exited]);
  return { address: new URL(line.replace("Playing at ", "")), stop: () => child.kill("SIGINT") && exited };
}

const run = (...args) => execFileSync(binary, ["run", "--engine", engine, ...args], { encoding: "utf8", stdio: "pipe" });

// Runs before the engine's worker. It tells the page what text each frame has, and slows the frames
// down, to leave the machine to other tests.
function spy() {
  const [channel, context, nap] = [new BroadcastChannel("texts"), OffscreenCanvasRenderingContext2D.prototype, new Int32Array(new SharedArrayBuffer(4))];
  const [fillText, post] = [context.fillText, self.postMessage];
  let texts = [];
  context.fillText = function (text, x, y) {
    texts.push({ text, x, y, width: this.measureText(text).width });
    fillText.call(this, text, x, y);
  };
  self.postMessage = (message, ...rest) => {
    post.call(self, message, ...rest);
    if (!(message instanceof ImageData)) return;
    channel.postMessage(texts);
    texts = [];
    Atomics.wait(nap, 0, 0, 40);
  };
}

function helpers() {
  window.texts = [];
  (window.spy = new BroadcastChannel("texts")).onmessage = ({ data }) => (window.texts = data);
  window.pixel = (x, y) => document.getElementById("display").getContext("2d").getImageData(x, y, 1, 1).data.slice(0, 3).join();
}

async function visit(browser, script) {
  let server = await serve("0");
  const context = await browser.newContext();
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  try {
    const thrown = [];
    page.on("pageerror", (error) => thrown.push(error));
    await page.addInitScript(helpers);
    await page.route("**/brs.worker.js*", async (route) => {
      const response = await route.fetch();
      await route.fulfill({ response, body: `(${spy})();${await response.text()}` });
    });
    await page.goto(server.address.href);
    // The engine clears the canvas between frames, so no single look at it can be trusted.
    const until = (condition, argument) => page.waitForFunction(condition, argument, { polling: 25 });
    const restartServer = async (meanwhile) => {
      await server.stop();
      await meanwhile();
      server = await serve(server.address.port);
    };
    await require(`./${script}.cjs`)({ page, until, restartServer, run });
    assert.deepEqual(thrown, []);
  } catch (error) {
    console.error(await page.innerText("body"), await page.evaluate(() => texts.map(({ text }) => text)));
    throw error;
  } finally {
    await context.close();
    await server.stop();
  }
}

(async () => {
  const root = process.cwd();
  const browser = await chromium.launch({
    executablePath: execSync("command -v chromium").toString().trim(),
    args: ["--disable-gpu", "--disable-quic", "--no-proxy-server", "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"],
  });
  try {
    for (const script of scripts) {
      process.chdir(path.join(root, script));
      await visit(browser, script);
    }
  } finally {
    await browser.close();
  }
})();
