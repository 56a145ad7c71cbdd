// pnpm soak [first seed] [count]: runs generated scenes, and prints each failure cut down to a few bodies.
import { check } from './check.js';
import { generate } from './generate.js';
import { shrink } from './shrink.js';

const [first = 0, count = 20000] = process.argv.slice(2).map(Number);
let failures = 0;
for (let seed = first; seed < first + count; seed++) {
  const scene = generate(seed);
  const failure = check(scene);
  if (!failure) continue;
  failures++;
  console.log(`Seed ${seed}, at ${failure.time.toFixed(2)} s, ${failure.rule}: ${failure.detail}`);
  console.log(JSON.stringify(shrink(scene, failure.rule)));
}
console.log(`${failures} of ${count} scenes failed.`);
process.exitCode = failures > 0 ? 1 : 0;
