// The scenes of the Rust benchmarks, in metres and seconds.

/** @typedef {[x: number, y: number]} Point */
/**
 * @typedef {object} Scene
 * @property {string} name
 * @property {Point} room Its width and height. It has a wall on each side.
 * @property {{ min: Point, max: Point }[]} bricks
 * @property {{ at: Point, velocity: Point }[]} balls
 * @property {number} radius
 * @property {boolean} ballsCollide
 * @property {boolean} isPile Lossy, rough and under gravity. Otherwise elastic, smooth and without spin.
 * @property {[untimed: number, timed: number]} steps
 * @property {number} target How many times as fast as the fastest peer Carom should be.
 */

export const RATE = 60;
export const PILE = { gravity: 10, bounce: 0.1, friction: 0.3 };

let seed = 1;

/** @param {number} low @param {number} high */
function between(low, high) {
  seed = (seed * 48_271) % 2_147_483_647;
  return low + ((high - low) * seed) / 2_147_483_647;
}

/** At 10 m/s in any direction. @param {Point} at @returns {Scene["balls"][0]} */
function flying(at) {
  const angle = between(0, 2 * Math.PI);
  return { at, velocity: [10 * Math.cos(angle), 10 * Math.sin(angle)] };
}

/** @template T @param {number} length @param {(n: number) => T} make */
const times = (length, make) => Array.from({ length }, (_, n) => make(n));

/** Near a point of a grid. @param {number} n @param {number} columns @param {Point} pitch @param {number} jitter @returns {Point} */
function inGrid(n, columns, [across, up], jitter) {
  const [x, y] = [((n % columns) + 0.5) * across, (Math.floor(n / columns) + 0.5) * up];
  return [x + between(-jitter, jitter), y + between(-jitter, jitter)];
}

/** The radius at which a pile's gravity is 0.01 radii a tick each tick. */
const R = 10 / 36;

/** @type {Scene[]} */
export const scenes = [
  {
    name: "Bricks, 1,000 balls",
    room: [16, 12],
    bricks: times(140, (n) => {
      const [x, row] = [1 + (n % 14), Math.floor(n / 14)];
      return { min: [x, 7 + 0.4 * row], max: [x + 1, 7 + 0.4 * (row + 1)] };
    }),
    balls: times(1000, () => flying([between(0.5, 15.5), between(0.5, 6.5)])),
    radius: 0.1,
    ballsCollide: false,
    isPile: false,
    steps: [10, 100],
    target: 5,
  },
  {
    name: "Gas, 1,000 balls",
    room: [16, 12],
    bricks: [],
    balls: times(1000, (n) => flying(inGrid(n, 40, [0.4, 0.48], 0.05))),
    radius: 0.1,
    ballsCollide: true,
    isPile: false,
    steps: [10, 100],
    target: 1,
  },
  {
    name: "Jar, 400 awake",
    room: [40.5 * R, 400 * R],
    bricks: [],
    balls: times(400, (n) => ({ at: inGrid(n, 17, [(40.5 * R) / 17, 2.3 * R], 0.1 * R), velocity: [0, 0] })),
    radius: R,
    ballsCollide: true,
    isPile: true,
    steps: [0, 600],
    target: 1,
  },
];
