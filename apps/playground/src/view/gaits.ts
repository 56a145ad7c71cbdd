import type { Clip, Model } from '@drift/gltf';

export const GAITS = ['idle', 'run', 'jump'] as const;
export type Gait = (typeof GAITS)[number];
export type GaitClips = Record<Gait, Clip | undefined>;

/** What packs call each gait, best first. */
const NAMES: Record<Gait, RegExp[]> = {
  idle: [/^idle/, /\bidle/, /\b(stand|survey|breath)/],
  run: [/^run/, /\b(run|jog|sprint)/, /\bwalk/],
  jump: [/^jump$/, /\bjump.*\b(idle|loop|air)/, /\bjump/, /\bfall/],
};

/** `Armature|FastRun_01` becomes `fast run 01`. */
const wordsOf = (name: string): string =>
  name
    .replace(/.*\|/, '')
    .replace(/(?<=[a-z])(?=[A-Z])|[\W_]+/g, ' ')
    .toLowerCase();

/** Of the clips that fit equally, the shortest name is the plainest: `Running_A`, not `Running_Strafe_Left`. */
export function chooseClips(clips: readonly Clip[]): GaitClips {
  const plainFirst = [...clips].sort((a, b) => a.name.length - b.name.length);
  const choose = (gait: Gait): Clip | undefined =>
    NAMES[gait].flatMap((pattern) => plainFirst.filter((clip) => pattern.test(wordsOf(clip.name))))[0];
  return { idle: choose('idle'), run: choose('run'), jump: choose('jump') };
}

/** A character is a model that has a skin or a gait, and most of which moves: a level may hold a flag or a guard. */
export function isCharacter(model: Model): boolean {
  const gaits = Object.values(chooseClips(model.clips));
  const moving = new Set(gaits.flatMap((clip) => clip?.tracks.map((track) => track.node) ?? []));
  for (const joint of model.skins.flatMap((skin) => skin.joints)) moving.add(joint);
  for (const node of model.nodes) if (node.skin || moving.has(node.parent)) moving.add(node.index);
  const span = (selection?: Parameters<Model['bounds']>[0]): number => {
    const { min, max } = model.bounds(selection);
    return Math.hypot(...max.map((high, axis) => high - min[axis]));
  };
  return moving.size > 0 && span((node) => moving.has(node.index)) > span() / 2;
}
