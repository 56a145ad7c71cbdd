import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { SaveInfo } from '../state.js';
import { Button } from './button.js';
import { Card } from './card.js';
import type { Props } from './props.js';

const SLOTS = ['1', '2', '3'];

const isAutosave = (slot: string): boolean => /^auto(-\d+)?$/.test(slot);

function nameOf(slot: string): string {
  if (isAutosave(slot)) return slot === 'auto' ? 'Autosave' : `Earlier game ${Number(slot.slice(5)) - 1}`;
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
        {save && !state.match && state.features.online && (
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
