// What both examples need of their page. None of it is physics.

export const canvas = /** @type {HTMLCanvasElement} */ (document.querySelector("canvas"));
export const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));

/** @param {string} id */
export const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} id @param {string} text */
export function say(id, text) {
  if (element(id).textContent !== text) element(id).textContent = text;
}

/**
 * Clears the canvas, and fits a box of the world in it, with y up. A wide box on a tall screen is turned.
 * @param {number} x The middle of the box. @param {number} y @param {number} width @param {number} height
 */
export function look(x, y, width, height) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const isTurned = width > height && canvas.height > canvas.width;
  const [across, down] = isTurned ? [height, width] : [width, height];
  const scale = Math.min(canvas.width / across, canvas.height / down);
  pen.setTransform(scale, 0, 0, -scale, canvas.width / 2, canvas.height / 2);
  pen.rotate(isTurned ? Math.PI / 2 : 0);
  pen.translate(-x, -y);
  pen.lineCap = pen.lineJoin = "round";
}

/** Where a pointer is in the world. @param {PointerEvent} event */
export function pointer({ offsetX, offsetY }) {
  const { x, y } = pen
    .getTransform()
    .inverse()
    .transformPoint({ x: offsetX * devicePixelRatio, y: offsetY * devicePixelRatio });
  return { x, y };
}

/** @param {number} x @param {number} y @param {number} radius @param {string | CanvasGradient} fill */
export function disc(x, y, radius, fill) {
  pen.beginPath();
  pen.arc(x, y, radius, 0, 2 * Math.PI);
  pen.fillStyle = fill;
  pen.fill();
}

/** Light and shade for a sphere. @param {number} x @param {number} y @param {number} radius */
export function shine(x, y, radius) {
  const light = pen.createRadialGradient(x - radius * 0.35, y + radius * 0.4, 0, x, y, radius);
  light.addColorStop(0, "#fff8");
  light.addColorStop(0.4, "#fff0");
  light.addColorStop(1, "#0005");
  disc(x, y, radius, light);
}

/** @param {readonly { x: number, y: number }[]} points @param {number} width @param {string} color @param {number[]} dashes */
export function line(points, width, color, dashes = []) {
  pen.beginPath();
  for (const { x, y } of points) pen.lineTo(x, y);
  pen.setLineDash(dashes);
  Object.assign(pen, { lineWidth: width, strokeStyle: color }).stroke();
}
