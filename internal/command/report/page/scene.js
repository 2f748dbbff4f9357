// Where a level's cells and shapes lie. scene.go says what a scene holds.

async function loadScene(card) {
  const scene = await unpack(card.dataset.scene);
  await decode(scene.Images);
  for (const layer of scene.Layers) for (const object of layer.Objects) object.layer = layer;
  return scene;
}

// cornerOf gives a cell's corner and its parity: see bundle.Lattice.
function cornerOf({ Across, Down, Parity, Starts }, column, row) {
  const parity = (column * Parity.X + row * Parity.Y) & 1;
  return { x: (column * Across.X + row * Down.X + Starts[parity].X) / 2, y: (column * Across.Y + row * Down.Y + Starts[parity].Y) / 2, parity };
}

// eachCell visits a layer's tiles back to front, with their corners.
function eachCell(scene, layer, visit) {
  if (!layer.Cells.length) return;
  const { X, Y } = scene.Step;
  const grid = layer.OwnGrid ?? scene;
  grid.cells ??= layer.Cells
    .map((_, i) => ({ i, column: i % grid.Columns, row: Math.floor(i / grid.Columns) }))
    .map((cell) => Object.assign(cell, cornerOf(grid.Lattice, cell.column, cell.row)))
    .sort((a, b) => (a.row - b.row) * Y || (a.column - b.column) * X || a.y - b.y || a.x - b.x);
  for (const { i, x, y, parity } of grid.cells) {
    if (layer.Cells[i] >= 0) visit(layer.Cells[i], layer.Offset.X + x + layer.Nudge[parity].X / 2, layer.Offset.Y + y + layer.Nudge[parity].Y / 2);
  }
}

// cellAt gives the column and row of the cell whose outline holds a point.
function cellAt({ Lattice }, x, y) {
  const { Across, Down, Starts, Outline } = Lattice;
  const area = Across.X * Down.Y - Across.Y * Down.X, u = 2 * x - Starts[0].X, v = 2 * y - Starts[0].Y;
  const near = [Math.floor((u * Down.Y - v * Down.X) / area), Math.floor((v * Across.X - u * Across.Y) / area)];
  const hasPoint = (cell) => {
    const corner = cornerOf(Lattice, ...cell);
    return Outline.every((a, i) => {
      const b = Outline[(i + 1) % Outline.length];
      return (b.X - a.X) * (y - corner.y - a.Y) >= (b.Y - a.Y) * (x - corner.x - a.X);
    });
  };
  return [0, -1, 1].flatMap((dy) => [0, -1, 1].map((dx) => [near[0] + dx, near[1] + dy])).find(hasPoint) ?? near;
}

const placing = (shape, left = 0, top = 0) => new DOMMatrix().translate(left + shape.X, top + shape.Y).rotate(shape.Rotation);

// outline is a shape's path in world pixels. A point is a dot of the given radius.
function outline(shape, radius, left, top) {
  const own = new Path2D(), { Width, Height } = shape;
  if (shape.Points) {
    for (const { X, Y } of shape.Points) own.lineTo(X, Y);
    if (shape.Shape === "polygon") own.closePath();
  } else if (Width === 0 && Height === 0) {
    own.arc(0, 0, radius, 0, 2 * Math.PI);
  } else if (shape.Shape === "ellipse") {
    own.ellipse(Width / 2, Height / 2, Math.abs(Width / 2), Math.abs(Height / 2), 0, 0, 2 * Math.PI);
  } else {
    own.roundRect(0, 0, Width, Height, shape.Shape === "capsule" ? Math.abs(Math.min(Width, Height)) / 2 : 0);
  }
  const path = new Path2D();
  path.addPath(own, placing(shape, left, top));
  return path;
}

// around is the box around some points.
function around(points) {
  const [x, y, right, bottom] = [Math.min, Math.max].flatMap((pick) => ["x", "y"].map((axis) => points.reduce((best, p) => pick(best, p[axis]), points[0][axis])));
  return { x, y, width: right - x, height: bottom - y };
}

// boxOf is the box around a shape, in world pixels.
function boxOf(shape) {
  const corners = shape.Points ?? [0, shape.Width].flatMap((X) => [0, shape.Height].map((Y) => ({ X, Y }))), matrix = placing(shape);
  return around(corners.map(({ X, Y }) => matrix.transformPoint({ x: X, y: Y })));
}
