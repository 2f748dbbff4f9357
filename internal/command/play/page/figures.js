// What the running channel costs: its draws and its texture memory.
const [panel, draws, textures] = ["figures", "draws", "textures"].map((id) => document.getElementById(id));
const mebibytes = (bytes) => (bytes / 2 ** 20).toFixed(1);
const waitMs = 250;

let latest;

export function showFigures(figures, budget) {
  if (!latest) setTimeout(show, waitMs);
  latest = { ...figures, budget };
}

function show() {
  const mean = Math.round(latest.draws / Math.max(latest.swaps, 1));
  draws.textContent = `${latest.lastDraws} now, ${mean} on average, ${latest.maxDraws} at most`;
  textures.textContent = `${mebibytes(latest.textureBytes)} MiB now, ${mebibytes(latest.peakTextureBytes)} at most, of ${mebibytes(latest.budget)}`;
  panel.hidden = false;
  latest = undefined;
}
