import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button } from './button.js';
import { Card } from './card.js';
import { ControlsPage, keySlots } from './controls-page.js';
import { Invitation } from './match-cards.js';
import type { Props } from './props.js';
import { SavesPage } from './saves-page.js';

export function Menu(props: Props): VNode {
  const { player, state, options } = props;
  const { features, match, muted } = state;
  const [page, setPage] = useState<'main' | 'saves' | 'controls' | 'restart'>('main');
  const back = () => setPage('main');
  if (page === 'saves') return <SavesPage {...props} back={back} />;
  if (page === 'controls') return <ControlsPage {...props} back={back} />;
  if (page === 'restart') {
    return (
      <Card
        title="Start again?"
        text={features.saves ? 'Your saved games are kept.' : 'This game will be lost.'}
      >
        <div class="choices">
          <Button class="primary" onPress={back}>
            Back
          </Button>
          <Button onPress={() => player.restart()}>New game</Button>
        </div>
      </Card>
    );
  }
  return (
    <Card title={match ? 'Menu' : 'Paused'} text={match ? 'The match goes on.' : options.description}>
      {match?.seats.includes(null) && <Invitation player={player} link={match.link} />}
      <div class="choices">
        <Button class="primary" onPress={player.resume}>
          Resume
        </Button>
        {match && <Button onPress={player.leave}>Leave match</Button>}
        {features.saves && <Button onPress={() => setPage('saves')}>Saved games</Button>}
        {features.online && !match && <Button onPress={() => player.invite()}>Invite a friend</Button>}
        {keySlots(props).length > 0 && <Button onPress={() => setPage('controls')}>Controls</Button>}
        {features.sound && (
          <Button onPress={() => player.setMuted(!muted)}>{muted ? 'Sound: off' : 'Sound: on'}</Button>
        )}
        <Button onPress={player.saveReplay}>Save replay</Button>
        {features.inspector && match?.desync && <Button onPress={player.saveDesync}>Save state</Button>}
        {features.inspector && !match && <Button onPress={() => player.inspect()}>Time travel</Button>}
        {!match && <Button onPress={() => setPage('restart')}>Start again</Button>}
      </div>
    </Card>
  );
}
