import { drag } from "../generated/carom.js";
import { encode, fraction, num, vec, whole } from "./codec.js";
import { needInit } from "./init.js";
import type { Vec, VecLike } from "./vec.js";

/** After a pause, as in a hidden tab, it makes up no more milliseconds than this. */
const LONGEST_FRAME = 250;

/** So many ticks a second. It says when to step, and turns values in seconds into the engine's. */
export class Clock {
  /** How far the time of the last `due` is past a whole tick, for `world.positions`. */
  share = 0;
  #last: number | undefined;

  constructor(readonly ticksPerSecond = 60) {
    whole(1, 100_000).check(ticksPerSecond, "ticksPerSecond");
  }

  /** How many ticks to step now, given the milliseconds that `requestAnimationFrame` gives. */
  due(now: number): number {
    const elapsed = Math.min(Math.max(num.check(now, "now") - (this.#last ?? now), 0), LONGEST_FRAME);
    const ticks = this.share + (elapsed * this.ticksPerSecond) / 1000;
    this.#last = now;
    this.share = ticks % 1;
    return Math.floor(ticks);
  }

  /** A speed, spin or velocity a second, as one a tick. */
  perTick(perSecond: number): number;
  perTick(perSecond: VecLike): Vec;
  perTick(perSecond: number | VecLike): number | Vec {
    return each(perSecond, (part) => part / this.ticksPerSecond);
  }

  /** A speed, spin or velocity a tick, as one a second. */
  perSecond(perTick: number): number;
  perSecond(perTick: VecLike): Vec;
  perSecond(perTick: number | VecLike): number | Vec {
    return each(perTick, (part) => part * this.ticksPerSecond);
  }

  /** Gravity, a push or a cloth's loss in units a second each second, as units a tick each tick. */
  acceleration(perSecondSquared: number): number;
  acceleration(perSecondSquared: VecLike): Vec;
  acceleration(perSecondSquared: number | VecLike): number | Vec {
    return each(perSecondSquared, (part) => part / (this.ticksPerSecond * this.ticksPerSecond));
  }

  /** The `drag` that takes this share of a ball's velocity in a second. */
  drag(sharePerSecond: number): number {
    needInit();
    return drag(this.ticksPerSecond, fraction.check(sharePerSecond, "share"));
  }
}

function each(value: number | VecLike, convert: (part: number) => number): number | Vec {
  if (typeof value === "number") return convert(num.check(value, "value"));
  const [x = 0, y = 0] = encode(vec, value, "value").map(convert);
  return { x, y };
}
