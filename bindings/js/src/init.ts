import load from "../generated/carom.js";
import { CaromError } from "./errors.js";

let loading: Promise<void> | undefined;
let loaded = false;

/**
 * Loads the WebAssembly. Await it before anything else; a second call costs nothing.
 *
 * @param source The address or the bytes of `carom.wasm`, a `Response` or a `WebAssembly.Module`, if
 * the file is not beside the script.
 */
export function init(source?: string | object): Promise<void> {
  loading ??= start(source).catch((cause: unknown) => {
    loading = undefined;
    const error = new CaromError(
      "init",
      `cannot load carom.wasm: ${String(cause)}. Give init() its address or its bytes.`,
    );
    throw Object.assign(error, { cause });
  });
  return loading;
}

async function start(source: string | object = new URL("carom.wasm", import.meta.url)): Promise<void> {
  // Node cannot fetch a file. Asking it for its module in this way keeps bundlers from looking for one.
  const isFile = source instanceof URL && source.protocol === "file:" && "process" in globalThis;
  const files = isFile && globalThis.process.getBuiltinModule("node:fs/promises");
  await load({ module_or_path: files ? await files.readFile(source) : source });
  loaded = true;
}

/** @internal */
export function needInit(): void {
  if (!loaded) throw new CaromError("init", "await init() before using carom-physics");
}
