import { MatchError } from './match-error.js';
import { WorldCrash } from './rollback/rollback.js';

/** Whatever is thrown, other than a `MatchError`, came from the game's code. */
export function asMatchError(error: unknown): MatchError {
  if (error instanceof MatchError) return error;
  const where = error instanceof WorldCrash ? ` at tick ${error.tick}` : '';
  const cause = error instanceof WorldCrash ? error.cause : error;
  const text = error instanceof Error ? error.message : String(error);
  return new MatchError('crashed', `The game crashed${where}: ${text}`, { cause });
}

export function logCrash(end: MatchError): void {
  if (end.reason === 'crashed') console.error(end);
}
