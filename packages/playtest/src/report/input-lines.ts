import { type Recording, recordedInputs } from '@drift/replay';

/** What is held from each tick at which it changes, in words: `[12, 'jump, moveX -1']`. */
export function inputLines(recording: Recording): [tick: number, held: string][] {
  const lines: [number, string][] = [];
  let tick = 0;
  let last: unknown;
  for (const seats of recordedInputs(recording)) {
    if (seats !== last) {
      const held = seats.map((controls, seat) => {
        const axes = Object.entries(controls?.axes ?? {}).map(
          ([name, value]) => `${name} ${Number(value.toPrecision(3))}`,
        );
        const text = [...(controls?.keys ?? []), ...axes].join(', ') || 'nothing';
        return seats.length > 1 ? `seat ${seat}: ${text}` : text;
      });
      lines.push([tick, held.join('; ')]);
    }
    last = seats;
    tick++;
  }
  return lines;
}
