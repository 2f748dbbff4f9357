// Sets some text in a font, on its card. art.go says what a font holds.

const leastLineHeight = 12; // text is shrunk to fit its card, but not until it cannot be read

async function setSpecimen(card) {
  const { LineHeight, Glyphs } = await unpack(card.dataset.model), canvas = $("canvas", card);
  await decode(Object.values(Glyphs).flatMap((glyph) => glyph.Blits.map(([image]) => image)));
  const typed = [...$("#specimen").value].map((character) => character.codePointAt(0));
  const codes = typed.length ? typed : Object.keys(Glyphs).map(Number).filter((code) => code > 32);
  const pen = clear(canvas), margin = 10;

  // layOut gives each glyph and its place, in lines that fit the canvas at a scale.
  const layOut = (scale) => {
    let x = 0, y = 0;
    return codes.map((code, i) => {
      const glyph = Glyphs[code] ?? Glyphs[-1] ?? { Blits: [], Advance: 0, Kernings: {} };
      if (x && (x + glyph.Advance) * scale > canvas.width - 2 * margin) [x, y] = [0, y + LineHeight];
      const placed = { glyph, x, y };
      x += glyph.Advance + (glyph.Kernings[codes[i + 1]] ?? 0);
      return placed;
    });
  };
  const fits = (scale) => ((layOut(scale).at(-1)?.y ?? 0) + LineHeight) * scale <= canvas.height - margin;
  let scale = [3, 2, 1].map((n) => Math.round(n * devicePixelRatio)).find(fits) ?? 1;
  while (!fits(scale) && LineHeight * scale > leastLineHeight) scale *= 0.9;
  pen.imageSmoothingEnabled = scale < 1;
  for (const { glyph, x, y } of layOut(scale)) for (const one of glyph.Blits) blit(pen, one, x + margin / scale, y + margin / scale, scale);
  canvas.classList.toggle("dark", isDark(pen));
}

// isDark reports whether next to nothing that a pen has drawn would show on a dark ground.
function isDark(pen) {
  const { data } = pen.getImageData(0, 0, pen.canvas.width, pen.canvas.height);
  let drawn = 0, light = 0;
  for (let i = 0; i < data.length; i += 4) {
    if (!data[i + 3]) continue;
    drawn++;
    if (0.3 * data[i] + 0.6 * data[i + 1] + 0.1 * data[i + 2] > 100) light++;
  }
  return light < drawn / 10;
}
