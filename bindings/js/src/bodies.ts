import type { Outline } from "./drawing.js";
import type { Hit } from "./events.js";
import type { Shape, ShapeLike } from "./shapes.js";
import type { BallState, Options, SolidState } from "./state.js";
import type { Vec, VecLike } from "./vec.js";

/** A ball or a solid. Its `kind` says which. */
export type Body = Ball | Solid;

/**
 * A body in one world. It is always the same object, so it can be compared, or be a key in a `Map`.
 * Its fields read as they are now, and can be set. Once it is removed, all but `kind`, `id`, `tag`,
 * `name` and `exists` throw.
 */
export interface BodyOf<State> {
  /** For `world.body(id)` on a clone or a restored snapshot. It is also the Rust handle's stored form. */
  readonly id: string;
  /** What its scene file calls it, such as `"flipper 1"`. */
  readonly name: string | undefined;
  /** Whether it is in the world. */
  readonly exists: boolean;
  /** All its fields at once. */
  state(): Readonly<State>;
  /** Changes several fields at once, and leaves the others exactly as they are. It refuses an overlap. */
  set(changes: Options<State>): void;
  /** Where to draw it, a share of the way through the last tick. `at` is its centre, or a solid's pivot. */
  place(share?: number): Place;
  remove(): void;
}

export interface Place {
  readonly at: Vec;
  /** In radians. */
  readonly angle: number;
}

export interface Ball extends BodyOf<BallState>, BallState {
  readonly kind: "ball";
  /** The centre. Setting it makes the ball jump. */
  get at(): Vec;
  set at(value: VecLike);
  /** In units a tick. */
  get velocity(): Vec;
  set velocity(value: VecLike);
  /** Adds an impulse, over its mass, to its velocity. At a point off its centre, that spins it too. */
  applyImpulse(impulse: VecLike, at?: VecLike): void;
  wake(): void;
  /** All that it lies against. */
  contacts(): Contact[];
  /**
   * Exactly the path that it would take with this velocity: its start, each hit and the end of each
   * tick, until it sleeps, has had `ticks` (60 by default), or has bounced `hits` times.
   */
  preview(velocity: VecLike, limits?: { ticks?: number; hits?: number }): Waypoint[];
}

export interface Solid extends BodyOf<SolidState>, SolidState {
  readonly kind: "solid";
  /** Setting it makes the solid jump. To strike what is in its way, give it a `velocity` or a `turn`. */
  get shape(): Shape;
  set shape(value: ShapeLike);
  /** In units a tick, or `null` if it is fixed. */
  get velocity(): Vec | null;
  set velocity(value: VecLike | null);
  /** Degrees a tick about its pivot. */
  turn: number;
  /** Its shape as it stands, in the plain forms of debug drawing. */
  outlines(): Outline[];
}

export interface Contact {
  readonly other: Body;
  /** On the ball's rim. */
  readonly point: Vec;
  /** From the other body toward the ball. */
  readonly normal: Vec;
  /** How hard it presses in a tick. */
  readonly impulse: number;
}

export interface Waypoint {
  /** In ticks from the start. */
  readonly time: number;
  readonly at: Vec;
  readonly hit: Hit | null;
}

/** Where a ray or a swept disc first meets a body. */
export interface Cast {
  readonly body: Body;
  /** Where the ray meets it, or where the disc's centre then is. */
  readonly point: Vec;
  readonly normal: Vec;
  /** How far along the path, from 0 to 1. */
  readonly fraction: number;
}
