import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { errorNotice } from '../notice.js';
import type { VideoFormat } from '../video/encoder.js';
import { exportVideo } from '../video/export-video.js';
import { Soundtrack } from '../video/soundtrack.js';
import { IconButton } from './icon.js';
import type { PanelHost } from './panel-props.js';

export interface Clip {
  readonly fromTick: number;
  readonly toTick: number;
}

interface VideoFormProps {
  host: PanelHost;
  clip: Clip;
  setClip(change: Partial<Clip>): void;
}

interface Running {
  readonly controller: AbortController;
  readonly done: number;
}

const LABELS: Record<string, string> = {
  fromTick: 'From tick',
  toTick: 'To tick',
  width: 'Width',
  height: 'Height',
  fps: 'Frames a second',
};

export function VideoForm({ host, clip, setClip }: VideoFormProps): VNode {
  const { transport, history } = host.workbench;
  const [settings, setSettings] = useState({
    width: 1280,
    height: 720,
    fps: 60,
    format: 'webm' as VideoFormat,
  });
  const [running, setRunning] = useState<Running>();
  const controller = running?.controller;
  useEffect(() => () => controller?.abort(), [controller]);
  const seconds = Math.max(0, clip.toTick - clip.fromTick) / history.session.tickRate;
  const frames = Math.round(seconds * settings.fps);

  const start = () => {
    const controller = new AbortController();
    const done = film(controller).finally(() => {
      host.workbench.exporting = undefined;
    });
    host.workbench.exporting = { done, cancel: () => controller.abort() };
  };
  const film = async (controller: AbortController) => {
    transport.pause();
    setRunning({ controller, done: 0 });
    try {
      const video = await exportVideo({
        ...clip,
        ...settings,
        game: history.rules,
        recording: history.timeline.recording(),
        createView: host.createView,
        createSound: host.createSound,
        signal: controller.signal,
        onProgress: (done, total) => setRunning({ controller, done: done / total }),
      });
      download(video, `${history.rules.name}-${clip.fromTick}-${clip.toTick}.${settings.format}`);
    } catch (error) {
      const { tone, title, text } = errorNotice('The export failed', error);
      const inFormWords =
        history.end === history.start
          ? 'Nothing has been played yet.'
          : text.replace(/^exportVideo: (\w*)/, (_, word) => LABELS[word] ?? word);
      if (!controller.signal.aborted) transport.notice = { tone, title, text: inFormWords };
    }
    setRunning(undefined);
  };

  const edge = (name: keyof Clip, label = LABELS[name]) => (
    <div class="field">
      <NumberField label={label} value={clip[name]} set={(tick) => setClip({ [name]: tick })} />
      <IconButton
        icon="playhead"
        label={`${label}: use the playhead`}
        onClick={() => setClip({ [name]: history.tick })}
      />
    </div>
  );
  const setting = (name: 'width' | 'height' | 'fps', label = LABELS[name]) => (
    <NumberField
      label={label}
      value={settings[name]}
      set={(value) => setSettings((old) => ({ ...old, [name]: value }))}
    />
  );

  return (
    <div class="sheet">
      <fieldset class="fields" disabled={running !== undefined}>
        {edge('fromTick')}
        {edge('toTick')}
        {setting('width')}
        {setting('height')}
        {setting('fps')}
        <label>
          Format
          <select
            value={settings.format}
            onChange={({ currentTarget }) =>
              setSettings({ ...settings, format: currentTarget.value as VideoFormat })
            }
          >
            <option value="webm">WebM</option>
            <option value="mp4">MP4</option>
          </select>
        </label>
      </fieldset>
      <div class="export">
        {running ? (
          <progress aria-label="Export" value={running.done} />
        ) : (
          <span>
            {seconds.toFixed(2)} s, {frames} frames
            {host.createSound && !Soundtrack.isPossible && ', silent in this browser'}
          </span>
        )}
        <button
          type="button"
          class={running ? 'outlined' : 'primary'}
          onClick={() => (controller ? controller.abort() : start())}
        >
          {running ? 'Cancel' : 'Export'}
        </button>
      </div>
    </div>
  );
}

/** The panel is drawn on every frame, so what is being typed must be kept apart from the number. */
function NumberField({
  label,
  value,
  set,
}: {
  label: string;
  value: number;
  set(value: number): void;
}): VNode {
  const [draft, setDraft] = useState<string>();
  return (
    <label>
      {label}
      <input
        type="number"
        min={0}
        value={draft ?? value}
        onInput={({ currentTarget }) => {
          setDraft(currentTarget.value);
          if (currentTarget.value !== '') set(currentTarget.valueAsNumber);
        }}
        onBlur={() => setDraft(undefined)}
      />
    </label>
  );
}

function download(file: Blob, name: string): void {
  const link = Object.assign(document.createElement('a'), {
    href: URL.createObjectURL(file),
    download: name,
  });
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
