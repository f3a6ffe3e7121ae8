import { Engine } from "../generated/carom.js";
import type { Ball, Body, Cast, Solid } from "./bodies.js";
import { Input, bits, decode, encode, fieldsOf, fraction, num, only, record, vec } from "./codec.js";
import { type Figure, readFigure } from "./drawing.js";
import { CaromError, badArgument } from "./errors.js";
import { type WorldEvent, readEvent } from "./events.js";
import { Handle } from "./handles.js";
import { needInit } from "./init.js";
import { Session } from "./session.js";
import { type ShapeLike, shape } from "./shapes.js";
import {
  type BallOptions,
  type Options,
  type Settings,
  type SolidOptions,
  ballFields,
  settings,
  solidFields,
} from "./state.js";
import type { Vec, VecLike } from "./vec.js";

/** Which bodies a cast can meet. */
export interface Filter {
  /** Only those on one of these layers. The default is all. */
  mask?: number;
  /** Not this one, such as the ball that casts. */
  except?: Body;
}

const newBall = record(ballFields, ["at", "radius"]);
const newSolid = record(solidFields, ["shape"]);

/** Balls and solids, stepped a tick at a time. The same calls give the same bits on every machine. */
export class World {
  readonly #session: Session;
  /** The call of `step` that is answering an event, if there is one. */
  #answering: { cutShort: boolean } | undefined;

  /** An empty world. */
  constructor(options: Options<Settings> = {}) {
    needInit();
    this.#session = new Session(
      options instanceof Engine ? options : Engine.create(encode(settings, options, "settings")),
    );
  }

  static #around(make: () => Engine): World {
    needInit();
    return new World(make() as Options<Settings>);
  }

  /** The world of a scene file's text. Its steps make the scene's changes, and its bodies have their names. */
  static fromScene(text: string): World {
    if (typeof text !== "string") throw badArgument("a scene", "a string", text);
    return World.#around(() => Engine.from_scene(text));
  }

  /** The world of a snapshot, from JavaScript or from Rust. It goes on bit for bit as the original does. */
  static restore(snapshot: Uint8Array | ArrayBuffer): World {
    const bytes = bytesOf(snapshot);
    return World.#around(() => Engine.restore(bytes));
  }

  /** The number of whole ticks that have run. */
  get tick(): number {
    return this.#session.engine.tick();
  }

  /** At an event, how far into the tick it is, from 0 to 1. */
  get timeInTick(): number {
    return this.#session.engine.time_in_tick();
  }

  get settings(): Readonly<Settings> {
    return decode(settings, this.#session.engine.settings());
  }

  get gravity(): Vec {
    return this.settings.gravity;
  }

  set gravity(gravity: VecLike) {
    const numbers = encode(vec, gravity, "gravity");
    this.#session.engine.set_gravity(numbers);
  }

  /** Every ball, in the order of {@link positions}. The array is not changed by later adding or removing. */
  get balls(): readonly Ball[] {
    return this.#session.balls;
  }

  /** Every fixed solid, and then every mover. */
  get solids(): readonly Solid[] {
    return this.#session.solids;
  }

  /** The body with an `id`, or with a scene's name such as `"flipper 1"`, if it is in this world. */
  body(idOrName: string): Body | undefined {
    if (typeof idOrName !== "string") throw badArgument("an id", "a string", idOrName);
    const { engine } = this.#session;
    const found = /^[0-9a-f]{32}$/.test(idOrName) ? BigInt(`0x${idOrName}`) : engine.named(idOrName);
    return found !== undefined && engine.contains(found) ? this.#session.body(found) : undefined;
  }

  /** Adds a ball. It may touch other bodies, but not overlap one that would stop it. */
  addBall(ball: BallOptions): Ball {
    const numbers = encode(newBall, ball, "ball");
    return this.#add((engine) => engine.add_ball(numbers)) as Ball;
  }

  /** Adds a ball that makes its own room, as when fruits merge: it starts as large as fits, and grows by up to `by` a tick. */
  squeezeIn(ball: BallOptions, by: number): Ball {
    const args = [encode(newBall, ball, "ball"), num.check(by, "by")] as const;
    return this.#add((engine) => engine.add_ball(...args)) as Ball;
  }

  /** Adds something that balls meet and cannot move. Solids may overlap each other. */
  addSolid(shape: ShapeLike, options: SolidOptions = {}): Solid {
    const numbers = encode(newSolid, { ...fieldsOf(options, "solid"), shape }, "solid");
    return this.#add((engine) => engine.add_solid(numbers)) as Solid;
  }

  #add(call: (engine: Engine) => Float64Array): Body {
    const session = this.#session;
    const handle = session.place(() => call(session.engine));
    session.forgetLists();
    return session.read(new Input(handle));
  }

  /**
   * Runs one tick, and returns its events in order.
   *
   * @param answer Is called at the very instant of each event, and the rest of the tick sees whatever it
   * changes. If it throws, the world stays at that instant, and the next step is the rest of the tick.
   */
  step(answer?: (event: WorldEvent) => void): WorldEvent[] {
    this.#refuseWithinStep();
    const events: WorldEvent[] = [];
    if (answer === undefined) {
      const input = new Input(this.#session.engine.step());
      while (!input.done) events.push(readEvent(input, this.#session));
      return events;
    }
    if (typeof answer !== "function") throw badArgument("step's argument", "a function or nothing", answer);
    const answering = (this.#answering = { cutShort: false as boolean });
    try {
      for (let event; !answering.cutShort && (event = this.#pull());) {
        events.push(event);
        answer(event);
      }
    } finally {
      this.#answering = undefined;
    }
    return events;
  }

  /** Runs to the next event and stands at its instant, or runs to the end of the tick and returns `undefined`. */
  nextEvent(): WorldEvent | undefined {
    this.#refuseWithinStep();
    return this.#pull();
  }

  #pull(): WorldEvent | undefined {
    const input = new Input(this.#session.engine.next_event());
    return input.done ? undefined : readEvent(input, this.#session);
  }

  #refuseWithinStep(): void {
    if (this.#answering)
      throw new CaromError("midTick", "a world cannot be stepped from within its own step; step a clone");
  }

  /** At a hit, takes its bounce back. The ball flies on through the other body. */
  letPass(): void {
    this.#session.engine.let_pass();
  }

  /**
   * Four numbers for each of {@link balls}: x, y, radius and angle. With a `share` below 1 they are
   * from that far through the last tick, by way of each bounce.
   */
  positions(share = 1): Float64Array {
    return this.#session.engine.positions(fraction.check(share, "share"));
  }

  /** Every body and contact as a plain shape, in an order fit for painting. */
  debugDraw(): Figure[] {
    const input = new Input(this.#session.engine.debug_draw());
    return input.list(() => readFigure(input, this.#session));
  }

  /** The first body that a segment meets. It ignores sensors, fields and any body that it starts inside. */
  castRay(from: VecLike, to: VecLike, filter: Filter = {}): Cast | null {
    return this.#cast(from, to, undefined, filter);
  }

  /** The first body that a disc would hit on its way, if all else stood still. */
  sweepDisc(from: VecLike, to: VecLike, radius: number, filter: Filter = {}): Cast | null {
    return this.#cast(from, to, num.check(radius, "radius"), filter);
  }

  #cast(from: VecLike, to: VecLike, radius: number | undefined, filter: Filter): Cast | null {
    const ends = Float64Array.of(...encode(vec, from, "from"), ...encode(vec, to, "to"));
    const { mask = ~0, except } = only(["mask", "except"], filter, "filter");
    if (except !== undefined && !(except instanceof Handle && except.session === this.#session)) {
      throw badArgument("filter.except", "a body of this world", except);
    }
    const input = new Input(this.#session.engine.cast(ends, radius, bits.check(mask, "filter.mask"), except?.bits));
    return input.next()
      ? { body: this.#session.read(input), point: input.vec(), normal: input.vec(), fraction: input.next() }
      : null;
  }

  /** Every body on one of these layers that overlaps a shape. A peg of radius 0 asks about a point. */
  overlapping(area: ShapeLike, mask = ~0): Body[] {
    const args = [encode(shape, area, "shape"), bits.check(mask, "mask")] as const;
    return this.#session.readAll(this.#session.engine.overlapping(...args));
  }

  /** Sixteen hexadecimal digits that stand for the whole state, as `carom sim` prints them. */
  hash(): string {
    return this.#session.engine.hash().toString(16).padStart(16, "0");
  }

  /** The whole world as bytes, for a save or the network. It cannot be taken at an event. */
  snapshot(): Uint8Array {
    return this.#session.engine.snapshot();
  }

  /** A cheap copy, for rollback or for looking ahead. Its bodies are its own objects, with the same ids. */
  clone(): World {
    return World.#around(() => this.#session.engine.copy());
  }

  /** Goes back to a clone or a snapshot. The bodies that you hold stay good. At an event, it ends the step. */
  load(saved: World | Uint8Array | ArrayBuffer): void {
    const { engine } = this.#session;
    const source = saved instanceof World ? saved.#session.engine.copy() : Engine.restore(bytesOf(saved));
    engine.load(source);
    this.#session.forgetLists();
    if (this.#answering) this.#answering.cutShort = true;
  }

  /** Gives its memory back now, without waiting for the garbage collector. Do so if you make many clones. */
  free(): void {
    this.#session.free();
    if (this.#answering) this.#answering.cutShort = true;
  }
}

function bytesOf(snapshot: unknown): Uint8Array {
  if (ArrayBuffer.isView(snapshot)) return new Uint8Array(snapshot.buffer, snapshot.byteOffset, snapshot.byteLength);
  if (snapshot instanceof ArrayBuffer) return new Uint8Array(snapshot);
  throw badArgument("a snapshot", "a Uint8Array", snapshot);
}
