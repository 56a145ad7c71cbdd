import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Player } from '../player.js';
import type { MatchState, SeatState, Status } from '../state.js';
import { Button } from './button.js';
import { Card, Progress } from './card.js';
import { KeyHints } from './controls-page.js';
import type { Props } from './props.js';

type MatchProps = Props & { match: MatchState };

/** A lost packet makes a wait about this long, and words for each would only flicker. */
const SHORT_WAIT_MS = 500;

const TROUBLE: Partial<Record<Status, string>> = {
  connecting: 'Connecting…',
  'catching-up': 'Catching up…',
  waiting: 'Waiting for the network…',
  reconnecting: 'Reconnecting…',
  reopening: 'The server is restarting…',
  healing: 'Getting back in step…',
};

/** The card that the match's state calls for, if any. */
export function matchCard(props: MatchProps): VNode | undefined {
  const { player, state, match } = props;
  if (match.end) {
    return (
      <Card title={match.hasPlayed ? 'The match is over' : 'Could not join'} text={match.end.message}>
        <div class="choices">
          <Button class="primary" onPress={player.leave}>
            Play solo
          </Button>
          {match.hasPlayed && <Button onPress={player.saveReplay}>Save replay</Button>}
        </div>
      </Card>
    );
  }
  if (state.status === 'lobby') return <Lobby {...props} />;
  if (match.hasPlayed) return undefined;
  const title = TROUBLE[state.status] ?? 'Joining…';
  return (
    <Card title={title}>
      <Progress label={title} value={state.status === 'catching-up' ? match.progress : null} />
      <div class="choices">
        <Button onPress={player.leave}>Cancel</Button>
      </div>
    </Card>
  );
}

const describeSeat = ({ isConnected, isReady }: SeatState): string =>
  !isConnected ? 'Away' : isReady ? 'Ready' : 'Not ready';

function Lobby(props: MatchProps): VNode {
  const { player, options, match } = props;
  const isReady = match.seats[match.seat ?? -1]?.isReady ?? false;
  const free = match.seats.filter((seat) => !seat).length;
  const isAlone = match.seats.length - free < 2;
  return (
    <Card title={options.title ?? 'Lobby'} text={options.description}>
      <ul class="seats" aria-label="Players">
        {match.seats.map(
          (seat, index) =>
            seat && (
              <li key={index} class={seat.isConnected && seat.isReady ? 'ready' : undefined}>
                {index === match.seat ? 'You' : `Player ${index + 1}`} <small>{describeSeat(seat)}</small>
              </li>
            ),
        )}
        {isAlone && <li class="free">Waiting for a friend</li>}
      </ul>
      {free > 0 && <Invitation player={player} link={match.link} />}
      <KeyHints {...props} />
      <div class="choices">
        <Button class="primary" onPress={() => player.setReady(!isReady)}>
          {isReady ? 'Not yet' : "I'm ready"}
        </Button>
        <Button onPress={player.leave}>Leave match</Button>
      </div>
    </Card>
  );
}

export function Invitation({ player, link }: { player: Player; link: string }): VNode {
  async function copy(): Promise<void> {
    try {
      await navigator.clipboard.writeText(link);
      player.notify('Link copied');
    } catch {
      player.notify('Select the link and copy it');
    }
  }
  const isLocal = /^(localhost|127\.0\.0\.1|\[::1\])$/.test(location.hostname);
  return (
    <div class="invitation">
      <input
        readOnly
        aria-label="Link"
        value={link}
        onFocus={({ currentTarget }) => currentTarget.select()}
      />
      <Button onPress={copy}>Copy link</Button>
      {isLocal && <small>This link works on this computer only.</small>}
    </div>
  );
}

/** How the match is going, with a way out whenever it is not. */
export function MatchStatus({ player, state: { status }, match }: MatchProps): VNode {
  const [hasHeard, setHasHeard] = useState(false);
  const [isLongWait, setLongWait] = useState(false);
  useEffect(() => {
    const timer = status === 'waiting' ? setTimeout(() => setLongWait(true), SHORT_WAIT_MS) : undefined;
    setLongWait(false);
    return () => clearTimeout(timer);
  }, [status]);
  if (match.hasGivenUp && !hasHeard) {
    return (
      <div class="pill status" part="status" role="alert">
        The players' games have gone apart.
        <Button onPress={() => setHasHeard(true)}>OK</Button>
        <Button onPress={player.leave}>Leave match</Button>
      </div>
    );
  }
  const isWorthTelling = status !== 'waiting' || isLongWait;
  const trouble =
    (isWorthTelling ? TROUBLE[status] : undefined) ??
    (match.isTooSlow ? 'This device cannot keep up' : undefined);
  const players = match.seats.filter(Boolean).length;
  const company = match.hasGivenUp ? 'Out of step' : players > 1 ? `${players} players` : 'Only you are here';
  return (
    <div class="pill status" part="status">
      {trouble ?? `${company} · Ping ${match.ping} ms`}
      {/^(reconnecting|reopening)$/.test(status) && <Button onPress={player.leave}>Leave match</Button>}
    </div>
  );
}
