import { ClipEvents, loadModel, type Model, PoseMask, RootMotion } from '@drift/gltf';
import { NavMesh } from '@drift/navigation';
import { constant } from '@drift/sim';
import cryptPaths from '../assets/crypt.nav.json';
import knightUrl from '../assets/knight.glb?url';
import minePaths from '../assets/mine.nav.json';
import skeletonUrl from '../assets/skeleton.glb?url';
import { CRYPT, MINE } from './maps.js';

export const LEVELS = constant([
  { name: 'The Crypt', map: CRYPT, paths: new NavMesh(cryptPaths) },
  { name: 'The Mine', map: MINE, paths: new NavMesh(minePaths) },
]);

export type Level = (typeof LEVELS)[number];

/** The second of each clip at which it takes effect. */
const MOMENTS = { Slash: 0.14, Backslash: 0.14, Chop: 0.26, Smash: 0.7, Throw: 0.1, Roll: 0 };
export type Action = keyof typeof MOMENTS;

/** A model, and what the rules need to animate it. */
export interface Figure {
  model: Model;
  upperBody: PoseMask;
  roll: RootMotion;
  actions: Record<string, ClipEvents>;
}

export type Figures = Record<'knight' | 'skeleton', Figure>;

async function loadFigure(url: string): Promise<Figure> {
  const model = await loadModel(url);
  const actions = Object.entries(MOMENTS).map(([clip, lands]) => [
    clip,
    new ClipEvents(model, clip, { lands }),
  ]);
  return {
    model,
    upperBody: new PoseMask(model, 'chest'),
    roll: new RootMotion(model, 'Roll', 'root'),
    actions: Object.fromEntries(actions),
  };
}

export async function loadFigures(): Promise<Figures> {
  const [knight, skeleton] = await Promise.all([knightUrl, skeletonUrl].map(loadFigure));
  return constant({ knight, skeleton });
}
