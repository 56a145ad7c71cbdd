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

const session = new Session(firstGame);
const lines: string[] = [];
const start = performance.now();
do {
  for (const { event } of session.advance(bot(session.world))) {
    if (event.type !== 'won' && event.type !== 'lost') continue;
    const { round, timeLimit, timeLeft } = session.world;
    lines.push(`Round ${round}: ${event.type} after ${(timeLimit - timeLeft).toFixed(1)} s of ${timeLimit}`);
  }
} while (lines.length < rounds && session.world.phase !== 'lost');
const seconds = (performance.now() - start) / 1000;

const won = session.world.phase === 'won';
console.log(lines.join('\n'));
console.log(`Result: ${won ? `won ${rounds} of ${rounds} rounds` : `lost round ${session.world.round}`}`);
console.log(`Final hash: ${session.hash()}`);
console.log(
  `Speed: ${Math.round(session.tick / seconds)} steps a second (${session.tick} steps, from a cold start)`,
);
process.exitCode = won ? 0 : 1;
