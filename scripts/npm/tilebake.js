#!/usr/bin/env node
// Runs the tilebake binary that npm installed for this platform.
"use strict";

const { spawn } = require("node:child_process");

const onWindows = process.platform === "win32";

function fail(reason) {
  console.error(`tilebake: ${reason}`);
  process.exit(1);
}

function findBinary() {
  const { version, optionalDependencies } = require("../package.json");
  const name = `tilebake-${process.platform}-${process.arch}`;
  if (!(name in optionalDependencies)) {
    fail(`there is no package for ${process.platform} on ${process.arch}; build tilebake from its source`);
  }
  let installed;
  try {
    installed = require(`${name}/package.json`).version;
  } catch {
    fail(`the package ${name} is not installed; install version ${version} of it, and do not omit optional dependencies`);
  }
  if (installed !== version) {
    fail(`the package ${name} has version ${installed}; install version ${version} of it`);
  }
  return require.resolve(`${name}/bin/tilebake${onWindows ? ".exe" : ""}`);
}

const child = spawn(findBinary(), process.argv.slice(2), { stdio: "inherit" });

// A terminal sends Ctrl-C to the binary as well, and a second interrupt would cut its
// clean-up short. So an interrupt is passed on only if the binary is still running a moment later.
// On Windows, passing it on could only kill the binary.
const interruptDelayMs = 500;
process.on("SIGINT", () => {
  if (!onWindows) setTimeout(() => child.kill("SIGINT"), interruptDelayMs);
});
for (const signal of ["SIGTERM", "SIGHUP"]) {
  process.on(signal, () => child.kill(signal));
}

child.on("error", (error) => fail(`cannot start the binary: ${error.message}`));
child.on("exit", (status, signal) => {
  if (signal) {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }
  process.exit(status ?? 1);
});
