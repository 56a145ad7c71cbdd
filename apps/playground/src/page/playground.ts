import { loadModel, type Model } from '@drift/gltf';
import { ActionMap, InputSource, LookAngles } from '@drift/input';
import { TouchControls } from '@drift/input/touch';
import { startLoop } from '@drift/loop';
import { Session } from '@drift/sim';
import { Avatar } from '../view/avatar.js';
import { isCharacter } from '../view/gaits.js';
import { View } from '../view/view.js';
import { buildLevel } from '../world/level.js';
import { Walkabout } from '../world/walkabout.js';
import type { Files } from './dropped-files.js';
import { showCharacter, showLevel, showPosition, showStatus } from './panel.js';

export type Role = 'level' | 'character';

const STEP = 1 / 60;
const START_PITCH = -0.25;
const MIN_DISTANCE = 1.5;
const MAX_DISTANCE = 20;

const isModel = (path: string): boolean => /\.(glb|gltf)$/i.test(path);

/** Runs the walk, and swaps its level and character. What fails to load leaves both as they were. */
export class Playground {
  readonly view: View;
  private readonly look: LookAngles;
  private readonly orbit = { yaw: 0, pitch: START_PITCH, distance: 6 };
  private session?: Session<Walkabout>;
  private loading?: AbortController;
  private lastOpened?: { files: Files; role?: Role };

  constructor(canvas: HTMLCanvasElement, touchHost: HTMLElement) {
    this.view = new View(canvas);
    const source = new InputSource(canvas);
    const actions = new ActionMap(source, {
      move: {
        up: ['KeyW', 'ArrowUp'],
        down: ['KeyS', 'ArrowDown'],
        left: ['KeyA', 'ArrowLeft'],
        right: ['KeyD', 'ArrowRight'],
        stick: 'left',
      },
      jump: { keys: ['Space'], buttons: ['south'] },
      respawn: { keys: ['KeyR'], buttons: ['north'] },
    });
    new TouchControls(actions, touchHost, { stick: 'move', buttons: [{ action: 'jump', label: 'Jump' }] });
    this.look = new LookAngles(source, { pitch: START_PITCH, minPitch: -1.4, maxPitch: 0.9 });

    startLoop({
      fixedDt: STEP,
      simulate: () => {
        actions.setAxis('yaw', this.look.yaw);
        this.session?.advance(actions.sample());
      },
      render: (alpha, frameDt) => this.draw(alpha, frameDt),
    });
  }

  zoom(factor: number): void {
    this.orbit.distance = Math.min(Math.max(this.orbit.distance * factor, MIN_DISTANCE), MAX_DISTANCE);
  }

  /** Opens every model among the files; with no `role`, each is judged by what it holds. */
  async open(files: Files, role?: Role): Promise<void> {
    if ([...files.keys()].some(isModel)) return this.openModels(files, role);
    // Files with no model complete the last one: a texture that was missing, or one that was repainted.
    const { lastOpened } = this;
    if (lastOpened && [...files.keys()].some((path) => /\.(bin|png|jpe?g|webp|avif)$/i.test(path))) {
      const names = new Set([...files.values()].map((file) => file.name));
      const kept = [...lastOpened.files].filter(([, file]) => !names.has(file.name));
      return this.openModels(new Map([...kept, ...files]), lastOpened.role);
    }
    showStatus(
      `No .glb or .gltf in ${[...files.keys()].slice(0, 3).join(', ') || 'what was dropped'}.`,
      'error',
    );
  }

  /** Loads models by URL, or by path among `files`. A later load aborts an earlier one. */
  async load(paths: readonly string[], files?: Files, role?: Role): Promise<void> {
    this.loading?.abort();
    this.loading = new AbortController();
    const { signal } = this.loading;
    try {
      const models = new Map<string, Model>();
      for (const path of paths) {
        const name = path.replace(/.*\//, '');
        showStatus(`Loading ${name}`);
        const onProgress = ({ loaded }: { loaded: number }): void =>
          showStatus(`Loading ${name}: ${Math.ceil(loaded / 1000)} kB`);
        models.set(path, await loadModel(path, { files, signal, onProgress }));
      }
      this.install(models, role);
      showStatus('');
    } catch (error) {
      if (signal.aborted) return;
      const { message } = error as Error;
      const hint = message.endsWith('not among the files') ? '. Drop that file here too.' : '';
      showStatus(message.replace(/^loadModel: /, '') + hint, 'error');
    }
  }

  private openModels(files: Files, role?: Role): Promise<void> {
    this.lastOpened = { files, role };
    return this.load([...files.keys()].filter(isModel).sort(), files, role);
  }

  private install(models: ReadonlyMap<string, Model>, role?: Role): void {
    const all = [...models].map(([path, model]) => ({ name: path.replace(/.*\//, ''), model }));
    const characters = all.filter(({ model }) => (role ? role === 'character' : isCharacter(model)));
    const pieces = all.filter((entry) => !characters.includes(entry));

    if (pieces.length > 0) {
      const level = buildLevel(pieces.map(({ model }) => model));
      this.view.setLevel(level);
      this.session = new Session({ world: () => new Walkabout(level) });
      this.look.yaw = level.spawnYaw;
      this.look.pitch = START_PITCH;
      showLevel(
        pieces.map(({ name }) => name),
        level,
      );
    }
    if (characters.length > 0) {
      const avatar = new Avatar(characters[0].model);
      this.view.setAvatar(avatar);
      showCharacter(characters[0].name, avatar, (part, isShown) => this.view.showPart(part, isShown));
    }
  }

  private draw(alpha: number, frameDt: number): void {
    const { look, orbit } = this;
    look.update(frameDt);
    orbit.yaw = look.yaw;
    orbit.pitch = look.pitch;
    if (!this.session) return;
    const { world } = this.session;
    const { x, y, z, radius, halfHeight } = world.player;
    this.view.draw(world, orbit, alpha, STEP, frameDt);
    showPosition(x, y - radius - halfHeight, z);
  }
}
