// Has the bot play in Node, with no screen. Usage: pnpm headless [--rounds N]
import { parseArgs } from 'node:util';
import { Session } from '@drift/sim';
import { bot } from './bot/bot.js';
import { firstGame } from './rules/index.js';

const { values } = parseArgs({ options: { rounds: { type: 'string', default: '20' } } });
const rounds = Number(values.rounds);
if (!Number.isInteger(rounds) || rounds < 1) {
  console.error(`headless: --rounds must be a whole number from 1, got ${values.rounds}`);
  process.exit(2);
}

/** The first playthroughs mostly time the JS engine's compiler. */
const WARM_UP_STEPS = 60_000;

function playThrough() {
  const session = new Session(firstGame);
  const results: string[] = [];
  const start = performance.now();
  do {
    for (const { event } of session.advance(bot(session.world))) {
      if (event.type !== 'won' && event.type !== 'lost') continue;
      const { round, timeLimit, timeLeft } = session.world;
      results.push(
        `Round ${round}: ${event.type} after ${(timeLimit - timeLeft).toFixed(1)} s of ${timeLimit}`,
      );
    }
  } while (results.length < rounds && session.world.phase !== 'lost');
  return { session, results, speed: Math.round((1000 * session.tick) / (performance.now() - start)) };
}

const { session, results, speed: coldSpeed } = playThrough();
const won = session.world.phase === 'won';
console.log(results.join('\n'));
console.log(`Result: ${won ? `won ${rounds} of ${rounds} rounds` : `lost round ${session.world.round}`}`);
console.log(`Final hash: ${session.hash()}`);

let steps = session.tick;
while (steps < WARM_UP_STEPS) steps += playThrough().session.tick;
console.log(`Speed: ${playThrough().speed} steps a second (${coldSpeed} from a cold start)`);
process.exitCode = won ? 0 : 1;
