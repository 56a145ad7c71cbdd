import type { VNode } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { labelOf } from '../page/bindings.js';
import type { Player } from '../player.js';
import { Button } from './button.js';
import { Card } from './card.js';
import type { Props } from './props.js';

const KEY_FIELDS = ['keys', 'up', 'left', 'down', 'right', 'negative', 'positive'];
const KEY_NAMES: Record<string, string> = {
  ArrowUp: '↑',
  ArrowDown: '↓',
  ArrowLeft: '←',
  ArrowRight: '→',
  Escape: 'Esc',
};

/** One list of keys in one action's binding. */
interface KeySlot {
  readonly action: string;
  readonly field: string;
}

const fieldsOf = (player: Player, action: string) =>
  player.actions.binding(action) as Record<string, readonly string[] | undefined>;

const keysOf = (player: Player, { action, field }: KeySlot): readonly string[] =>
  fieldsOf(player, action)[field] ?? [];

const keyName = (code: string): string => KEY_NAMES[code] ?? labelOf(code.replace(/^(Key|Digit)/, ''));

function slotName({ action, field }: KeySlot): string {
  const name = action === 'inspect' ? 'Time travel' : labelOf(action);
  return field === 'keys' ? name : `${name} ${{ negative: '−', positive: '+' }[field] ?? field}`;
}

/** Every list of keys that the game binds by default. */
export function keySlots({ bindings }: Props): KeySlot[] {
  return Object.entries(bindings).flatMap(([action, binding]) =>
    KEY_FIELDS.filter((field) => (binding as Record<string, unknown[]>)[field]?.length).map((field) => ({
      action,
      field,
    })),
  );
}

/** Makes `code` the slot's first key. Whatever had that key gets the old one, so nothing is left unbound. */
function assign(player: Player, slots: readonly KeySlot[], slot: KeySlot, code: string): void {
  const [old] = keysOf(player, slot);
  for (const each of slots) {
    const isTarget = each.action === slot.action && each.field === slot.field;
    const keys = keysOf(player, each).flatMap((key, index) =>
      isTarget && index === 0 ? [] : key === code ? (old ?? []) : key,
    );
    const binding = {
      ...fieldsOf(player, each.action),
      [each.field]: [...new Set(isTarget ? [code, ...keys] : keys)],
    };
    player.actions.rebind(each.action, binding);
  }
}

export function ControlsPage(props: Props & { back(): void }): VNode {
  const { player, back } = props;
  const slots = keySlots(props);
  const [asked, setAsked] = useState<{ slot?: KeySlot }>({});
  // A plain effect runs after the prompt is painted, and a key pressed in between would be lost.
  useLayoutEffect(() => {
    const { slot } = asked;
    const waiting = new AbortController();
    if (slot) {
      player.source.nextPress(waiting.signal).then((press) => {
        if (press?.keys) assign(player, slots, slot, press.keys[0]);
        if (!waiting.signal.aborted) setAsked({});
      });
    }
    return () => waiting.abort();
  }, [asked]);

  // A card with no button in focus, so that Space and Enter can be chosen too.
  if (asked.slot) {
    return (
      <Card title={slotName(asked.slot)} text="Press a key, or Esc to keep the old one.">
        <div class="choices">
          <Button onPress={() => setAsked({})}>Cancel</Button>
        </div>
      </Card>
    );
  }
  const reset = (): void => {
    player.actions.resetBindings();
    setAsked({});
  };
  return (
    <Card title="Controls">
      <ul class="rows">
        {slots.map((slot) => (
          <li key={slotName(slot)}>
            <span>{slotName(slot)}</span>
            <Button label={`Change ${slotName(slot)}`} onPress={() => setAsked({ slot })}>
              {keysOf(player, slot).map(keyName).join(' or ') || 'None'}
            </Button>
          </li>
        ))}
      </ul>
      <div class="choices">
        <Button class="primary" onPress={back}>
          Back
        </Button>
        <Button onPress={reset}>Reset</Button>
      </div>
    </Card>
  );
}

/** The first key of each action, as they are bound now. */
export function KeyHints(props: Props): VNode | null {
  const slots = keySlots(props);
  const actions = [...new Set(slots.map(({ action }) => action))];
  if (actions.length === 0) return null;
  return (
    <div class="pill hints" part="hints">
      {actions.map((action) => (
        <span key={action}>
          {slots
            .filter((slot) => slot.action === action)
            .flatMap((slot) => keysOf(props.player, slot).slice(0, 1))
            .map((code) => (
              <kbd key={code}>{keyName(code)}</kbd>
            ))}
          {slotName({ action, field: 'keys' })}
        </span>
      ))}
    </div>
  );
}
