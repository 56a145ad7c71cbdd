import { Bot, explore, type FaultKind, loadPlaytest, type Playtest } from '@drift/playtest';
import { Session } from '@drift/sim';
import { report } from '@tools/bench';

const SEED = 1;
/** Random play starts afresh each minute of game time, and gives up after this many steps. */
const MOST_RANDOM_STEPS = 1_000_000;
const EPISODE_STEPS = 3600;
/** Nothing but running out of time shows that a goal is out of reach. */
const SECONDS_FOR_A_GOAL = 15;

const pathOf = (name: string): string => `test/fixtures/planted/${name}.ts`;

/** The steps that the same bot needs with no cells and no snapshots, up to the limit. */
function stepsOfRandomPlay(playtest: Playtest, isFound: (session: Session) => boolean): number {
  for (let steps = 0, episode = 0; ; episode++) {
    const session = new Session(playtest);
    const bot = new Bot(playtest.inputs, SEED * 1000 + episode, session.tickRate);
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

const randomPeer = (value: number) => ({
  name: value < MOST_RANDOM_STEPS ? 'random play' : 'random play, gave up',
  value,
});

async function find(name: string, kind: FaultKind): Promise<number> {
  const start = performance.now();
  const seconds = kind === 'sometimes' ? SECONDS_FOR_A_GOAL : 60;
  const { failures, steps } = await explore(pathOf(name), {
    seed: SEED,
    seconds,
    until: 'failure',
    workers: 2,
  });
  const failure = failures.find((found) => found.kind === kind);
  if (!failure) throw new Error(`explore missed ${name}`);
  const work = `Planted fault, ${name.replaceAll('-', ' ')}`;
  report({
    work: `${work}: found and shrunk`,
    value: (performance.now() - start) / 1000,
    unit: 's',
    atMost: 60,
  });
  report({ work: `${work}: input changes`, value: failure.changes, unit: 'changes', atMost: 12 });
  return steps;
}

for (const [name, kind] of [
  ['gap-in-a-wall', 'always'],
  ['three-things-in-order', 'exception'],
  ['crate-pushed-out', 'always'],
] as const) {
  const steps = await find(name, kind);
  const playtest = await loadPlaytest(pathOf(name));
  const always = Object.values(playtest.always ?? {});
  const random = stepsOfRandomPlay(playtest, ({ world }) => !always.every((holds) => holds(world)));
  report({
    work: `Planted fault, ${name.replaceAll('-', ' ')}: search`,
    value: steps,
    unit: 'steps',
    peer: randomPeer(random),
  });
}
await find('orb-out-of-reach', 'sometimes');

// "Never met" means something only if the same search takes the orb where it can be taken.
const sound = await loadPlaytest(pathOf('keep'));
const { reached } = await explore(pathOf('keep'), {
  seed: SEED,
  seconds: SECONDS_FOR_A_GOAL,
  until: 'reached',
  workers: 2,
});
if (reached.length === 0) throw new Error('explore missed an orb that is within reach');
const takesOrb = Object.values(sound.sometimes ?? {})[0];
report({
  work: 'The same orb within reach: search',
  value: reached[0].afterSteps,
  unit: 'steps',
  peer: randomPeer(stepsOfRandomPlay(sound, ({ world }) => takesOrb(world))),
});
