// One page, while tilebake is started on one project after another.
const assert = require("node:assert");
const fs = require("node:fs");

module.exports = async ({ page, restartServer }) => {
  const [log, status, errors] = ["log", "status", "alert"].map((role) => page.getByRole(role));
  await log.getByText("level projects/one").waitFor();

  // The viewer leaves the old project's map, although the new project has an error.
  await restartServer(() => process.chdir("../broken-maps"));
  await errors.getByText("cut.tmx").waitFor();
  await log.getByText("level broken-maps/two").waitFor();
  assert(!(await log.textContent()).includes("projects/one"));

  // A game whose first build fails has nothing to run, and says so.
  await restartServer(() => process.chdir("../broken-game"));
  await status.getByText("The build failed").waitFor();
  await errors.getByText("cut.tmx").waitFor();
  assert.equal(await log.textContent(), "");
  fs.rmSync("asset-bundles/world/cut.tmx");
  await log.getByText("ready").waitFor();
  await status.getByText("Running").waitFor();
};
