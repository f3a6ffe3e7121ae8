import type { Engine } from "../generated/carom.js";
import type { Ball, Body, Solid } from "./bodies.js";
import { Input } from "./codec.js";
import { CaromError, obstacles } from "./errors.js";
import { BallHandle, SolidHandle } from "./handles.js";

/** The last body that was seen in one place of the engine's stores, and the rest of its bits. */
interface Seen {
  generation: number;
  tagLow: number;
  tagHigh: number;
  body: Body;
}

/** A world's engine, and the one object for each of its bodies. */
export class Session {
  #engine: Engine | undefined;
  readonly #seen: (Seen | undefined)[] = [];
  /** A rollback can bring back a body whose place has been reused, so all that a game still holds are kept. */
  readonly #known = new Map<bigint, WeakRef<Body>>();
  readonly #collected = new FinalizationRegistry<bigint>((bits) => {
    if (!this.#known.get(bits)?.deref()) this.#known.delete(bits);
  });
  #balls: readonly Ball[] | undefined;
  #solids: readonly Solid[] | undefined;

  constructor(engine: Engine) {
    this.#engine = engine;
  }

  get engine(): Engine {
    if (!this.#engine) throw new CaromError("freed", "the world has been freed");
    return this.#engine;
  }

  get isFreed(): boolean {
    return !this.#engine;
  }

  free(): void {
    this.#engine?.free();
    this.#engine = undefined;
    this.forgetLists();
  }

  get balls(): readonly Ball[] {
    return (this.#balls ??= Object.freeze(this.readAll(this.engine.balls()) as Ball[]));
  }

  get solids(): readonly Solid[] {
    return (this.#solids ??= Object.freeze(this.readAll(this.engine.solids()) as Solid[]));
  }

  forgetLists(): void {
    this.#balls = this.#solids = undefined;
  }

  /** Reads a handle's four words. A busy tick has thousands, so the usual case makes no `bigint`. */
  read(input: Input): Body {
    const place = input.next() >>> 0;
    const generation = input.next();
    const tagLow = input.next();
    const tagHigh = input.next();
    const seen = this.#seen[place];
    if (seen?.generation === generation && seen.tagLow === tagLow && seen.tagHigh === tagHigh) return seen.body;
    const bits = [tagHigh, tagLow, generation, place].reduce((bits, word) => (bits << 32n) | BigInt(word), 0n);
    const body = this.#known.get(bits)?.deref() ?? this.#make(bits);
    if (seen && !this.#known.has(bitsOf(seen.body))) this.#keep(seen.body);
    this.#seen[place] = { generation, tagLow, tagHigh, body };
    return body;
  }

  readAll(numbers: Float64Array): Body[] {
    const input = new Input(numbers);
    return input.list(() => this.read(input));
  }

  body(bits: bigint): Body {
    return this.read(
      new Input(Float64Array.from([0n, 32n, 64n, 96n], (shift) => Number(BigInt.asUintN(32, bits >> shift)))),
    );
  }

  /** Makes a call that puts a body somewhere, and names what is in its way if it cannot. */
  place<T>(call: () => T): T {
    try {
      return call();
    } catch (error) {
      const bits = obstacles.get(error as object);
      if (bits !== undefined) (error as CaromError).other = this.body(bits);
      throw error;
    }
  }

  #make(bits: bigint): Body {
    this.#known.delete(bits);
    return new (bits & 3n ? SolidHandle : BallHandle)(this, bits) as unknown as Body;
  }

  #keep(body: Body): void {
    this.#known.set(bitsOf(body), new WeakRef(body));
    this.#collected.register(body, bitsOf(body));
  }
}

function bitsOf(body: Body): bigint {
  return (body as unknown as BallHandle).bits;
}
