import type { Body } from "./bodies.js";
import type { Input } from "./codec.js";
import type { Session } from "./session.js";
import type { Vec } from "./vec.js";

/** A line through points, a filled convex polygon, or a filled circle. */
export type Outline =
  | { readonly type: "path" | "polygon"; readonly points: readonly Vec[] }
  | { readonly type: "disc"; readonly at: Vec; readonly radius: number };

/** One thing to draw, from `world.debugDraw()`. */
export type Figure = Outline & {
  readonly body: Body;
  /** A `"zone"` is a sensor or a field, and a `"spoke"` shows how far a ball has spun. */
  readonly look: "zone" | "solid" | "ball" | "spoke" | "contact";
  /** As `#rrggbb`. It tells the kinds apart on a dark ground. */
  readonly color: string;
};

/** The part of a canvas's 2D context that {@link trace} needs. A `Path2D` has it too. */
export interface Pen {
  moveTo(x: number, y: number): void;
  lineTo(x: number, y: number): void;
  arc(x: number, y: number, radius: number, from: number, to: number): void;
  closePath(): void;
}

/** Adds an outline to a canvas's path, ready to be stroked or filled. */
export function trace(pen: Pen, outline: Outline): void {
  if (outline.type === "disc") {
    const { at, radius } = outline;
    pen.moveTo(at.x + radius, at.y);
    pen.arc(at.x, at.y, radius, 0, 2 * Math.PI);
    return;
  }
  for (const [place, { x, y }] of outline.points.entries()) pen[place ? "lineTo" : "moveTo"](x, y);
  if (outline.type === "polygon") pen.closePath();
}

/** @internal */
export function readOutline(input: Input): Outline {
  const type = input.pick(["path", "polygon", "disc"] as const);
  return type === "disc"
    ? { type, at: input.vec(), radius: input.next() }
    : { type, points: input.list(() => input.vec()) };
}

/** @internal */
export function readFigure(input: Input, session: Session): Figure {
  return {
    body: session.read(input),
    look: input.pick(["zone", "solid", "ball", "spoke", "contact"] as const),
    color: `#${input.next().toString(16).padStart(6, "0")}`,
    ...readOutline(input),
  };
}
