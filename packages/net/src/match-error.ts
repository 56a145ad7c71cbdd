/**
 * Why a match ended, or could not be joined.
 *
 * - Found by the client: `left`, `unreachable` (no relay answered, or it refused the page's origin),
 *   `connection-lost`, `bad-relay` (it broke the protocol), `crashed` (the world threw on confirmed inputs),
 *   `no-checkpoint` (nobody could supply the state of the match).
 * - The others are the relay's reasons for closing a connection.
 */
export type EndReason =
  | 'left'
  | 'unreachable'
  | 'connection-lost'
  | 'bad-relay'
  | 'crashed'
  | 'no-checkpoint'
  | 'protocol-version'
  | 'different-game'
  | 'no-such-room'
  | 'room-exists'
  | 'room-full'
  | 'relay-full'
  | 'replaced'
  | 'malformed'
  | 'too-large'
  | 'too-fast'
  | 'match-too-long'
  | 'room-idle'
  | 'shutdown';

/** The end of a match. Its message is a sentence for the player; after a crash, `cause` is the exception. */
export class MatchError extends Error {
  /** Always `MatchError`. */
  override readonly name = 'MatchError';

  constructor(
    /** The case, for code to branch on. */
    readonly reason: EndReason,
    message: string,
    options?: { cause: unknown },
  ) {
    super(message, options);
  }
}
