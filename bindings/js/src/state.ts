/** What a game says, and learns, about a world and its bodies. Speeds are in units a tick. */

import { type Fields, bits, bool, choice, nullable, num, pair, record, tag, vec, whole } from "./codec.js";
import { type Shape, type ShapeLike, shape } from "./shapes.js";
import type { Vec, VecLike } from "./vec.js";

export interface Settings {
  /** Added to each ball's velocity every tick. The default is none. */
  gravity: Vec;
  /** Whether balls meet each other. The default is that they do. */
  ballsCollide: boolean;
  /** The hits that one ball may make in a tick before it is held. The default is 16,384. */
  hitLimit: number;
  /** 2, the default, has lasting contact, spin, sleep, curves and pivots. 1 is only for balls in flight. */
  rules: 1 | 2;
  /** Whether balls that have come to rest fall asleep. The default is that they do. */
  sleep: boolean;
  /** A table seen from above: the speed lost each tick while skidding, and while rolling. */
  cloth: { readonly slide: number; readonly roll: number } | null;
}

/** Two bodies meet only if each is a `member` of a layer that is in the other's `mask`. Each is 32 bits, all set by default. */
export interface Layers {
  readonly member: number;
  readonly mask: number;
}

/** What balls and solids both have. */
export interface Material {
  /** The share of its closing speed that a ball gets back, from 0 to 1 (the default). A hit uses the lower of the two. */
  bounce: number;
  /** From 0 (the default) to 100. A hit uses the higher of the two. */
  friction: number;
  layers: Layers;
  /** Any whole number of yours, from 0 (the default) up. It cannot be changed, and outlives the body. */
  readonly tag: number;
}

export interface BallState extends Material {
  /** The centre, within ±32,000. */
  at: Vec;
  radius: number;
  /** At most 4,000 long. */
  velocity: Vec;
  /** It matters only between balls. The default is 1. */
  mass: number;
  /** The share of its velocity that it loses each tick. The default is 0. */
  drag: number;
  /** From 0 to 4,000 (the default). */
  speedLimit: number;
  /** In radians a tick, anticlockwise. */
  spin: number;
  /** How far it has spun, from 0 to 2π. */
  angle: number;
  /** Its moment over its mass times its radius squared: 0.5 (the default) for a disc, 0.4 for a marble. */
  inertia: number;
  /** On cloth, the velocity at which it would not be skidding. More than its velocity is follow, and the other way is draw. */
  roll: Vec;
  /** Its radius changes by up to `by` a tick until it is `to`, and it pushes other balls aside. */
  growth: { readonly to: number; readonly by: number } | null;
  readonly asleep: boolean;
}

/** How a solid turns, in degrees anticlockwise. */
export interface Pivot {
  readonly at: Vec;
  readonly angle: number;
  /** Degrees a tick, within ±180. */
  readonly turn: number;
  /** The least and the greatest angle. */
  readonly stops: readonly [number, number] | null;
}

export interface SolidState extends Material {
  /** With a pivot, this is the shape at an angle of 0. */
  shape: Shape;
  /** `null`, the default, for a solid that is fixed for good. One that will move later starts at `[0, 0]`. */
  velocity: Vec | null;
  /** A `"oneWay"` wall stops only balls on its left, a `"sensor"` reports balls, and a `"field"` pushes them. */
  role: "blocking" | "oneWay" | "sensor" | "field";
  pivot: Pivot | null;
  /** Added to the speed at which a ball leaves it. */
  kick: number;
  /** For a wall or a capsule, the speed of its surface from `from` toward `to`. */
  belt: number;
  /** For a field, what it adds to a ball's velocity each tick. */
  push: Vec;
}

/** Any of a type's fields, with `[x, y]` allowed for a vector. */
export type Options<T> = { -readonly [Key in keyof T]?: Loose<T[Key]> | undefined };

type Loose<T> = T extends Vec
  ? VecLike
  : T extends Shape
    ? ShapeLike
    : T extends Pivot
      ? Options<Pivot> & { at: VecLike }
      : T extends Layers
        ? Partial<Layers>
        : T;

export type BallOptions = Options<BallState> & { at: VecLike; radius: number };
export type SolidOptions = Omit<Options<SolidState>, "shape">;

const layers = record<Layers>({ member: bits, mask: bits });

/** @internal */
export const settings = record<Settings>({
  gravity: vec,
  ballsCollide: bool,
  hitLimit: whole(1, 1_000_000),
  rules: choice([1, 2]),
  sleep: bool,
  cloth: nullable(record({ slide: num, roll: num }, ["slide", "roll"])),
});

/** @internal */
export const ballFields: Fields<BallState> = {
  at: vec,
  radius: num,
  velocity: vec,
  mass: num,
  bounce: num,
  friction: num,
  drag: num,
  speedLimit: num,
  layers,
  tag,
  spin: num,
  angle: num,
  inertia: num,
  roll: vec,
  growth: nullable(record({ to: num, by: num }, ["to", "by"])),
  asleep: bool,
};

/** @internal */
export const solidFields: Fields<SolidState> = {
  shape,
  velocity: nullable(vec),
  role: choice(["blocking", "oneWay", "sensor", "field"]),
  bounce: num,
  friction: num,
  layers,
  tag,
  pivot: nullable(record<Pivot>({ at: vec, angle: num, turn: num, stops: nullable(pair) }, ["at"])),
  kick: num,
  belt: num,
  push: vec,
};
