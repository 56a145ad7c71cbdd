import type { View } from '@drift/sim';
import type { CreateSound } from '../video/soundtrack.js';
import type { Workbench } from '../workbench.js';

/** What the panel is handed from outside. */
export interface PanelHost {
  readonly workbench: Workbench;
  readonly canvas: HTMLCanvasElement;
  createView(canvas: HTMLCanvasElement): View | Promise<View>;
  readonly createSound: CreateSound<unknown> | undefined;
  open(file: Blob): void;
  readonly close: (() => void) | undefined;
}

/** Runs what the user asked for, unless a task has the playhead. */
export type Act = (action: () => unknown) => void;

/** What most parts of the panel take. They read the workbench afresh on every frame. */
export interface PartProps {
  readonly workbench: Workbench;
  readonly act: Act;
}
