import { ORB_COUNT, type OrbRun } from '../rules/index.js';

export interface Result {
  title: string;
  text: string;
  button: string;
}

export const nameOf = (other: number, seat: number): string =>
  other === seat ? 'You' : `Player ${other + 1}`;

const orbs = (count: number): string => `${count} ${count === 1 ? 'orb' : 'orbs'}`;

/** How a finished round reads to the player in `seat`. */
export function describeResult(world: OrbRun, seat: number): Result {
  const { phase, round, gathered, timeLeft, leaders, scores } = world;
  const button = phase === 'won' ? 'Next round' : 'Try again';
  const isRace = world.runners.filter(Boolean).length > 1;
  if (phase === 'lost' && (!isRace || scores[leaders[0]] === 0)) {
    return { title: "Time's up", text: `${gathered} of ${ORB_COUNT} orbs gathered.`, button };
  }
  if (!isRace) {
    return {
      title: 'You win!',
      text: `Round ${round}, with ${timeLeft.toFixed(1)} seconds to spare.`,
      button,
    };
  }

  const [first] = leaders;
  const names = [...leaders]
    .sort((a, b) => +(b === seat) - +(a === seat))
    .map((other) => nameOf(other, seat));
  const who = new Intl.ListFormat('en').format(names);
  const text = `${phase === 'lost' ? "Time's up. " : ''}${who} gathered ${orbs(scores[first])}`;
  if (leaders.length > 1) return { title: "It's a tie", text: `${text} each.`, button };
  return { title: first === seat ? 'You win!' : `${who} wins`, text: `${text}.`, button };
}
