// Prints a table of CPU time a step, and exits 1 if a target is missed. Its arguments may name engines.

import { engines } from "./engines.js";
import { scenes } from "./scenes.js";

/** One more comes first, for the compilers to warm up. */
const ROUNDS = 5;

const wanted = process.argv.slice(2);
const entrants = Object.entries(engines).filter(([name]) => wanted.length === 0 || wanted.includes(name));

/** Microseconds a step, and the balls that have left the room. @param {import("./scenes.js").Scene} scene @param {typeof engines.Carom} build */
function measure(scene, build) {
  const [engine, [untimed, timed], [width, height]] = [build(scene), scene.steps, scene.room];
  for (let step = 0; step < untimed; step++) engine.step();
  globalThis.gc?.();
  const start = process.cpuUsage();
  for (let step = 0; step < timed; step++) engine.step();
  const { user, system } = process.cpuUsage(start);
  const lost = engine.places().filter(({ x, y }) => !(x > 0 && x < width && y > 0 && y < height)).length;
  engine.free?.();
  return { time: (user + system) / timed, lost };
}

/** @param {string[]} cells */
const row = (cells) => console.log(`| ${cells.join(" | ")} |`);
/** @param {number} value */
const figure = (value) => value.toLocaleString("en", { maximumSignificantDigits: 3 });

row(["µs a step", ...entrants.map(([name]) => name), "Times the fastest peer", "Target"]);
row(["---", ...entrants.map(() => "---:"), "---:", "---"]);
for (const scene of scenes) {
  const rounds = Array.from({ length: ROUNDS + 1 }, () => entrants.map(([, build]) => measure(scene, build))).slice(1);
  const results = entrants.map((_, n) => {
    const times = rounds.map((round) => round[n].time).sort((a, b) => a - b);
    const [median, { lost }] = [times[ROUNDS >> 1], rounds[0][n]];
    return {
      median,
      text: `${figure(median)} (${figure(times[0])}–${figure(times[ROUNDS - 1])})${lost ? `, ${lost} lost` : ""}`,
    };
  });
  const ratio = Math.min(...results.slice(1).map(({ median }) => median)) / results[0].median;
  row([
    scene.name,
    ...results.map(({ text }) => text),
    figure(ratio),
    `${scene.target}: ${ratio >= scene.target ? "met" : "missed"}`,
  ]);
  if (ratio < scene.target) process.exitCode = 1;
}
