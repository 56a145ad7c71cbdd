import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isAutosave } from '../saves/slot-names.js';
import type { SaveInfo } from '../state.js';
import { Button } from './button.js';
import { Card } from './card.js';
import type { Props } from './props.js';

const SLOTS = ['1', '2', '3'];

function nameOf(slot: string): string {
  if (isAutosave(slot)) {
    const [kind, age] = slot.split('-');
    if (age) return `Earlier ${kind === 'auto' ? 'game' : 'match'} ${Number(age) - 1}`;
    return kind === 'auto' ? 'Autosave' : 'Last match';
  }
  return SLOTS.includes(slot) ? `Slot ${slot}` : slot;
}

export function describeSave({ savedAt, seconds }: SaveInfo): string {
  const played = seconds < 60 ? `${Math.ceil(seconds)} s` : `${Math.round(seconds / 60)} min`;
  return `${played} played · ${new Date(savedAt).toLocaleString([], { dateStyle: 'medium', timeStyle: 'short' })}`;
}

export function SavesPage({ player, state, back }: Props & { back(): void }): VNode {
  const [doubted, setDoubted] = useState<string>();
  const canSave = state.status !== 'returning';
  const stored = state.saves.map(({ slot }) => slot);
  const slots = new Set([...(canSave ? SLOTS : []), ...stored.sort()]);
  const row = (slot: string): VNode => {
    const save = state.saves.find((it) => it.slot === slot);
    const name = nameOf(slot);
    const write = (): void => {
      const needsAsking = save !== undefined && doubted !== slot;
      setDoubted(needsAsking ? slot : undefined);
      if (!needsAsking) player.save(slot);
    };
    return (
      <li key={slot}>
        <span>
          {name}
          <small>{save ? describeSave(save) : 'Empty'}</small>
        </span>
        {canSave && !isAutosave(slot) && (
          <Button label={`${doubted === slot ? 'Replace' : 'Save'} ${name}`} onPress={write}>
            {doubted === slot ? 'Replace?' : 'Save'}
          </Button>
        )}
        {save && !state.match && (
          <Button label={`Load ${name}`} onPress={() => player.load(slot)}>
            Load
          </Button>
        )}
        {save && !state.match && state.features.online && save.players > 1 && (
          <Button icon="invite" label={`Invite a friend to ${name}`} onPress={() => player.invite(slot)} />
        )}
      </li>
    );
  };
  return (
    <Card title="Saved games">
      <ul class="rows">{[...slots].map(row)}</ul>
      <div class="choices">
        <Button class="primary" onPress={back}>
          Back
        </Button>
      </div>
    </Card>
  );
}
