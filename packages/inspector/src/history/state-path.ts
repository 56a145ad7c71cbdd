import type { StateNode } from '@drift/sim';

/** The keys from the root of a description down to one node. */
export type StatePath = readonly string[];

/** Such as `orbs[3].taken`. */
export function pathText(path: StatePath): string {
  return path.join('').replace(/^\./, '');
}

export function nodeAt(root: StateNode | undefined, path: StatePath): StateNode | undefined {
  return path.reduce((node, key) => node?.children?.find((child) => child.key === key), root);
}

/** The child of `other` that stands where `node`, the child at `index` of its own parent, does. */
export function counterpart(
  other: StateNode | undefined,
  node: StateNode,
  index: number,
): StateNode | undefined {
  const likely = other?.children?.[index];
  return likely?.key === node.key ? likely : other?.children?.find(({ key }) => key === node.key);
}

/** Whether anything at or below two nodes differs. It does not recurse, as state may be deep. */
export function differs(first: StateNode | undefined, second: StateNode | undefined): boolean {
  const pairs = [[first, second]];
  for (const [a, b] of pairs) {
    if (a?.type !== b?.type || a?.text !== b?.text || a?.children?.length !== b?.children?.length)
      return true;
    for (const [index, child] of (a?.children ?? []).entries())
      pairs.push([child, counterpart(b, child, index)]);
  }
  return false;
}
