/** Exact 2D arcade physics that gives the same answer on every machine. */

export type { Ball, Body, BodyOf, Cast, Contact, Place, Solid, Waypoint } from "./bodies.js";
export { Clock } from "./clock.js";
export { type Figure, type Outline, type Pen, trace } from "./drawing.js";
export { CaromError, type ErrorCode } from "./errors.js";
export type { Crossing, Held, Hit, Part, Rest, Touch, WorldEvent } from "./events.js";
export { init } from "./init.js";
export {
  type Shape,
  type ShapeLike,
  arc,
  capsule,
  flipper,
  group,
  peg,
  polygon,
  rectangle,
  wall,
  walls,
} from "./shapes.js";
export type {
  BallOptions,
  BallState,
  Layers,
  Material,
  Options,
  Pivot,
  Settings,
  SolidOptions,
  SolidState,
} from "./state.js";
export { type Vec, type VecLike, angleOf, polar } from "./vec.js";
export { type Filter, World } from "./world.js";
