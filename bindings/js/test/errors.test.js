import assert from "node:assert/strict";
import { test } from "node:test";
import { CaromError, World, flipper, group, init, peg, polygon, wall } from "carom-physics";

/** What the types would refuse. @type {(value: unknown) => never} */
const wrong = (value) => /** @type {never} */ (value);

test("nothing works before init, and a failed init can be tried again", async () => {
  assert.throws(() => new World(), { code: "init", message: /await init\(\)/ });
  await assert.rejects(init(new Uint8Array(9)), { code: "init", message: /cannot load carom.wasm/ });
  await Promise.all([init(), init()]);
  assert.equal(new World().tick, 0);
});

test("each bad argument names its cause, and leaves the world as it was", () => {
  const world = new World({ gravity: [0, -0.01] });
  const [ball, gone] = [0, 9].map((x) => world.addBall({ at: [x, 0], radius: 1 }));
  const floor = world.addSolid(wall([-9, -2], [9, -2]));
  gone.remove();
  const [before, stranger, at] = [world.clone(), world.clone().balls[0], { x: 5, y: 5 }];
  /** @type {[() => unknown, string, RegExp][]} */
  const cases = [
    [() => world.addBall({ at: [NaN, 0], radius: 1 }), "argument", /ball.at\[0\] must be a finite number.*not NaN/],
    [() => world.addBall({ at, radius: wrong("1") }), "argument", /ball.radius .* not "1"/],
    [() => world.addBall(wrong({ at })), "argument", /ball.radius .* not undefined/],
    [() => world.addBall(wrong({ at, radius: 1, restitution: 1 })), "argument", /no "restitution"; it has .*bounce/],
    [() => world.addBall(wrong(null)), "argument", /ball must be an object, not null/],
    [() => world.addBall({ at, radius: -1 }), "argument", /radius must be from 0 to 32,000/],
    [() => world.addBall({ at, radius: 1, tag: 0.5 }), "argument", /tag must be a whole number/],
    [() => world.addBall({ at: [1, 0], radius: 1 }), "overlap", /overlap a ball/],
    [() => world.squeezeIn({ at, radius: 1 }, 0), "argument", /growth must be above 0/],
    [() => world.addSolid(polygon([at, at, at])), "argument", /shape has no size/],
    [() => world.addSolid(group([group([peg(at, 1)])])), "argument", /a group cannot hold/],
    [() => world.addSolid(flipper([-1e15, 1e15], [1e15, 0], 1e15, -1e15)), "argument", /must be/],
    [() => world.addSolid(wrong({ type: "circle" })), "argument", /shape.type must be "wall" or/],
    [() => (ball.velocity = [Infinity, 0]), "argument", /velocity\[0\].*Infinity/],
    [() => (ball.velocity = [1e15, 0]), "argument", /at most 4,000/],
    [() => (ball.radius = wrong(undefined)), "argument", /ball.radius/],
    [() => (ball.radius = 3), "overlap", /overlap a solid/],
    [() => ball.set({ tag: 1 }), "argument", /cannot change its tag/],
    [() => ball.applyImpulse([1e15, 0], [0, 1]), "argument", /impulse must be/],
    [() => ball.preview(at, { ticks: 1e9 }), "argument", /ticks must be a whole number from 1 to 100000/],
    [() => (floor.velocity = at), "argument", /fixed solid/],
    [() => (floor.turn = 1), "argument", /without a pivot/],
    [() => gone.at, "removed", /not in this world/],
    [() => gone.remove(), "removed", /not in this world/],
    [() => world.castRay(at, [0, 0], { except: stranger }), "argument", /a body of this world/],
    [() => world.overlapping(peg(at, 1), 2 ** 32), "argument", /mask must be a whole number of 32 bits/],
    [() => world.positions(NaN), "argument", /share must be a number from 0 to 1/],
    [() => world.step(wrong(1 / 60)), "argument", /a function or nothing/],
    [() => (world.gravity = wrong(-9.8)), "argument", /gravity must be \{ x, y \} or \[x, y\]/],
    [() => world.load(world.snapshot().subarray(1)), "snapshot", /damaged/],
    [() => World.restore(wrong("bytes")), "argument", /Uint8Array/],
    [() => World.fromScene(wrong(undefined)), "argument", /a string/],
    [() => new World({ rules: 1 }).addBall({ at, radius: 1, spin: 1 }), "argument", /spin needs rules 2/],
  ];
  for (const [call, code, message] of cases) {
    assert.throws(call, { name: "CaromError", code, message });
    assert.deepEqual(world.snapshot(), before.snapshot(), String(call));
  }
  assert.throws(
    () => world.addBall({ at: [1, 0], radius: 1 }),
    (error) => error instanceof CaromError && error.other === ball,
  );
  assert.throws(() => Object.assign(ball.at, { x: 1 }), TypeError);
  for (const it of [world, before]) it.step();
  assert.equal(world.hash(), before.hash());
});

test("after an answer throws, the next step is the rest of the tick", () => {
  const world = new World();
  world.addSolid(wall([5, -5], [5, 5]));
  world.addBall({ at: [0, 0], radius: 1, velocity: [8, 0] });
  const twin = world.clone();
  assert.throws(() => world.step(() => void world.step()), { code: "midTick" });
  assert.throws(() => world.snapshot(), { code: "midTick" });
  for (const it of [world, twin]) it.step();
  assert.deepEqual([world.tick, world.hash()], [1, twin.hash()]);
});

test("a freed world says so, and others go on", () => {
  const world = new World();
  const [ball, copy] = [world.addBall({ at: [0, 0], radius: 1 }), world.clone()];
  assert.equal(world.balls.length, 1);
  world.free();
  world.free();
  for (const call of [
    () => world.step(),
    () => world.balls,
    () => world.clone(),
    () => ball.at,
    () => copy.load(world),
  ]) {
    assert.throws(call, { code: "freed", message: "the world has been freed" });
  }
  assert.deepEqual([ball.exists, copy.step(), copy.tick], [false, [], 1]);
});
