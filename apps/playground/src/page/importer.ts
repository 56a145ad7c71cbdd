import { loadModel, type Model } from '@drift/gltf';
import type { Player } from '@drift/play';
import { Avatar } from '../view/avatar.js';
import { isCharacter } from '../view/gaits.js';
import { START_PITCH, type View } from '../view/view.js';
import { buildLevel, type Level } from '../world/level.js';
import { type Walkabout, walkabout } from '../world/walkabout.js';
import type { Files } from './dropped-files.js';
import { showCharacter, showLevel, showStatus } from './panel.js';
import { fileName, isModel, nameKey, sideFilesOf } from './side-files.js';

export type Role = 'level' | 'character';

interface Named {
  name: string;
  model: Model;
}

const list = (names: readonly string[]): string => new Intl.ListFormat('en').format(names);

/** The loader's errors are for a programmer: they begin with its name, and may quote the file's first bytes. */
function plainWords(error: unknown): string {
  return (error as Error).message
    .replace(/^loadModel: /, '')
    .replace(/ (in UTF-8 )?\(.*it starts with .*|[;,:]? it starts with .*/s, '');
}

/** Swaps the walk's level and character for the files that are opened. What fails to load changes nothing. */
export class Importer {
  private lastOpened?: { files: Files; role?: Role };
  /** Files are opened in the order that they came, so none is passed over. */
  private queue: Promise<unknown>;

  constructor(
    private readonly player: Player<Walkabout>,
    started: Promise<unknown>,
  ) {
    this.queue = started;
  }

  /** Opens every model among the files; with no `role`, each is judged by what it holds. */
  open(files: Files | Promise<Files>, role?: Role): void {
    this.queue = Promise.allSettled([files, this.queue])
      .then(async () => this.openNow(await files, role))
      .catch((error) => showStatus(plainWords(error), 'error'));
  }

  showLevel(level: Level, names: readonly string[]): void {
    const { view, look } = this.player;
    (view as View).setLevel(level);
    if (look) Object.assign(look, { yaw: level.spawnYaw, pitch: START_PITCH });
    showLevel(names, level);
  }

  showCharacter({ name, model }: Named): void {
    const view = this.player.view as View;
    const avatar = new Avatar(model);
    view.setAvatar(avatar);
    showCharacter(name, avatar, (part, isShown) => view.showPart(part, isShown));
  }

  private async openNow(dropped: Files, chosenRole?: Role): Promise<void> {
    const hasModel = [...dropped.keys()].some(isModel);
    const { files, role } = hasModel
      ? { files: dropped, role: chosenRole }
      : await this.completeLast(dropped);
    this.lastOpened = { files, role };
    const models: Named[] = [];
    for (const path of [...files.keys()].filter(isModel).sort()) {
      const name = fileName(path);
      showStatus(`Loading ${name}`);
      const onProgress = ({ loaded }: { loaded: number }): void =>
        showStatus(`Loading ${name}: ${Math.ceil(loaded / 1000)} kB`);
      const model = await loadModel(path, { files, onProgress }).catch((error) =>
        explainMissing(error, path, files),
      );
      models.push({ name, model });
    }
    this.install(models, role);
  }

  /** Files with no model complete the last one: a texture that was missing, or one that was repainted. */
  private async completeLast(dropped: Files): Promise<{ files: Files; role?: Role }> {
    const { files = new Map<string, File>(), role } = this.lastOpened ?? {};
    const wanted = new Set((await sideFilesOf(files)).map(nameKey));
    const useful = [...dropped].filter(([path]) => wanted.has(nameKey(path)));
    if (useful.length === 0) {
      throw new Error(
        `No .glb or .gltf in ${[...dropped.keys()].slice(0, 3).join(', ') || 'what was dropped'}.`,
      );
    }
    const replaced = new Set(useful.map(([path]) => nameKey(path)));
    return {
      files: new Map([...[...files].filter(([path]) => !replaced.has(nameKey(path))), ...useful]),
      role,
    };
  }

  private install(all: readonly Named[], role?: Role): void {
    const empty = all.filter(({ model }) => model.triangles().indices.length === 0);
    const solid = all.filter((entry) => !empty.includes(entry));
    const [character, ...spare] = solid.filter(({ model }) =>
      role ? role === 'character' : isCharacter(model),
    );
    const pieces = solid.filter((entry) => entry !== character && !spare.includes(entry));
    const namesOf = (entries: readonly Named[]): string[] => entries.map(({ name }) => name);

    if (pieces.length > 0) {
      const level = buildLevel(pieces.map(({ model }) => model));
      this.showLevel(level, namesOf(pieces));
      this.player.restart({ game: walkabout(level) });
    }
    if (character) this.showCharacter(character);
    const unused = [
      empty.length > 0 && `There is no mesh in ${list(namesOf(empty))}.`,
      spare.length > 0 && `There is room for one character, so ${list(namesOf(spare))} stayed out.`,
    ];
    showStatus(unused.filter(Boolean).join(' '), 'error');
  }
}

/** The loader stops at the first file that it lacks, and a person wants to fetch them all in one go. */
async function explainMissing(error: Error, path: string, files: Files): Promise<never> {
  const present = new Set([...files.keys()].map(nameKey));
  const missing = (await sideFilesOf(files)).filter((name) => !present.has(nameKey(name)));
  if (missing.length === 0 || !error.message.includes('not among the files')) throw error;
  const them = missing.length > 1 ? `those ${missing.length} files` : 'that file';
  throw new Error(
    `${fileName(path)}: cannot read ${list(missing.map((name) => `"${name}"`))}. Drop ${them} here too.`,
  );
}
