// Makes `dist` from `src` and from `generated`, which `cargo xtask npm` has written.

import { execFileSync } from "node:child_process";
import { copyFileSync, rmSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";

rmSync("dist", { recursive: true, force: true });
const shared = { entryPoints: ["src/carom.ts"], bundle: true, target: "es2022" };
await build({ ...shared, format: "esm", outfile: "dist/carom.js" });
await build({
  ...shared,
  globalName: "Carom",
  minify: true,
  outfile: "dist/carom.global.js",
  // A plain script has no `import.meta`, and knows its address only while it first runs.
  define: { "import.meta.url": "scriptAddress" },
  banner: { js: "{\nconst scriptAddress = globalThis.document?.currentScript?.src || globalThis.location?.href;" },
  footer: { js: "}" },
});
copyFileSync("generated/carom_bg.wasm", "dist/carom.wasm");
for (const name of ["LICENSE-APACHE", "LICENSE-MIT"]) copyFileSync(`../../${name}`, name);
const tsc = fileURLToPath(import.meta.resolve("typescript/bin/tsc"));
execFileSync(process.execPath, [tsc, "--project", "src"], { stdio: "inherit" });
// No public type leads to these.
for (const name of ["codec", "handles", "session"]) rmSync(`dist/${name}.d.ts`);
