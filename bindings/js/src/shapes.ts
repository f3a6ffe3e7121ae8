import { type Codec, choice, fieldsOf, list, num, only, vec } from "./codec.js";
import { CaromError } from "./errors.js";
import type { Vec, VecLike } from "./vec.js";

/** A shape, where it is in the world. The function of each name makes one. */
export type Shape<V = Vec> =
  | { readonly type: "wall"; readonly from: V; readonly to: V }
  | { readonly type: "rectangle"; readonly min: V; readonly max: V }
  | { readonly type: "peg"; readonly at: V; readonly radius: number }
  | { readonly type: "polygon"; readonly points: readonly V[] }
  | { readonly type: "capsule"; readonly from: V; readonly to: V; readonly radius: number }
  | { readonly type: "arc"; readonly at: V; readonly radius: number; readonly from: number; readonly to: number }
  | { readonly type: "group"; readonly shapes: readonly Shape<V>[] };

/** A shape on its way in. A flipper reads back as a group. */
export type ShapeLike =
  | Shape<VecLike>
  | {
      readonly type: "flipper";
      readonly from: VecLike;
      readonly to: VecLike;
      readonly fromRadius: number;
      readonly toRadius: number;
    };

/** A line with no thickness, which balls meet from either side. */
export const wall = (from: VecLike, to: VecLike): Shape<VecLike> => ({ type: "wall", from, to });

/** A filled upright box. */
export const rectangle = (min: VecLike, max: VecLike): Shape<VecLike> => ({ type: "rectangle", min, max });

/** A filled disc. */
export const peg = (at: VecLike, radius: number): Shape<VecLike> => ({ type: "peg", at, radius });

/** A filled convex polygon of 3 to 256 corners. */
export const polygon = (points: readonly VecLike[]): Shape<VecLike> => ({ type: "polygon", points });

/** A filled line with round ends. */
export const capsule = (from: VecLike, to: VecLike, radius: number): Shape<VecLike> => ({
  type: "capsule",
  from,
  to,
  radius,
});

/** Part of a thin circle, anticlockwise between two angles in degrees. Without them, all of it. */
export const arc = (at: VecLike, radius: number, from = 0, to = 360): Shape<VecLike> => ({
  type: "arc",
  at,
  radius,
  from,
  to,
});

/** Up to 1,024 shapes, none of them a group, as one solid. */
export const group = (shapes: readonly Shape<VecLike>[]): Shape<VecLike> => ({ type: "group", shapes });

/** A group of walls, from each point to the next. */
export const walls = (points: readonly VecLike[]): Shape<VecLike> =>
  group(points.slice(1).map((to, place) => wall(points[place] ?? to, to)));

/** Two round ends and the taper between them. Give its solid a `pivot`. */
export const flipper = (from: VecLike, to: VecLike, fromRadius: number, toRadius: number): ShapeLike => ({
  type: "flipper",
  from,
  to,
  fromRadius,
  toRadius,
});

const part: Codec<Shape> = {
  write(value, name, out) {
    const { type } = fieldsOf(value, name);
    if (type === "group" || type === "flipper")
      throw new CaromError("argument", `${name} is a ${type}, which a group cannot hold`);
    shape.write(value, name, out);
  },
  read: (input) => shape.read(input),
};

const PARTS: Record<ShapeLike["type"], Record<string, Codec<unknown>>> = {
  wall: { from: vec, to: vec },
  rectangle: { min: vec, max: vec },
  peg: { at: vec, radius: num },
  polygon: { points: list(vec) },
  capsule: { from: vec, to: vec, radius: num },
  arc: { at: vec, radius: num, from: num, to: num },
  group: { shapes: list(part) },
  flipper: { from: vec, to: vec, fromRadius: num, toRadius: num },
};

const kind = choice(Object.keys(PARTS) as ShapeLike["type"][]);

/** @internal */
export const shape: Codec<Shape> = {
  write(value, name, out) {
    const { type } = fieldsOf(value, name);
    kind.write(type, `${name}.type`, out);
    const parts = PARTS[type as ShapeLike["type"]];
    const given = only(["type", ...Object.keys(parts)], value, name);
    for (const [key, codec] of Object.entries(parts)) codec.write(given[key], `${name}.${key}`, out);
  },
  read(input) {
    const type = kind.read(input);
    const parts = Object.entries(PARTS[type]).map(([key, codec]) => [key, codec.read(input)] as const);
    return Object.freeze({ type, ...Object.fromEntries(parts) }) as Shape;
  },
};
