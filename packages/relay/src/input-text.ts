// An input is sent as its tick, then `!` if it is an edge or else a space, then the input as it is.
// Nearly every message is one, and in JSON they would be twice as long and take a third of a relay's time.
import { type ClientMessage, MAX_INPUT_LENGTH } from './protocol.js';
import { Refusal } from './refusal.js';

const [ZERO, NINE, EDGE, LEVEL] = [48, 57, 33, 32];
const MOST_DIGITS = 15;

const isDigit = (code: number): boolean => code >= ZERO && code <= NINE;

/** A client's message as it crosses the wire. */
export function encodeMessage(message: ClientMessage): string {
  if (message.type !== 'input') return JSON.stringify(message);
  return `${message.tick}${message.edge ? '!' : ' '}${message.input}`;
}

/** `null` if the message is of another kind. Throws a `Refusal` if it is a bad input. */
export function parseInput(source: string): ClientMessage | null {
  let tick = 0;
  let at = 0;
  for (; at < MOST_DIGITS && isDigit(source.charCodeAt(at)); at++)
    tick = 10 * tick + source.charCodeAt(at) - ZERO;
  if (at === 0) return null;
  const mark = source.charCodeAt(at);
  if (mark !== EDGE && mark !== LEVEL) throw new Refusal('malformed', 'Bad tick: Expected a whole number');
  const input = source.slice(at + 1);
  if (input.length > MAX_INPUT_LENGTH) {
    throw new Refusal(
      'malformed',
      `Bad input: Expected at most ${MAX_INPUT_LENGTH} characters, got ${input.length}`,
    );
  }
  return { type: 'input', tick, input, edge: mark === EDGE };
}
