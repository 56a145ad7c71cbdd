import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.js';
import { Card, Progress } from './card.js';
import { KeyHints } from './controls-page.js';
import { MatchStatus, matchCard } from './match-cards.js';
import { Menu } from './menu.js';
import type { Props } from './props.js';
import { describeSave, SavesPage } from './saves-page.js';

export function Interface(props: Props): VNode {
  const { state } = props;
  const card = cardFor(props);
  const isInPlay = !card && state.status !== 'inspecting';
  return (
    <div class="interface">
      {isInPlay && <Toolbar {...props} />}
      {isInPlay && state.status === 'ready' && <Title {...props} />}
      {card && <div class={state.status === 'loading' ? 'backdrop opaque' : 'backdrop'}>{card}</div>}
      <div class="foot">
        <div class="notices" aria-live="polite">
          {state.notices.map(({ id, text }) => (
            <div key={id} class="pill notice" part="notice">
              {text}
            </div>
          ))}
        </div>
        {isInPlay && state.match && <MatchStatus {...props} match={state.match} />}
        {isInPlay && state.status === 'ready' && <KeyHints {...props} />}
      </div>
    </div>
  );
}

function cardFor(props: Props): VNode | undefined {
  const { state, options } = props;
  const { status, loading, match } = state;
  if (status === 'failed') return <Failed {...props} />;
  if (status === 'crashed') return <Crashed {...props} />;
  if (loading || status === 'loading') {
    const { label, progress } = loading ?? { label: 'Loading', progress: null };
    return (
      <div class="loading">
        {status === 'loading' && options.title && <h1>{options.title}</h1>}
        <Progress label={label} value={progress} />
        <p>{label}…</p>
      </div>
    );
  }
  if (status === 'returning') return <Returning {...props} />;
  return (match && matchCard({ ...props, match })) || (state.menuOpen ? <Menu {...props} /> : undefined);
}

function Toolbar({ player, state: { features, match, muted } }: Props): VNode {
  return (
    <div class="toolbar" part="toolbar">
      <Button
        class="tool"
        icon={match ? 'menu' : 'pause'}
        label={match ? 'Menu' : 'Pause'}
        onPress={player.pause}
      />
      {features.sound && (
        <Button
          class="tool wide"
          icon={muted ? 'muted' : 'sound'}
          label="Mute"
          pressed={muted}
          onPress={() => player.setMuted(!muted)}
        />
      )}
      {features.inspector && !match && (
        <Button class="tool wide" icon="inspect" label="Time travel" onPress={() => player.inspect()} />
      )}
      {features.online && !match && (
        <Button class="tool" icon="invite" label="Invite a friend" onPress={() => player.invite()}>
          <span>Invite a friend</span>
        </Button>
      )}
    </div>
  );
}

function Title({ options: { title, description, embedded } }: Props): VNode {
  // The title shrinks until its longest word fits on a line.
  const letters = Math.max(1, ...(title ?? '').split(' ').map((word) => word.length));
  return (
    <div class="title" part="title">
      {title && <h1 style={{ '--letters': letters }}>{title}</h1>}
      {description && <p class="pill">{description}</p>}
      <p class="pill prompt move">Move to start</p>
      {embedded && <p class="pill prompt click">Click to play</p>}
    </div>
  );
}

function Returning(props: Props): VNode {
  const { player, state, options } = props;
  const [showsSaves, setShowsSaves] = useState(false);
  if (showsSaves) return <SavesPage {...props} back={() => setShowsSaves(false)} />;
  const autosave = state.saves.find(({ slot }) => slot === 'auto');
  return (
    <Card title={options.title ?? 'Welcome back'} text={autosave && describeSave(autosave)}>
      <div class="choices">
        <Button class="primary" onPress={() => player.load()}>
          Continue
        </Button>
        <Button onPress={player.resume}>New game</Button>
        {state.saves.length > 1 && <Button onPress={() => setShowsSaves(true)}>Saved games</Button>}
        {state.features.online && <Button onPress={() => player.invite()}>Invite a friend</Button>}
      </div>
    </Card>
  );
}

function Crashed({ player, state }: Props): VNode {
  return (
    <Card title="The game crashed" text="The replay holds every step up to here.">
      <pre>{state.error}</pre>
      <div class="choices">
        <Button class="primary" onPress={player.saveReplay}>
          Save replay
        </Button>
        {state.saves.some(({ slot }) => slot === 'auto') && (
          <Button onPress={() => player.load()}>Last autosave</Button>
        )}
        <Button onPress={() => player.restart()}>Start again</Button>
        {state.features.inspector && <Button onPress={() => player.inspect()}>Time travel</Button>}
      </div>
    </Card>
  );
}

function Failed({ state }: Props): VNode {
  return (
    <Card role="alert" title="The game could not load" text={state.error}>
      <div class="choices">
        <Button class="primary" onPress={() => location.reload()}>
          Try again
        </Button>
      </div>
    </Card>
  );
}
