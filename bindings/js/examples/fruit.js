// Two equal fruits that touch become one of the next size, which pushes its neighbours aside as it swells.

import { Clock, World, init, walls } from "carom-physics";
import { canvas, disc, element, line, look, pen, pointer, say, shine } from "./page.js";

/** A fruit's tag is its place in these. Two of the largest vanish. */
const RADII = [1.3, 1.8, 2.5, 3.1, 3.9, 4.8, 5.8, 7, 8.4];
const COLORS = ["#e8384f", "#a86bff", "#ffb02e", "#ff7a33", "#8fd14f", "#ffe14d", "#ff9bb3", "#5ad1c8", "#2fa85c"];
const [WIDTH, BRIM, DROP_HEIGHT] = [36, 44, 50];
const JAR = [
  { x: 0, y: BRIM },
  { x: 0, y: 0 },
  { x: WIDTH, y: 0 },
  { x: WIDTH, y: BRIM },
];
/** Ticks between drops, and for which a fruit may stand above the brim. */
const [RELOAD, PATIENCE] = [28, 150];

await init();
const clock = new Clock(60);
let game = newGame();
let aim = WIDTH / 2;

function newGame() {
  const world = new World({ gravity: clock.acceleration([0, -110]) });
  world.addSolid(
    walls([
      [0, 500],
      [0, 0],
      [WIDTH, 0],
      [WIDTH, 500],
    ]),
  );
  /** @type {{ x: number, y: number, size: number, tick: number }[]} */
  const pops = [];
  return { world, pops, score: 0, next: 0, readyAt: 0, overflow: 0 };
}

/** @param {import("carom-physics").VecLike} at @param {number} size */
function fruit(at, size) {
  return { at, radius: RADII[size], mass: RADII[size] ** 2, bounce: 0.15, friction: 0.3, tag: size };
}

function dropPoint() {
  const room = RADII[game.next] + 0.01;
  return { x: Math.min(Math.max(aim, room), WIDTH - room), y: DROP_HEIGHT };
}

const isOver = () => game.overflow >= PATIENCE;
const isReady = () => game.world.tick >= game.readyAt && !isOver();

function drop() {
  if (!isReady()) return;
  // A hair off centre, or fruits dropped from one place would balance in a perfect tower.
  game.world.squeezeIn(
    { ...fruit(dropPoint(), game.next), velocity: [(Math.random() - 0.5) / 200, 0] },
    RADII[game.next],
  );
  game.next = Math.floor(Math.random() * 4);
  game.readyAt = game.world.tick + RELOAD;
}

/** Called at the very instant at which two things meet. @param {import("carom-physics").WorldEvent} event */
function merge(event) {
  if (event.type !== "hit" && event.type !== "touch") return;
  const { ball, other } = event;
  if (other.kind !== "ball" || other.tag !== ball.tag) return;
  const [a, b, size] = [ball.state(), other.state(), ball.tag + 1];
  const at = { x: (a.at.x + b.at.x) / 2, y: (a.at.y + b.at.y) / 2 };
  ball.remove();
  other.remove();
  if (size < RADII.length) game.world.squeezeIn(fruit(at, size), RADII[size] / 12);
  game.score += (size * (size + 1)) / 2;
  game.pops.push({ ...at, size: ball.tag, tick: game.world.tick });
}

function tick() {
  game.world.step(merge);
  const isSpilling = game.world.balls.some(
    ({ at, radius, velocity }) => at.y + radius > BRIM && Math.abs(velocity.y) < 0.1,
  );
  game.overflow = isSpilling ? game.overflow + 1 : Math.max(game.overflow - 4, 0);
  game.pops = game.pops.filter((pop) => game.world.tick - pop.tick < 20);
}

/** @param {number} size @param {ArrayLike<number>} place The x, y, radius and angle. */
function drawFruit(size, place) {
  const [x, y, radius, angle] = Array.from(place);
  disc(x, y, radius, COLORS[size]);
  shine(x, y, radius);
  pen.save();
  pen.translate(x, y);
  pen.rotate(angle);
  pen.scale(radius, radius);
  for (const side of [-0.3, 0.3]) disc(side, 0.1, 0.09, "#221");
  line(
    [
      { x: -0.16, y: -0.16 },
      { x: -0.06, y: -0.25 },
      { x: 0.06, y: -0.25 },
      { x: 0.16, y: -0.16 },
    ],
    0.07,
    "#221",
  );
  line(
    [
      { x: 0, y: 0.72 },
      { x: 0.18, y: 0.86 },
    ],
    0.17,
    "#1f6b38",
  );
  pen.restore();
}

function draw() {
  const { world, next, overflow } = game;
  look(WIDTH / 2, 26.5, WIDTH + 3, 56);
  pen.fillStyle = "#141a38";
  pen.fillRect(0, 0, WIDTH, BRIM);
  line(JAR, 0.5, "#8d9ac8");
  line([JAR[0], JAR[3]], 0.2, overflow > 20 ? "#ff4d5e" : "#8d9ac866", [0.6, 0.9]);
  if (isReady()) {
    const from = dropPoint();
    const landing = world.sweepDisc(from, [from.x, -1], RADII[next]);
    if (landing) line([from, landing.point], 0.15, "#fff5", [0.2, 0.8]);
    drawFruit(next, [from.x, from.y, RADII[next], 0]);
  }
  const places = world.positions(isOver() ? 1 : clock.share);
  world.balls.forEach((ball, n) => drawFruit(ball.tag, places.subarray(4 * n, 4 * n + 4)));
  for (const { x, y, size, tick } of isOver() ? [] : game.pops) {
    const age = (world.tick - tick) / 20;
    pen.globalAlpha = 0.5 * (1 - age);
    disc(x, y, RADII[size] * (1.2 + age), COLORS[size]);
  }
  say("score", `Score ${game.score}`);
  say(
    "advice",
    isOver()
      ? "The jar is full. Game over."
      : "Click, tap or press Space to drop. Equal fruits merge. Stay below the line.",
  );
}

canvas.onpointermove = canvas.onpointerdown = (event) => void (aim = pointer(event).x);
canvas.onpointerup = drop;
onkeydown = ({ key }) => {
  aim = dropPoint().x + (key === "ArrowRight" ? 1 : key === "ArrowLeft" ? -1 : 0);
  if (key === " " && document.activeElement === document.body) drop();
};
element("again").onclick = () => {
  game.world.free();
  game = newGame();
  element("again").blur();
};
requestAnimationFrame(function frame(now) {
  for (let due = clock.due(now); due > 0 && !isOver(); due--) tick();
  draw();
  requestAnimationFrame(frame);
});
