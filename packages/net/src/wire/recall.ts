import type { ClientMessage, SeatChange } from '@drift/relay/hub';
import type { ConfirmedInputs } from '../rollback/confirmed-inputs.js';

/** What a message takes beside its changes. */
const ENVELOPE_BYTES = 80;

/** The messages, each within `bytes`, that hand a relay the confirmed changes from `from` on. */
export function recallMessages(
  { log, latest }: ConfirmedInputs,
  from: number,
  bytes: number,
): ClientMessage[] {
  const encoder = new TextEncoder();
  const pieces: SeatChange[][] = [];
  let space = 0;
  for (const change of log.since(from)) {
    const size = encoder.encode(JSON.stringify(change)).length + 1;
    if (size > space) {
      pieces.push([]);
      space = bytes - ENVELOPE_BYTES;
    }
    pieces[pieces.length - 1].push(change);
    space -= size;
  }
  return [
    ...pieces.map((changes): ClientMessage => ({ type: 'recalled', changes })),
    { type: 'recalled', changes: [], end: { from: Math.max(from, log.start), held: latest } },
  ];
}
