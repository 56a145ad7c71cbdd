import type { RecordedFailure, Recording } from '@drift/replay';
import { check } from '../check/check.js';
import { type Failure, recordedFailure } from '../fault.js';
import { replay } from '../replay.js';

/** The failures that a replay meets again for as long as their cause is there. */
const REPLAYED = ['exception', 'nan', 'always', 'hang'];

/** What the rules as they are now make of a recording's failure: the same, another, or none. */
export async function presentFailure(
  module: string,
  recording: Recording,
  hangSeconds: number | undefined,
): Promise<RecordedFailure | undefined> {
  const { failure: recorded } = recording;
  let failure: Failure | null;
  try {
    if (REPLAYED.includes(recorded?.kind ?? '')) {
      ({ failure } = await replay(module, recording, { verify: false, hangSeconds }));
    } else if (recorded?.kind === 'unrepeatable') {
      const checked = await check(module, { steps: 1, recordings: [recording], hangSeconds });
      return checked.failure || checked.divergence ? recorded : undefined;
    } else {
      return recorded;
    }
  } catch {
    // If the rules do not load, the page says why.
    return recorded;
  }
  return failure ? recordedFailure(failure, failure.tick) : undefined;
}
