// Holds the package to the Rust engine. `CAROM` is the path of the `carom` binary.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync, readdirSync } from "node:fs";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { World, init, peg } from "carom-physics";

await init();
const crates = fileURLToPath(new URL("../../../crates/", import.meta.url));
const [TICKS, EVERY] = [120, 20];

test("every scene gives the hashes of `carom sim`, and so does a copy that is restored on the way", () => {
  const folder = `${crates}carom-corpus/scenes/`;
  const names = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((name) => name.endsWith(".toml"));
  assert.ok(names.length > 100);
  for (const name of names) {
    const args = ["sim", folder + name, "--json", `--ticks=${TICKS}`, `--every=${EVERY}`];
    const lines = execFileSync(process.env.CAROM ?? "carom", args, { encoding: "utf8", maxBuffer: 1 << 28 });
    const frames = lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
    assert.equal(frames.at(-1).tick, TICKS);
    let world = World.fromScene(readFileSync(folder + name, "utf8"));
    for (const { tick, hash, balls } of frames) {
      while (world.tick < tick) world.step();
      assert.equal(world.hash(), hash, `${name} at tick ${tick}`);
      assert.deepEqual([...world.positions().subarray(0, 2)], balls[0]?.at ?? [], name);
      if (tick === 2 * EVERY) world = World.restore(world.snapshot());
    }
    world.free();
  }
});

test("Rust's snapshots open, and are written back byte for byte", () => {
  const engine = "carom-physics/tests/engine";
  for (const name of [
    `${engine}/sample-v1.snapshot`,
    `${engine}/sample-v2.snapshot`,
    "carom-scene/tests/sample-v1.run",
  ]) {
    const bytes = readFileSync(crates + name);
    assert.deepEqual(Buffer.from(World.restore(bytes).snapshot()), bytes, name);
  }
});

test("the same calls give the snapshot and the ids that Rust stores", () => {
  const [snapshot, , [[ballId]], [[solidId]]] = JSON.parse(
    readFileSync(`${crates}carom-physics/tests/stored.json`, "utf8"),
  );
  const world = new World({ rules: 1 });
  const ids = [
    world.addSolid(peg([5, 0], 1), { tag: 9 }).id,
    world.addBall({ at: [0, 0], radius: 1, velocity: [4, 0] }).id,
  ];
  assert.deepEqual([Buffer.from(world.snapshot()).toString("hex"), ...ids], [snapshot, solidId, ballId]);
});

test("a scene's bodies have their names, and its changes outlive a snapshot", () => {
  const text = `\ufeffformat = 1\r\nrules = 2\r\npeg = [{ at = [0, 0], radius = 1 }]
    change = [{ tick = 2, body = "peg 1", velocity = [1, 0] }]`;
  const world = World.fromScene(text);
  const mover = world.body("peg 1");
  assert.deepEqual([mover?.name, world.body("peg 2")], ["peg 1", undefined]);
  const copy = World.restore(world.snapshot());
  for (let tick = 0; tick < 5; tick++) copy.step();
  assert.deepEqual(copy.body(mover?.id ?? "")?.place().at, { x: 3, y: 0 });
});

test("a bad scene names its line and cause", () => {
  const wanted = { code: "scene", line: 2, message: /^line 2: unknown key "raduis"/ };
  assert.throws(() => World.fromScene("format = 1\nball = [{ at = [0, 0], raduis = 1 }]"), wanted);
  assert.throws(() => World.fromScene(`format = 1\nball = ${"[".repeat(100_000)}`), { code: "scene" });
});
