import type { Seat } from '../seat.js';

/** The players' hashes of one tick, and which of them counts. */
export class Poll {
  readonly #votes = new Map<Seat, string>();
  firstVoteAt: number | null = null;

  constructor(
    readonly tick: number,
    readonly voters: readonly Seat[],
    readonly openedAt: number,
  ) {}

  /** Returns whether the vote counts. */
  vote(seat: Seat, hash: string, now: number): boolean {
    if (!this.voters.includes(seat) || this.#votes.has(seat)) return false;
    this.#votes.set(seat, hash);
    this.firstVoteAt ??= now;
    return true;
  }

  /** The voters who may yet answer. */
  get awaited(): Seat[] {
    return this.voters.filter((seat) => seat.client && !this.#votes.has(seat));
  }

  /** The hash with the most votes; in a tie, that of the player who has been there longest. */
  get winner(): string | undefined {
    const support = (hash: string) => this.votersFor(hash).length;
    const ranked = [...this.#votes].sort(
      ([a, hashA], [b, hashB]) => support(hashB) - support(hashA) || a.listed.since - b.listed.since,
    );
    return ranked[0]?.[1];
  }

  /** Whether no vote that is still to come can change the winner. */
  get isSettled(): boolean {
    const { winner } = this;
    if (winner === undefined) return false;
    return this.awaited.length === 0 || 2 * this.votersFor(winner).length > this.voters.length;
  }

  votersFor(hash: string): Seat[] {
    return this.voters.filter((seat) => this.#votes.get(seat) === hash);
  }

  votersAgainst(hash: string): Seat[] {
    return this.voters.filter((seat) => (this.#votes.get(seat) ?? hash) !== hash);
  }
}
