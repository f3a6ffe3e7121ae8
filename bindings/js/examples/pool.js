// Clear the table in few shots. The link holds only the shots, and every browser replays them to the same bits.

import { Clock, World, init, peg, polar, polygon, trace } from "carom-physics";
import { canvas, disc, element, line, look, pen, pointer, say, shine } from "./page.js";

/** In centimetres, from the middle of the table. */
const [RADIUS, END, SIDE] = [2.85, 112, 56];
const COLORS = ["#f6f1e4", "#f5c518", "#1f57d6", "#dc2f2f", "#7338b0", "#f57c1f", "#148a52", "#8c2433", "#16161c"];
/** A shot is two whole numbers: its aim, in this many parts of a turn, and its power, up to 100. */
const TURN = 36_000;
/** @typedef {[aim: number, power: number]} Shot */

await init();
const clock = new Clock(60);
const world = new World({ cloth: { slide: clock.acceleration(196), roll: clock.acceleration(16) } });
for (const [x, y] of [
  [1, 1],
  [1, -1],
  [-1, 1],
  [-1, -1],
]) {
  const cushion = (/** @type {number[][]} */ ...points) =>
    world.addSolid(polygon(points.map(([a, b]) => [a * x, b * y])), { bounce: 0.8, friction: 0.2 });
  cushion([6.5, SIDE], [END - 8.8, SIDE], [END - 3.8, SIDE + 5], [5.2, SIDE + 5]);
  world.addSolid(peg([x * (END + 2.5), y * (SIDE + 2.5)], 4.2), { role: "sensor" });
  if (x === y) world.addSolid(peg([0, y * (SIDE + 6.5)], 3.7), { role: "sensor" });
  if (x === y) cushion([END, SIDE - 8.8], [END + 5, SIDE - 3.8], [END + 5, 3.8 - SIDE], [END, 8.8 - SIDE]);
}
const ivory = { radius: RADIUS, inertia: 0.4, bounce: 0.95, friction: 0.05 };
for (const [row, tags] of [[1], [9, 2], [3, 8, 10], [11, 4, 12, 5], [6, 13, 7, 14, 15]].entries()) {
  tags.forEach((tag, n) => world.addBall({ ...ivory, tag, at: [END / 2 + row * 4.94, (2 * n - row) * 2.851] }));
}
const spot = () => world.squeezeIn({ ...ivory, at: [-END / 2, 0] }, RADIUS);
spot();
const racked = world.clone();

/** @type {{ played: Shot[], waiting: Shot[], pause: number, drag?: import("carom-physics").Vec }} */
let game = { played: [], waiting: [], pause: 0 };
const white = () => world.balls.find((ball) => ball.tag === 0);
const isStill = () => world.balls.every((ball) => ball.asleep);
const isWon = () => world.balls.every((ball) => ball.tag === 0);
const canShoot = () => isStill() && !isWon() && game.waiting.length === 0;
/** `polar`, unlike `Math.cos`, is the same everywhere. @param {Shot} shot */
const velocityOf = ([aim, power]) => polar((aim / TURN) * 2 * Math.PI, 0.3 + power * 0.03 + (power * power) / 1000);

function start() {
  const shots = [...location.hash.matchAll(/(\d{1,5})x(\d{1,3})/g)];
  world.load(racked);
  game = { played: [], waiting: shots.map(([, aim, power]) => [+aim, Math.min(+power, 100)]), pause: 0 };
  share();
}

function share() {
  const shots = [...game.played, ...game.waiting].map((shot) => shot.join("x"));
  element("replay").setAttribute("href", `#${shots.join("-")}`);
}

/** @param {Shot} shot */
function shoot(shot) {
  white()?.set({ velocity: velocityOf(shot) });
  game.played.push(shot);
  share();
}

function tick() {
  // The world stands while the player thinks, so how long that takes cannot matter.
  if (!isStill()) {
    world.step((event) => event.type === "enter" && event.ball.remove());
  } else if (!white()) {
    spot();
  } else if (game.waiting.length > 0 && ++game.pause % 40 === 0) {
    shoot(/** @type {Shot} */ (game.waiting.shift()));
  }
}

/** The shot that the player is lining up. @returns {Shot | undefined} */
function drawnShot() {
  const from = white()?.at;
  if (!game.drag || !from || !canShoot()) return;
  const [x, y] = [game.drag.x - from.x, game.drag.y - from.y];
  const aim = Math.round((Math.atan2(y, x) / (2 * Math.PI) + 1) * TURN) % TURN;
  const power = Math.min(Math.round(Math.hypot(x, y) - 2 * RADIUS), 100);
  return power > 0 ? [aim, power] : undefined;
}

function drawTable() {
  pen.beginPath();
  pen.roundRect(-END - 13, -SIDE - 14, 2 * END + 26, 2 * SIDE + 28, 9);
  Object.assign(pen, { fillStyle: "#5a3420" }).fill();
  Object.assign(pen, { fillStyle: "#17754b" }).fillRect(-END - 5, -SIDE - 5, 2 * END + 10, 2 * SIDE + 10);
  const solids = world.debugDraw().filter(({ body }) => body.kind === "solid");
  for (const figure of solids.sort((a, b) => Number(a.look === "zone") - Number(b.look === "zone"))) {
    pen.beginPath();
    // A ball meets a pocket's sensor as its centre passes the edge of the hole.
    trace(pen, figure.type === "disc" ? { ...figure, radius: figure.radius + RADIUS } : figure);
    Object.assign(pen, { fillStyle: figure.look === "zone" ? "#07080d" : "#0f5c39" }).fill();
  }
}

function draw() {
  look(0, 0, 2 * END + 28, 2 * SIDE + 30);
  drawTable();
  const [shot, cue] = [drawnShot(), white()];
  if (shot && cue) {
    const isOnTable = (/** @type {import("carom-physics").Waypoint} */ { at }) =>
      Math.abs(at.x) < END + 5 && Math.abs(at.y) < SIDE + 5;
    const path = cue.preview(velocityOf(shot), { ticks: 240, hits: 2 }).filter(isOnTable);
    line(
      path.map((point) => point.at),
      0.4,
      "#fffa",
      [0.3, 1.6],
    );
    for (const { at } of path.filter((point) => point.hit)) disc(at.x, at.y, RADIUS, "#fff4");
    const behind = (/** @type {number} */ far) => polar((shot[0] / TURN) * 2 * Math.PI, -far - shot[1] / 6);
    line(
      [5, 90].map(behind).map(({ x, y }) => ({ x: cue.at.x + x, y: cue.at.y + y })),
      1.5,
      "#e2bd82",
    );
  }
  const places = world.positions(isStill() ? 1 : clock.share);
  for (const [n, { tag }] of world.balls.entries()) {
    const [x, y, radius, angle] = places.subarray(4 * n);
    disc(x + 0.5, y - 0.6, radius, "#0004");
    disc(x, y, radius, COLORS[tag > 8 ? 0 : tag]);
    pen.beginPath();
    for (const half of [0, Math.PI]) pen.arc(x, y, radius, angle + half - 0.6, angle + half + 0.6);
    Object.assign(pen, { fillStyle: COLORS[tag > 8 ? tag - 8 : tag] }).fill();
    shine(x, y, radius);
  }
  say("score", `Shots ${game.played.length}`);
  const advice = isWon() ? "Cleared!" : "Press to aim, and let go. Further is harder.";
  say("advice", game.waiting.length > 0 ? "Replaying…" : isStill() ? `${advice} Hash ${world.hash()}` : "");
}

canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  game.drag = pointer(event);
};
canvas.onpointermove = (event) => void (game.drag &&= pointer(event));
canvas.onpointerup = canvas.onpointercancel = (event) => {
  const shot = drawnShot();
  if (shot && event.type === "pointerup") shoot(shot);
  game.drag = undefined;
};
element("again").onclick = () => {
  history.replaceState(null, "", location.pathname);
  start();
};
onhashchange = start;
start();
requestAnimationFrame(function frame(now) {
  for (let due = clock.due(now); due > 0; due--) tick();
  draw();
  requestAnimationFrame(frame);
});
