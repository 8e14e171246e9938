// Small drawings, each made in a square from -1 to 1 and stamped at some places of the maze.

/** @typedef {import("./types.js").PaintContext} PaintContext */

/**
 * Draw at each place that is on show.
 * @param {PaintContext} paint
 * @param {number[][]} places
 * @param {number} radius How many pixels the drawing's unit is.
 * @param {(place: number[], index: number) => void} draw
 */
export function stamp({ ctx, camera }, places, radius, draw) {
  const { width, height } = ctx.canvas;
  const reach = 4 * radius;
  places.forEach((place, index) => {
    const [x, y] = [place[0] * camera.zoom + camera.x, place[1] * camera.zoom + camera.y];
    if (x < -reach || y < -reach || x > width + reach || y > height + reach) return;
    ctx.save();
    ctx.setTransform(radius, 0, 0, radius, x, y);
    draw(place, index);
    ctx.restore();
  });
}

/**
 * Fill a shape, with a rim that sets it off from what is behind.
 * @type {(ctx: CanvasRenderingContext2D, shape: Path2D, face: string, rim: string) => void}
 */
export function fillWithRim(ctx, shape, face, rim) {
  Object.assign(ctx, { fillStyle: face, strokeStyle: rim, lineWidth: 0.24, lineJoin: "round" });
  ctx.stroke(shape);
  ctx.fill(shape);
}

const TYPE_PX = 100; // browsers do not set type that is a pixel high, however much it is then enlarged

/**
 * Write a short text, centred on a point, and squeezed to fit the square.
 * @type {(ctx: CanvasRenderingContext2D, text: string, colour: string, size: number, at?: number[]) => void}
 */
export function writeLabel(ctx, text, colour, size, [x, y] = [0, 0]) {
  ctx.save();
  ctx.transform(size / TYPE_PX, 0, 0, size / TYPE_PX, x, y);
  const font = `700 ${TYPE_PX}px system-ui, sans-serif`;
  Object.assign(ctx, { font, fillStyle: colour, textAlign: "center", textBaseline: "alphabetic" });
  const { actualBoundingBoxAscent: above, actualBoundingBoxDescent: below } = ctx.measureText(text);
  ctx.fillText(text, 0, (above - below) / 2, (1.5 * TYPE_PX) / size);
  ctx.restore();
}

/**
 * The SVG path of a circle.
 * @type {(radius: number, x?: number, y?: number) => string}
 */
export const circle = (radius, x = 0, y = 0) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;
