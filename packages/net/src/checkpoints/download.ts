import { parsePage, type RelayMessage, type RoomSetup } from '@drift/relay/hub';
import type { Game, World } from '@drift/sim';
import { unpackData } from '@drift/sim/save';
import { toByteArray } from 'base64-js';
import * as v from 'valibot';
import { MatchError } from '../match-error.js';
import { engineOf, type StartingPoint, startFrom } from './starting-point.js';

type Heading = Extract<RelayMessage, { type: 'checkpoint' }>;

/** Well above what a relay takes by default. */
const MAX_LENGTH = 256 * 2 ** 20;

function defineHistory() {
  const bytes = v.instance(Uint8Array);
  return v.object({
    origin: v.object({ save: v.optional(bytes), carry: v.optional(bytes) }),
    pages: v.array(v.object({ until: v.pipe(v.number(), v.safeInteger()), bytes })),
  });
}

/** A checkpoint of the form `inputs`. */
const historySchema = /* @__PURE__ */ defineHistory();

/** A world may take up physics as it goes, so only a fresh one must name all that the room's did. */
function checkEngine(ours: string, room: string, isFresh: boolean): void {
  const revisions = (engine: string) =>
    engine.split(', ').map((entry) => entry.split(' ') as [string, string]);
  const theirs = new Map(revisions(room));
  const differs = revisions(ours).some(([name, revision]) => (theirs.get(name) ?? revision) !== revision);
  if (differs || (isFresh && ours !== room)) {
    throw new MatchError(
      'different-game',
      `The room's engine has revisions "${room}", and yours has "${ours}".`,
    );
  }
}

/** A checkpoint on its way from the relay. Another player made it, so nothing in it is taken on trust. */
export class Download {
  readonly #parts: string[] = [];
  #length = 0;

  constructor(readonly heading: Heading) {}

  get isWhole(): boolean {
    return this.#parts.length >= this.heading.parts;
  }

  add(part: string): void {
    this.#length += part.length;
    if (this.#length > MAX_LENGTH) throw new MatchError('bad-relay', 'The relay sent an endless checkpoint.');
    this.#parts.push(part);
  }

  /** Returns the starting point, or why the checkpoint is bad. Throws if no other would do better. */
  open<W extends World>(game: Game<W>, setup: RoomSetup): StartingPoint<W> | string {
    const isFresh = this.heading.parts === 0;
    let start: StartingPoint<W>;
    try {
      start = isFresh ? startFrom(game, setup, {}) : this.#read(game, setup);
    } catch (error) {
      if (isFresh) throw error;
      return error instanceof Error ? error.message : String(error);
    }
    checkEngine(engineOf(start.session), setup.engine, isFresh);
    return (isFresh ? null : this.#findFault(start, setup)) ?? start;
  }

  #read<W extends World>(game: Game<W>, setup: RoomSetup): StartingPoint<W> {
    const bytes = toByteArray(this.#parts.join(''));
    if (this.heading.form === 'save') return startFrom(game, setup, { save: bytes });
    const { origin, pages } = v.parse(historySchema, unpackData(bytes));
    return { ...startFrom(game, setup, origin), pages };
  }

  #findFault({ session, pages }: StartingPoint<World>, setup: RoomSetup): string | null {
    const { tick, hash } = this.heading;
    if (session.players !== setup.players || session.seed !== setup.seed) return 'It is of another match.';
    let until = session.tick;
    for (const page of pages) {
      const changes = parsePage(page.bytes);
      const isSound = changes?.every(
        ([at, seat], index) =>
          at < page.until && seat < setup.players && at >= (changes[index - 1]?.[0] ?? 0),
      );
      if (!isSound || page.until < until) return 'Its inputs are damaged.';
      until = page.until;
    }
    if (until !== tick) return `It ends at tick ${until}, not ${tick}.`;
    // Where inputs lead is known only once they have been run. A difference then is a desync.
    return session.tick === tick && session.hash() !== hash
      ? 'It is not the state that the players agreed on.'
      : null;
  }
}
