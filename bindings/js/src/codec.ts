/** Values to and from the flat arrays of `wasm/src/wire.rs`. Everything that goes in is checked here. */

import { CaromError, badArgument } from "./errors.js";
import type { Vec } from "./vec.js";

/** No sum or product that the engine makes of such numbers, before it checks their ranges, can overflow. */
const LARGEST = 1e15;

export class Input {
  #at = 0;

  constructor(readonly numbers: Float64Array) {}

  get done(): boolean {
    return this.#at >= this.numbers.length;
  }

  next(): number {
    return this.numbers[this.#at++] ?? NaN;
  }

  vec(): Vec {
    return { x: this.next(), y: this.next() };
  }

  list<T>(item: () => T): T[] {
    return Array.from({ length: this.next() }, item);
  }

  pick<T>(choices: readonly T[]): T {
    return choices[this.next()] as T;
  }
}

export interface Codec<T> {
  /** `name` is what an error calls the value. */
  write(value: unknown, name: string, out: number[]): void;
  read(input: Input): T;
}

/** A value that is one number. */
interface Single<T> extends Codec<T> {
  check(value: unknown, name: string): number;
}

export function encode(codec: Codec<unknown>, value: unknown, name: string): Float64Array {
  const out: number[] = [];
  codec.write(value, name, out);
  return new Float64Array(out);
}

export function decode<T>(codec: Codec<T>, numbers: Float64Array): T {
  return codec.read(new Input(numbers));
}

function single<T>(wanted: string, toNumber: (value: unknown) => number | false, read: Codec<T>["read"]): Single<T> {
  const check = (value: unknown, name: string): number => {
    const number = toNumber(value);
    if (number === false) throw badArgument(name, wanted, value);
    return number;
  };
  return { check, read, write: (value, name, out) => void out.push(check(value, name)) };
}

function numeric(wanted: string, accepts: (value: number) => boolean): Single<number> {
  return single(
    wanted,
    (value) => typeof value === "number" && accepts(value) && value,
    (input) => input.next(),
  );
}

export function whole(least: number, most: number): Single<number> {
  const wanted = `a whole number from ${String(least)} to ${String(most)}`;
  return numeric(wanted, (value) => Number.isInteger(value) && value >= least && value <= most);
}

export const num = numeric("a finite number within ±1e15", (value) => Math.abs(value) <= LARGEST);
export const fraction = numeric("a number from 0 to 1", (value) => value >= 0 && value <= 1);
export const tag = whole(0, Number.MAX_SAFE_INTEGER);

/** JavaScript's bit operators give negative numbers, so `~4` is a good mask. */
export const bits = single(
  "a whole number of 32 bits",
  (value) => typeof value === "number" && (value === value >>> 0 || value === (value | 0)) && value >>> 0,
  (input) => input.next(),
);

export function choice<const T>(choices: readonly T[]): Single<T> {
  const wanted = choices.map((it) => JSON.stringify(it)).join(" or ");
  return single(
    wanted,
    (value) => choices.includes(value as T) && choices.indexOf(value as T),
    (input) => input.pick(choices),
  );
}

export const bool = choice([false, true]);

export const pair: Codec<readonly [number, number]> = {
  write(value, name, out) {
    if (!Array.isArray(value) || value.length !== 2) throw badArgument(name, "an array of 2 numbers", value);
    out.push(num.check(value[0], `${name}[0]`), num.check(value[1], `${name}[1]`));
  },
  read: (input) => Object.freeze([input.next(), input.next()]),
};

/** What it reads is frozen, so that `ball.at.x = 1` is an error, and does not quietly do nothing. */
export const vec: Codec<Vec> = {
  write(value, name, out) {
    if (Array.isArray(value)) {
      pair.write(value, name, out);
    } else {
      const { x, y } = fieldsOf(value, name, "{ x, y } or [x, y]");
      out.push(num.check(x, `${name}.x`), num.check(y, `${name}.y`));
    }
  },
  read: (input) => Object.freeze(input.vec()),
};

export function nullable<T>(codec: Codec<T>): Codec<T | null> {
  return {
    write(value, name, out) {
      out.push(Number(value !== null));
      if (value !== null) codec.write(value, name, out);
    },
    read: (input) => (input.next() ? codec.read(input) : null),
  };
}

export function list<T>(codec: Codec<T>): Codec<readonly T[]> {
  return {
    write(value, name, out) {
      if (!Array.isArray(value)) throw badArgument(name, "an array", value);
      out.push(value.length);
      for (const [place, item] of value.entries()) codec.write(item, `${name}[${String(place)}]`, out);
    },
    read: (input) => Object.freeze(input.list(() => codec.read(input))),
  };
}

export function fieldsOf(value: unknown, name: string, wanted = "an object"): Record<string, unknown> {
  if (typeof value !== "object" || value === null || Array.isArray(value)) throw badArgument(name, wanted, value);
  return value as Record<string, unknown>;
}

/** An object's fields, if it has none but these. A misspelt one would otherwise go unnoticed. */
export function only(keys: readonly string[], value: unknown, name: string): Record<string, unknown> {
  const fields = fieldsOf(value, name);
  const stray = Object.keys(fields).find((key) => !keys.includes(key));
  if (stray === undefined) return fields;
  throw new CaromError("argument", `${name} has no "${stray}"; it has ${keys.join(", ")}`);
}

export type Fields<T> = { [Key in keyof T]-?: Codec<T[Key]> };

/** An object that may leave out any field but the `required` ones. */
export function record<T>(fields: Fields<T>, required: readonly (keyof T)[] = []): Codec<T> {
  const [entries, keys] = [Object.entries<Codec<unknown>>(fields), Object.keys(fields)];
  return {
    write(value, name, out) {
      const given = only(keys, value, name);
      for (const [key, codec] of entries) {
        const field = given[key];
        const isGiven = field !== undefined || required.includes(key as keyof T);
        out.push(Number(isGiven));
        if (isGiven) codec.write(field, `${name}.${key}`, out);
      }
    },
    read(input) {
      const object: Record<string, unknown> = {};
      for (const [key, codec] of entries) object[key] = codec.read(input);
      return Object.freeze(object) as T;
    },
  };
}
