import type { Body } from "./bodies.js";

/** What kind of thing went wrong. */
export type ErrorCode = "argument" | "overlap" | "removed" | "freed" | "scene" | "snapshot" | "midTick" | "init";

/** Why a call was refused. The world is as it was, and can still be used. */
export class CaromError extends Error {
  override readonly name = "CaromError";
  /** For `"scene"`, the line of the text, from 1. */
  declare line?: number;
  /** For `"overlap"`, what is in the way. */
  declare other?: Body;

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** The bits of the body in each overlap's way, for its world to look up. @internal */
export const obstacles = new WeakMap<object, bigint>();

/** The WebAssembly calls this for each error that it throws. @internal */
export function refusal(code: ErrorCode, message: string, line?: number, obstacle?: bigint): CaromError {
  const error = new CaromError(code, message);
  if (line !== undefined) error.line = line;
  if (obstacle !== undefined) obstacles.set(error, obstacle);
  return error;
}

/** @internal */
export function badArgument(name: string, wanted: string, got: unknown): CaromError {
  return new CaromError("argument", `${name} must be ${wanted}, not ${describe(got)}`);
}

function describe(value: unknown): string {
  if (Array.isArray(value)) return `an array of ${String(value.length)}`;
  if (typeof value === "string") return JSON.stringify(value.slice(0, 40));
  if (typeof value === "bigint") return `${String(value)}n`;
  if (typeof value === "function") return "a function";
  return typeof value === "object" && value !== null ? "an object" : String(value);
}
