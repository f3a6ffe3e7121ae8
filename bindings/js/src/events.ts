import type { Ball, Body, Solid } from "./bodies.js";
import type { Input } from "./codec.js";
import type { Session } from "./session.js";
import type { Vec } from "./vec.js";

/** A ball hit something, and has bounced. Of two balls, either may be `ball`. */
export interface Hit {
  readonly type: "hit";
  readonly ball: Ball;
  readonly other: Body;
  /** How far into the tick, from 0 to 1. */
  readonly time: number;
  /** Where the ball's centre was. */
  readonly at: Vec;
  /** Where they touched. */
  readonly point: Vec;
  /** From the other body toward the ball. */
  readonly normal: Vec;
  /** How fast they were closing. */
  readonly speed: number;
  /** The ball's mass times the change in its speed along the normal. */
  readonly impulse: number;
  /** Whether it is too gentle for a game to make a sound. */
  readonly resting: boolean;
}

/** A ball began to lie against something. Things that meet softly make this and no hit, so listen for both. */
export interface Touch {
  readonly type: "touch";
  readonly ball: Ball;
  readonly other: Body;
  readonly speed: number;
}

/** A pair that was in touch came apart. */
export interface Part {
  readonly type: "part";
  readonly ball: Ball;
  readonly other: Body;
}

/** A ball began, or ceased, to overlap a sensor. */
export interface Crossing {
  readonly type: "enter" | "leave";
  readonly ball: Ball;
  readonly sensor: Solid;
}

/** A ball fell asleep, or woke. */
export interface Rest {
  readonly type: "sleep" | "wake";
  readonly ball: Ball;
}

/** A ball or a mover cannot go on, and stands still for the rest of the tick. */
export interface Held {
  readonly type: "held";
  readonly body: Body;
  readonly cause: "crush" | "jam" | "hitLimit" | "worldEdge";
}

/** Something that happened during a tick. Its `type` says what. */
export type WorldEvent = Hit | Touch | Part | Crossing | Rest | Held;

const TYPES = ["hit", "enter", "leave", "held", "touch", "part", "sleep", "wake"] as const;
const CAUSES = ["crush", "jam", "hitLimit", "worldEdge"] as const;

/** @internal */
export function readEvent(input: Input, session: Session): WorldEvent {
  const type = input.pick(TYPES);
  if (type === "hit") return readHit(input, session);
  if (type === "held") return { type, body: session.read(input), cause: input.pick(CAUSES) };
  const ball = session.read(input) as Ball;
  switch (type) {
    case "enter":
    case "leave":
      return { type, ball, sensor: session.read(input) as Solid };
    case "touch":
      return { type, ball, other: session.read(input), speed: input.next() };
    case "part":
      return { type, ball, other: session.read(input) };
    default:
      return { type, ball };
  }
}

/** @internal */
export function readHit(input: Input, session: Session): Hit {
  return {
    type: "hit",
    ball: session.read(input) as Ball,
    other: session.read(input),
    time: input.next(),
    at: input.vec(),
    point: input.vec(),
    normal: input.vec(),
    speed: input.next(),
    impulse: input.next(),
    resting: input.next() === 1,
  };
}
