// Each engine builds a scene with sleep off: in flight at its fastest setting, and in a pile at its defaults.

import rapier from "@dimforge/rapier2d-compat";
import Matter from "matter-js";
import * as planck from "planck";
import * as carom from "../dist/carom.js";
import { PILE, RATE } from "./scenes.js";

/** @import { Point, Scene } from "./scenes.js" */
/** @typedef {{ step: () => void, places: () => { x: number, y: number }[], free?: () => void }} Built */

await Promise.all([carom.init(), rapier.init()]);

/** @param {Scene} scene @returns {[Point, Point][]} */
const sides = ({ room: [w, h] }) => [
  [
    [0, 0],
    [w, 0],
  ],
  [
    [w, 0],
    [w, h],
  ],
  [
    [w, h],
    [0, h],
  ],
  [
    [0, h],
    [0, 0],
  ],
];
/** @param {Scene} scene */
const material = ({ isPile }) => (isPile ? PILE : { gravity: 0, bounce: 1, friction: 0 });
/** @param {Point} point */
const xy = ([x, y], scale = 1) => ({ x: x * scale, y: y * scale });
/** @param {Scene["bricks"][0]} brick @returns {[centre: Point, half: Point]} */
const centred = ({ min: [a, b], max: [c, d] }) => [
  [(a + c) / 2, (b + d) / 2],
  [(c - a) / 2, (d - b) / 2],
];

/** @param {Scene} scene @returns {Built} */
function buildCarom(scene) {
  const [{ gravity, ...surface }, clock, { radius, ballsCollide }] = [material(scene), new carom.Clock(RATE), scene];
  const world = new carom.World({ gravity: clock.acceleration([0, -gravity]), ballsCollide, sleep: false });
  for (const [from, to] of sides(scene)) world.addSolid(carom.wall(from, to), surface);
  for (const { min, max } of scene.bricks) world.addSolid(carom.rectangle(min, max), surface);
  for (const { at, velocity } of scene.balls)
    world.addBall({ ...surface, at, radius, velocity: clock.perTick(velocity) });
  return { step: () => world.step(), places: () => world.balls.map((ball) => ball.at), free: () => world.free() };
}

/** @param {Scene} scene @returns {Built} */
function buildRapier(scene) {
  const { gravity, bounce, friction } = material(scene);
  const [world, { ColliderDesc, RigidBodyDesc }] = [new rapier.World({ x: 0, y: -gravity }), rapier];
  world.timestep = 1 / RATE;
  if (!scene.isPile) world.numSolverIterations = 1;
  /** @param {rapier.ColliderDesc} shape @param {rapier.RigidBody} [body] */
  const add = (shape, body) => world.createCollider(shape.setRestitution(bounce).setFriction(friction), body);
  for (const [from, to] of sides(scene)) add(ColliderDesc.segment(xy(from), xy(to)));
  for (const [centre, half] of scene.bricks.map(centred)) add(ColliderDesc.cuboid(...half).setTranslation(...centre));
  const balls = scene.balls.map(({ at, velocity }) => {
    const wanted = RigidBodyDesc.dynamic()
      .setTranslation(...at)
      .setLinvel(...velocity)
      .setCanSleep(false);
    const body = world.createRigidBody(scene.isPile ? wanted : wanted.lockRotations());
    add(ColliderDesc.ball(scene.radius).setCollisionGroups(scene.ballsCollide ? 0x2ffff : 0x2fffd), body);
    return body;
  });
  return { step: () => world.step(), places: () => balls.map((ball) => ball.translation()), free: () => world.free() };
}

/** @param {Scene} scene @returns {Built} */
function buildPlanck(scene) {
  const { gravity, bounce: restitution, friction } = material(scene);
  planck.Settings.velocityThreshold = scene.isPile ? 1 : 0;
  const world = new planck.World({ gravity: { x: 0, y: -gravity }, allowSleep: false });
  const [ground, surface] = [world.createBody(), { restitution, friction }];
  for (const [from, to] of sides(scene)) ground.createFixture(new planck.Edge(xy(from), xy(to)), surface);
  for (const [centre, half] of scene.bricks.map(centred))
    ground.createFixture(new planck.Box(...half, xy(centre)), surface);
  const balls = scene.balls.map(({ at, velocity }) => {
    const body = world.createDynamicBody({
      position: xy(at),
      linearVelocity: xy(velocity),
      fixedRotation: !scene.isPile,
    });
    body.createFixture(new planck.Circle(scene.radius), {
      ...surface,
      density: 1,
      filterGroupIndex: scene.ballsCollide ? 0 : -1,
    });
    return body;
  });
  const step = scene.isPile ? () => world.step(1 / RATE) : () => world.step(1 / RATE, 1, 1);
  return { step, places: () => balls.map((ball) => ball.getPosition()) };
}

/** It is tuned for pixels, and has no thin walls. @param {Scene} scene @returns {Built} */
function buildMatter(scene) {
  const [{ gravity, bounce: restitution, friction }, scale, [w, h]] = [material(scene), 10 / scene.radius, scene.room];
  const passes = scene.isPile ? {} : { positionIterations: 1, velocityIterations: 1 };
  const engine = Matter.Engine.create({ ...passes, gravity: { x: 0, y: -gravity, scale: scale / 1e6 } });
  /** @type {Scene["bricks"]} */
  const slabs = [
    { min: [-5, -5], max: [w + 5, 0] },
    { min: [-5, h], max: [w + 5, h + 5] },
    { min: [-5, 0], max: [0, h] },
    { min: [w, 0], max: [w + 5, h] },
  ];
  const solids = [...slabs, ...scene.bricks]
    .map(centred)
    .map(([[x, y], [across, up]]) =>
      Object.assign(
        Matter.Bodies.rectangle(x * scale, y * scale, 2 * across * scale, 2 * up * scale, { isStatic: true }),
        { friction },
      ),
    );
  const balls = scene.balls.map(({ at: [x, y], velocity }) => {
    const collisionFilter = { group: scene.ballsCollide ? 0 : -1 };
    const body = Matter.Bodies.circle(x * scale, y * scale, 10, {
      restitution,
      friction,
      frictionAir: 0,
      collisionFilter,
    });
    if (!scene.isPile) Matter.Body.setInertia(body, Infinity);
    Matter.Body.setVelocity(body, xy(velocity, scale / RATE));
    return body;
  });
  Matter.Composite.add(engine.world, [...solids, ...balls]);
  return {
    step: () => Matter.Engine.update(engine, 1000 / RATE),
    places: () => balls.map(({ position: { x, y } }) => xy([x, y], 1 / scale)),
  };
}

export const engines = { Carom: buildCarom, Rapier: buildRapier, planck: buildPlanck, "matter-js": buildMatter };
