import { describeState, type StateNode } from '@drift/sim';
import { nodeAt } from './state-path.js';

/**
 * The world's state, with each body and joint shown wherever the world keeps its handle. A handle
 * describes itself only as `body 21`, but people look for a crate's position under `crates[3]`.
 */
export function describeWorld(world: unknown): StateNode {
  const root = describeState(world);
  const physicsWorlds: StateNode[] = [];
  const handles: StateNode[] = [];
  const nodes = [root];
  for (const node of nodes) {
    if (node.type === 'string' && /^"(body|joint) \d+"$/.test(node.text)) handles.push(node);
    else if (node.type === 'object' && isPhysics(node)) physicsWorlds.push(node);
    else if (node.type !== 'bytes') for (const child of node.children ?? []) nodes.push(child);
  }
  // With two physics worlds, an id does not say whose body it is.
  if (physicsWorlds.length !== 1) return root;

  const parts = new Map<string, StateNode>();
  for (const [name, list] of Object.entries({ body: '.bodies', joint: '.joints' })) {
    for (const part of nodeAt(physicsWorlds[0], [list])?.children ?? []) {
      parts.set(`${name} ${part.key.replace(/\D/g, '')}`, part);
    }
  }
  for (const handle of handles) {
    const text = handle.text.slice(1, -1);
    const children = parts.get(text)?.children;
    if (children) Object.assign(handle, { type: 'object', text, children });
  }
  return root;
}

function isPhysics(node: StateNode): boolean {
  return ['.gravity', '.bodies', '.contacts'].every((key) => nodeAt(node, [key]));
}
