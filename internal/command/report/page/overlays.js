// Marks a level's solids and objects.

const overlays = { solids: true, objects: true };
const solidColour = "#ff3d68", oneWayColour = "#ffd23d", objectColour = "#19d3ff";

// markedObjects are those that the overlay shows, and so that the pointer can name.
const markedObjects = (scene) => scene.Layers.flatMap((layer) => overlays.objects && layer.Visible ? layer.Objects : []);

function mark(pen, colour, shape, left, top) {
  const path = outline(shape, 3 * pen.lineWidth, left, top);
  pen.strokeStyle = colour;
  pen.fillStyle = colour + "30";
  if (shape.Shape !== "polyline" && shape.Shape !== "tile") pen.fill(path);
  pen.stroke(path);
}

function drawOverlays(pen, scene, seen) {
  const margin = 512; // for shapes that reach beyond their cells
  for (const layer of overlays.solids ? scene.Layers : []) {
    eachCell(scene, layer, (kind, x, y) => {
      if (x < seen.x - margin || y < seen.y - margin || x > seen.x + seen.width + margin || y > seen.y + seen.height + margin) return;
      if (layer.ShowsSolids && kind in scene.SolidKinds) {
        pen.fillStyle = (scene.SolidKinds[kind] ? solidColour : oneWayColour) + "70";
        pen.beginPath();
        for (const { X, Y } of (layer.OwnGrid ?? scene).Lattice.Outline) pen.lineTo(x + X, y + Y);
        pen.fill();
      }
      scene.KindShapes[kind]?.forEach((shape) => mark(pen, solidColour, shape, x, y));
    });
    for (const shape of layer.Shapes) mark(pen, solidColour, shape);
  }
  for (const object of markedObjects(scene)) mark(pen, objectColour, object);
}

// highlight makes one object stand out, and names it.
function highlight(pen, object) {
  const pixel = pen.lineWidth, path = outline(object, 6 * pixel), box = boxOf(object);
  for (const [colour, width] of [["#000", 6], ["#fff", 3]]) {
    Object.assign(pen, { strokeStyle: colour, lineWidth: width * pixel, lineJoin: "round" }).stroke(path);
  }
  pen.translate(box.x + box.width / 2, box.y);
  pen.scale(pixel, pixel);
  Object.assign(pen, { font: "600 14px system-ui, sans-serif", textAlign: "center", fillStyle: "#fff", strokeStyle: "#000", lineWidth: 4 });
  pen.strokeText(labelOf(object), 0, -14);
  pen.fillText(labelOf(object), 0, -14);
}
