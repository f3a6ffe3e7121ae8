import assert from "node:assert/strict";
import { test } from "node:test";
import * as carom from "carom-physics";

const { Clock, World, arc, capsule, flipper, group, peg, polygon, rectangle, wall } = carom;
await carom.init();

/** @param {carom.World} world @param {number} ticks */
const run = (world, ticks) => Array.from({ length: ticks }, () => world.step()).flat();

/** A ball that meets a wall half way through its first tick. */
function shot() {
  const world = new World();
  const solid = world.addSolid(wall([5, -50], [5, 50]), { tag: 7 });
  return { world, solid, ball: world.addBall({ at: [0, 0], radius: 1, velocity: [8, 0], mass: 3 }) };
}

test("a hit says all about itself", () => {
  const { world, solid, ball } = shot();
  const [hit, ...others] = world.step();
  assert.ok(hit.type === "hit" && hit.ball === ball && hit.other === solid && others.length === 0);
  const { time, at, point, normal, speed, impulse, resting } = hit;
  assert.deepEqual([time, at.x, point.x, normal.x, speed, impulse, resting], [0.5, 4, 5, -1, 8, 48, false]);
});

test("every field of a world, a ball and a solid reads back as it was given", () => {
  const [layers, at] = [
    { member: 5, mask: 2 ** 32 - 2 },
    { x: 100, y: -2.5 },
  ];
  /** @type {carom.Settings} */
  const settings = {
    gravity: { x: 1, y: -2 },
    ballsCollide: false,
    hitLimit: 9,
    rules: 2,
    sleep: false,
    cloth: { slide: 3, roll: 4 },
  };
  const world = new World(settings);
  assert.deepEqual(world.settings, settings);
  const material = { bounce: 0.25, friction: 0.75, layers, tag: Number.MAX_SAFE_INTEGER };
  const motion = { velocity: { x: 1, y: 2 }, roll: { x: 3, y: 4 }, spin: 0.125, angle: 0, drag: 0.5, speedLimit: 9 };
  const ball = { ...material, ...motion, at, radius: 2, mass: 6, inertia: 7, growth: { to: 3, by: 1 }, asleep: false };
  assert.deepEqual(world.addBall(ball).state(), ball);
  const pivot = { at: { x: 0, y: 1 }, angle: 10, turn: 2, stops: /** @type {const} */ ([-5, 30]) };
  const solid = { ...material, pivot, velocity: { x: 5, y: 6 }, kick: 1.5, belt: -2, push: { x: 0, y: 0 } };
  const [a, b, c] = [
    { x: 0, y: 0 },
    { x: 4, y: 1 },
    { x: 1, y: 3 },
  ];
  const belt = world.addSolid(wall(a, b), { ...solid, role: "oneWay" });
  assert.deepEqual(belt.state(), { ...solid, role: "oneWay", shape: wall(a, b) });
  for (const shape of [
    rectangle(a, b),
    peg(a, 2),
    polygon([a, b, c]),
    capsule(a, b, 1),
    arc(a, 3, 10, 80),
    group([peg(a, 1), wall(b, c)]),
  ]) {
    assert.deepEqual(world.addSolid(shape).shape, shape);
  }
  assert.deepEqual(world.addSolid(peg(a, 1), { role: "field", push: b }).push, b);
});

test("a number goes to the nearest 2^-46, and a change leaves other fields exact", () => {
  const step = 2 ** -46;
  const { at } = new World().addBall({ at: [2.5 * step, -1.4 * step], radius: 1 });
  assert.deepEqual(at, { x: 3 * step, y: -step });
  const world = World.fromScene("format = 1\nball = [{ at = [20000.1, 0], radius = 1 }]");
  const [hash, [ball]] = [world.hash(), world.balls];
  ball.bounce = 0.5;
  ball.set({ bounce: 1, mass: undefined });
  assert.equal(world.hash(), hash);
});

test("an answer acts at the instant of its event, and pulling does the same", () => {
  const [answered, pulled] = [shot(), shot()];
  answered.world.step((event) => {
    assert.deepEqual([event.type, answered.world.timeInTick, answered.ball.at.x], ["hit", 0.5, 4]);
    answered.world.letPass();
    answered.solid.remove();
  });
  while (pulled.world.nextEvent()) {
    pulled.world.letPass();
    pulled.solid.remove();
  }
  assert.deepEqual([answered.ball.at.x, answered.solid.exists, answered.solid.tag], [8, false, 7]);
  assert.equal(pulled.world.hash(), answered.world.hash());
});

test("a falling ball makes each kind of event, and ends with a contact", () => {
  const world = new World({ gravity: [0, -0.125] });
  const floor = world.addSolid(wall([-9, 0], [9, 0]));
  world.addSolid(peg([0, 5], 1), { role: "sensor" });
  const ball = world.addBall({ at: [0, 9], radius: 1, bounce: 0 });
  const types = (/** @type {number} */ ticks) => [...new Set(run(world, ticks).map((event) => event.type))];
  assert.deepEqual(types(90), ["enter", "leave", "hit", "touch", "sleep"]);
  const [{ other, normal, impulse }] = ball.contacts();
  assert.ok(other === floor && normal.y === 1 && Math.abs(impulse - 0.125) < 1e-3);
  assert.deepEqual(
    world.debugDraw().map((figure) => figure.look),
    ["solid", "zone", "ball", "spoke", "contact"],
  );
  ball.applyImpulse([0, 0.5]);
  assert.deepEqual(types(3).sort(), ["part", "wake"]);
  ball.set({ at: [31_999, 9], velocity: [5, 0] });
  assert.deepEqual(world.step(), [{ type: "held", body: ball, cause: "worldEdge" }]);
});

test("a flipper turns to its stop, and strikes", () => {
  const world = new World();
  const arm = world.addSolid(flipper([0, 0], [6, 0], 1, 0.5), { pivot: { at: [0, 0], stops: [0, 30] } });
  const ball = world.addBall({ at: [5, 2], radius: 1 });
  arm.turn = 20;
  run(world, 3);
  assert.deepEqual([arm.pivot?.angle, arm.turn, arm.outlines().map((it) => it.type)], [30, 20, ["polygon"]]);
  assert.ok(ball.velocity.y > 1);
});

test("positions between ticks go by way of a bounce, but not of a jump", () => {
  const { world, ball } = shot();
  world.positions(0);
  world.step();
  assert.deepEqual(
    [0, 0.25, 0.5, 1].map((share) => [...world.positions(share)]),
    [0, 2, 4, 0].map((x) => [x, 0, 1, 0]),
  );
  ball.at = [-9, 0];
  assert.equal(ball.place(0.5).at.x, -9);
});

test("casts, overlaps and previews", () => {
  const { world, solid, ball } = shot();
  assert.deepEqual(world.castRay([-5, 0], [15, 0], { except: ball }), {
    body: solid,
    point: { x: 5, y: 0 },
    normal: { x: -1, y: 0 },
    fraction: 0.5,
  });
  assert.equal(world.sweepDisc([-8, 0], [8, 0], 2)?.point.x, -3);
  assert.equal(world.castRay([-5, 0], [15, 0], { mask: 0 }), null);
  assert.ok(world.overlapping(peg([0, 0], 0))[0] === ball);
  const path = ball.preview([2, 2], { hits: 1 });
  assert.deepEqual([path.at(-1)?.at, path.at(-1)?.hit?.other === solid, world.tick], [{ x: 4, y: 4 }, true, 0]);
  assert.equal(ball.preview([-1, 0], { ticks: 5 }).length, 6);
});

test("a rollback brings back the very object, even if its place was reused", () => {
  const { world, ball } = shot();
  for (const saved of [world.clone(), world.snapshot()]) {
    ball.remove();
    const heir = world.addBall({ at: [0, 9], radius: 1 });
    assert.ok(world.balls[0] === heir);
    world.load(saved);
    assert.ok(world.balls[0] === ball && world.body(ball.id) === ball && ball.exists && !heir.exists);
  }
  const start = world.clone();
  assert.equal(world.step(() => world.load(start)).length, 1);
  assert.deepEqual([world.tick, world.hash()], [0, start.hash()]);
});

test("a clock counts ticks, forgets a long pause and converts seconds", () => {
  const clock = new Clock(50);
  assert.deepEqual(
    [1000, 1050, 1055, 9000].map((now) => [clock.due(now), clock.share]),
    [
      [0, 0],
      [2, 0.5],
      [0, 0.75],
      [13, 0.25],
    ],
  );
  assert.deepEqual([clock.perTick([100, 0]), clock.perSecond(2), clock.acceleration(2500)], [{ x: 2, y: 0 }, 100, 1]);
  assert.ok(Math.abs((1 - clock.drag(0.75)) ** 50 - 0.25) < 1e-9);
  assert.ok(Math.abs(carom.angleOf(carom.polar(2, 5)) - 2) < 1e-12);
});
