import { Bot, explore, type FaultKind, loadPlaytest, type Playtest } from '@drift/playtest';
import { Session } from '@drift/sim';
import { median, report } from '@tools/bench';

/** One seed says little: either way of playing can be lucky by a factor of twenty. */
const SEEDS = [1, 2, 3, 4, 5];
/** Random play starts afresh each minute of game time, and gives up after this many steps. */
const MOST_RANDOM_STEPS = 1_000_000;
const EPISODE_STEPS = 3600;
/** Nothing but running out of time shows that a goal is out of reach. */
const SECONDS_FOR_A_GOAL = 15;

const pathOf = (name: string): string => `test/fixtures/planted/${name}.ts`;

/** The steps that the same bot needs with no cells and no snapshots, up to the limit. */
function stepsOfRandomPlay(playtest: Playtest, seed: number, isFound: (session: Session) => boolean): number {
  for (let steps = 0, episode = 0; ; episode++) {
    const session = new Session(playtest);
    const bot = new Bot(playtest.inputs, seed * 1000 + episode, session.tickRate);
    while (session.tick < EPISODE_STEPS) {
      if (++steps === MOST_RANDOM_STEPS) return steps;
      try {
        session.advance(bot.next());
      } catch {
        return steps;
      }
      if (isFound(session)) return steps;
    }
  }
}

function reportSearch(
  work: string,
  steps: number[],
  playtest: Playtest,
  isFound: (session: Session) => boolean,
): void {
  const random = median(SEEDS.map((seed) => stepsOfRandomPlay(playtest, seed, isFound)));
  report({
    work: `${work}: median search`,
    value: median(steps),
    unit: 'steps',
    peer: { name: random < MOST_RANDOM_STEPS ? 'random play' : 'random play, gave up', value: random },
  });
}

const titleOf = (name: string): string => `Planted fault, ${name.replaceAll('-', ' ')}`;

/** Returns the steps that each seed searched. */
async function find(name: string, kind: FaultKind, seeds: number[]): Promise<number[]> {
  const seconds = kind === 'sometimes' ? SECONDS_FOR_A_GOAL : 60;
  const searches: number[] = [];
  let slowest = 0;
  let mostChanges = 0;
  for (const seed of seeds) {
    const start = performance.now();
    const { failures, steps } = await explore(pathOf(name), { seed, seconds, until: 'failure', workers: 2 });
    const failure = failures.find((found) => found.kind === kind);
    if (!failure) throw new Error(`explore missed ${name} with seed ${seed}`);
    searches.push(steps);
    slowest = Math.max(slowest, (performance.now() - start) / 1000);
    mostChanges = Math.max(mostChanges, failure.changes);
  }
  report({ work: `${titleOf(name)}: slowest to find and shrink`, value: slowest, unit: 's', atMost: 60 });
  report({ work: `${titleOf(name)}: most input changes`, value: mostChanges, unit: 'changes', atMost: 12 });
  return searches;
}

for (const [name, kind] of [
  ['gap-in-a-wall', 'always'],
  ['three-things-in-order', 'exception'],
  ['crate-pushed-out', 'always'],
] as const) {
  const steps = await find(name, kind, SEEDS);
  const playtest = await loadPlaytest(pathOf(name));
  const always = Object.values(playtest.always ?? {});
  reportSearch(titleOf(name), steps, playtest, ({ world }) => !always.every((holds) => holds(world)));
}
await find('orb-out-of-reach', 'sometimes', SEEDS.slice(0, 1));

// "Never met" means something only if the same search takes the orb where it can be taken.
const stepsToOrb: number[] = [];
for (const seed of SEEDS) {
  const options = { seed, seconds: SECONDS_FOR_A_GOAL, until: 'reached', workers: 2 } as const;
  const { reached } = await explore(pathOf('keep'), options);
  if (reached.length === 0) throw new Error(`explore missed an orb that is within reach, with seed ${seed}`);
  stepsToOrb.push(reached[0].afterSteps);
}
const sound = await loadPlaytest(pathOf('keep'));
const takesOrb = Object.values(sound.sometimes ?? {})[0];
reportSearch('The same orb within reach', stepsToOrb, sound, ({ world }) => takesOrb(world));
