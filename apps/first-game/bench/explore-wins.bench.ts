import { explore } from '@drift/playtest';
import { median, report } from '@tools/bench';

const SEEDS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];
const SECONDS = 60;

const wins: { seconds: number; steps: number }[] = [];
for (const seed of SEEDS) {
  const start = performance.now();
  const { reached, failures } = await explore('src/playtest.ts', {
    seed,
    seconds: SECONDS,
    workers: 2,
    until: 'reached',
  });
  const seconds = (performance.now() - start) / 1000;
  const win = reached.find(({ name }) => name === 'wins');
  if (win && seconds <= SECONDS) wins.push({ seconds, steps: win.afterSteps });
  console.error(
    `seed ${seed}: ${win ? 'won' : 'no win'} in ${seconds.toFixed(1)} s`,
    ...failures.map(({ message }) => message),
  );
}

report({
  work: 'explore wins the first game within 60 s on 2 cores',
  value: wins.length,
  unit: 'seeds of 10',
  atLeast: 9,
});
report({
  work: 'explore: median time to a win',
  value: median(wins.map(({ seconds }) => seconds)),
  unit: 's',
});
report({
  work: 'explore: median search to a win',
  value: median(wins.map(({ steps }) => steps)),
  unit: 'steps',
});
