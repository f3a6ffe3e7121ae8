import * as engine from "../generated/carom.js";
import { encode, num, vec } from "./codec.js";
import { needInit } from "./init.js";

/** A position, velocity or direction. y is up. */
export interface Vec {
  readonly x: number;
  readonly y: number;
}

/** Wherever a vector goes in, `[x, y]` will do too. */
export type VecLike = Vec | readonly [number, number];

/** The vector at an angle in radians. Unlike `Math.cos` and `Math.sin`, it is the same everywhere. */
export function polar(angle: number, length = 1): Vec {
  needInit();
  const [x = 0, y = 0] = engine.polar(num.check(angle, "angle"), num.check(length, "length"));
  return { x, y };
}

/** The angle of a vector, from -π to π. Unlike `Math.atan2`, it is the same everywhere. */
export function angleOf(vector: VecLike): number {
  needInit();
  return engine.angle_of(encode(vec, vector, "vector"));
}
