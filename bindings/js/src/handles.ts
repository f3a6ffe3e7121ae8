/** The objects behind `Ball` and `Solid`. They hold nothing but a handle, and ask their world each time. */

import type { Contact, Place, Waypoint } from "./bodies.js";
import {
  type Codec,
  Input,
  decode,
  encode,
  fieldsOf,
  fraction,
  nullable,
  num,
  only,
  record,
  vec,
  whole,
} from "./codec.js";
import { type Outline, readOutline } from "./drawing.js";
import { readHit } from "./events.js";
import type { Session } from "./session.js";
import { type BallState, type SolidState, ballFields, solidFields } from "./state.js";

const ballState = record(ballFields);
const solidState = record(solidFields);
const previewLength = whole(1, 100_000);

export abstract class Handle {
  abstract readonly kind: "ball" | "solid";
  readonly tag: number;
  readonly #session: Session;
  readonly #bits: bigint;

  constructor(session: Session, bits: bigint) {
    this.#session = session;
    this.#bits = bits;
    this.tag = Number(bits >> 64n);
  }

  get session(): Session {
    return this.#session;
  }

  get bits(): bigint {
    return this.#bits;
  }

  get id(): string {
    return this.bits.toString(16).padStart(32, "0");
  }

  get name(): string | undefined {
    return this.session.engine.name(this.bits);
  }

  get exists(): boolean {
    return !this.session.isFreed && this.session.engine.contains(this.bits);
  }

  abstract state(): object;

  /** The engine has a cheaper call for a velocity alone. */
  set(changes: unknown): void {
    const given = fieldsOf(changes, this.kind);
    if (Object.keys(given).length === 1 && given.velocity) {
      const velocity = encode(vec, given.velocity, `${this.kind}.velocity`);
      this.session.engine.set_velocity(this.bits, velocity);
    } else {
      this.session.place(() => {
        this.replace(given);
      });
    }
  }

  protected abstract replace(changes: unknown): void;

  place(share: unknown = 1): Place {
    const input = new Input(this.session.engine.place(this.bits, fraction.check(share, "share")));
    return { at: input.vec(), angle: input.next() };
  }

  remove(): void {
    this.session.engine.remove(this.bits);
    this.session.forgetLists();
  }

  toJSON(): object {
    return { kind: this.kind, id: this.id, ...(this.exists ? this.state() : { tag: this.tag }) };
  }

  [Symbol.for("nodejs.util.inspect.custom")](): object {
    return this.toJSON();
  }
}

export class BallHandle extends Handle {
  readonly kind = "ball";

  state(): BallState {
    return decode(ballState, this.session.engine.ball(this.bits));
  }

  protected replace(changes: unknown): void {
    const numbers = encode(ballState, changes, "ball");
    this.session.engine.set_ball(this.bits, numbers);
  }

  applyImpulse(impulse: unknown, at: unknown = null): void {
    const numbers = [encode(vec, impulse, "impulse"), encode(nullable(vec), at, "at")] as const;
    this.session.engine.apply_impulse(this.bits, ...numbers);
  }

  wake(): void {
    this.session.engine.wake(this.bits);
  }

  contacts(): Contact[] {
    const input = new Input(this.session.engine.contacts(this.bits));
    return input.list(() => ({
      other: this.session.read(input),
      point: input.vec(),
      normal: input.vec(),
      impulse: input.next(),
    }));
  }

  preview(velocity: unknown, limits: unknown = {}): Waypoint[] {
    const { ticks = 60, hits = 100_000 } = only(["ticks", "hits"], limits, "limits");
    const args = [
      encode(vec, velocity, "velocity"),
      previewLength.check(ticks, "ticks"),
      previewLength.check(hits, "hits"),
    ] as const;
    const input = new Input(this.session.engine.preview(this.bits, ...args));
    return input.list(() => ({
      time: input.next(),
      at: input.vec(),
      hit: input.next() ? readHit(input, this.session) : null,
    }));
  }
}

export class SolidHandle extends Handle {
  readonly kind = "solid";

  state(): SolidState {
    return decode(solidState, this.session.engine.solid(this.bits));
  }

  protected replace(changes: unknown): void {
    const numbers = encode(solidState, changes, "solid");
    this.session.engine.set_solid(this.bits, numbers);
  }

  get turn(): number {
    return this.state().pivot?.turn ?? 0;
  }

  set turn(turn: unknown) {
    this.session.engine.set_turn(this.bits, num.check(turn, "solid.turn"));
  }

  outlines(): Outline[] {
    const input = new Input(this.session.engine.outlines(this.bits));
    return input.list(() => readOutline(input));
  }
}

/** Gives a class a property for each field of its state. */
function addProperties(prototype: Handle, fields: Record<string, Codec<unknown>>): void {
  for (const key of Object.keys(fields).filter((key) => key !== "tag")) {
    const get = function (this: Handle): unknown {
      return (this.state() as Record<string, unknown>)[key];
    };
    const set = function (this: Handle, value: unknown): void {
      // An undefined field means "leave it", which is never what an assignment means.
      fields[key]?.write(value, `${this.kind}.${key}`, []);
      this.set({ [key]: value });
    };
    Object.defineProperty(prototype, key, key === "asleep" ? { get } : { get, set });
  }
}

addProperties(BallHandle.prototype, ballFields);
addProperties(SolidHandle.prototype, solidFields);
