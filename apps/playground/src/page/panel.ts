import type { Model } from '@drift/gltf';
import type { Avatar } from '../view/avatar.js';
import { GAITS } from '../view/gaits.js';
import type { Level } from '../world/level.js';

export function byId<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

const count = (number: number, noun: string): string =>
  `${number.toLocaleString('en')} ${noun}${number === 1 ? '' : 's'}`;

function labelled(text: string, control: HTMLElement): HTMLElement {
  const label = document.createElement('label');
  label.append(Object.assign(document.createElement('span'), { textContent: text }), control);
  return label;
}

export function showStatus(text: string, kind: 'progress' | 'error' = 'progress'): void {
  byId('status').textContent = text;
  Object.assign(byId('message'), { className: kind, hidden: text === '' });
}

export function showLevel(names: readonly string[], level: Level): void {
  byId('level-name').textContent = names.length > 1 ? `${names[0]} and ${names.length - 1} more` : names[0];
  byId('level-facts').textContent = count(level.triangleCount, 'solid triangle');
}

export function showPosition(x: number, y: number, z: number): void {
  const text = [x, y, z].map((value) => (Math.round(value * 10) / 10 || 0).toFixed(1)).join(', ');
  if (byId('position').textContent !== text) byId('position').textContent = text;
}

export function showCharacter(
  name: string,
  avatar: Avatar,
  showPart: (name: string, isShown: boolean) => void,
): void {
  const { model } = avatar.pose;
  byId('character-name').textContent = name;
  byId('character-facts').textContent =
    `${count(model.triangles().indices.length / 3, 'triangle')}, ${count(model.clips.length, 'clip')}`;

  byId('clips').replaceChildren(
    ...GAITS.map((gait) => {
      const select = Object.assign(document.createElement('select'), { name: gait });
      select.append(new Option('None'), ...model.clips.map((clip) => new Option(clip.name)));
      const chosen = avatar.clips[gait];
      select.selectedIndex = chosen ? 1 + model.clips.indexOf(chosen) : 0;
      select.onchange = () => {
        avatar.setClips({ ...avatar.clips, [gait]: model.clips[select.selectedIndex - 1] });
      };
      return labelled(gait, select);
    }),
  );

  const parts = partsOf(model);
  byId('parts').hidden = parts.length < 2;
  byId('part-list').replaceChildren(
    ...parts.map((part) => {
      const box = Object.assign(document.createElement('input'), { type: 'checkbox', checked: true });
      box.onchange = () => showPart(part, box.checked);
      return labelled(part, box);
    }),
  );
}

function partsOf({ nodes }: Model): string[] {
  return [...new Set(nodes.filter((node) => node.mesh && node.name).map((node) => node.name))];
}
