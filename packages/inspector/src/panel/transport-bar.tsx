import { saveRecording } from '@drift/replay';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { BranchPicker } from './branch-picker.js';
import { clockText } from './format.js';
import { Icon, IconButton } from './icon.js';
import type { PanelHost, PartProps } from './panel-props.js';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2];
const MODE_NAMES = { paused: 'Paused', replay: 'Replay', live: 'Live' };

interface TransportBarProps extends PartProps {
  host: PanelHost;
  isSideOpen: boolean;
  toggleSide(): void;
}

export function TransportBar({ workbench, act, host, isSideOpen, toggleSide }: TransportBarProps): VNode {
  const { transport, history } = workbench;
  const { mode } = transport;
  const picker = useRef<HTMLInputElement>(null);
  const openChosen = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    if (input.files?.[0]) host.open(input.files[0]);
    input.value = ''; // So that the same file can be chosen again.
  };

  return (
    <div class="bar">
      <IconButton
        icon="back"
        label="One tick back"
        hint="←"
        onClick={() => act(() => transport.seek(history.tick - 1))}
      />
      <IconButton
        class="play"
        icon={mode === 'paused' ? 'play' : 'pause'}
        label={mode === 'paused' ? 'Play' : 'Pause'}
        hint="Space, F8"
        onClick={() => act(() => (transport.mode === 'paused' ? transport.play() : transport.pause()))}
      />
      <IconButton
        icon="forward"
        label="One tick forward"
        hint="→"
        onClick={() => act(() => transport.stepForward())}
      />
      <div class="clock">
        <b>{clockText(history.tick / history.session.tickRate)}</b>
        <span>tick {history.tick}</span>
      </div>
      <span class={`mode mode-${mode}`} role="status">
        {MODE_NAMES[mode]}
      </span>
      <fieldset class="speeds" aria-label="Speed">
        {SPEEDS.map((speed) => (
          <button
            key={speed}
            type="button"
            aria-pressed={speed === transport.speed}
            onClick={() => {
              transport.speed = speed;
            }}
          >
            {speed}×
          </button>
        ))}
      </fieldset>
      <select
        class="speed"
        aria-label="Speed"
        value={transport.speed}
        onChange={({ currentTarget }) => {
          transport.speed = Number(currentTarget.value);
        }}
      >
        {SPEEDS.map((speed) => (
          <option key={speed} value={speed}>
            {speed}×
          </option>
        ))}
      </select>
      {transport.canTakeOver && mode !== 'live' && (
        <button
          type="button"
          class="take-over"
          aria-label="Take over"
          title="Play on from this tick, in place of what followed (Enter)"
          onClick={() => act(() => transport.takeOver())}
        >
          <Icon name="branch" />
          <span>Take over</span>
        </button>
      )}
      <span class="spring" />
      <BranchPicker workbench={workbench} act={act} />
      <input ref={picker} type="file" accept=".json,application/json" hidden onChange={openChosen} />
      <IconButton icon="open" label="Open a recording" onClick={() => picker.current?.click()} />
      <IconButton
        icon="save"
        label="Save the recording"
        onClick={() => act(() => workbench.save(saveRecording))}
      />
      <IconButton icon="side" label="Side panel" pressed={isSideOpen} onClick={toggleSide} />
      {host.close && <IconButton icon="close" label="Close the inspector" onClick={host.close} />}
    </div>
  );
}
