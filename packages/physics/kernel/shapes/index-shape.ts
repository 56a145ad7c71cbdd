// @compact
import { COMPOUND, SHAPE_TREE } from '../../src/shapes/shape-layout';
import { temporary } from '../storage/memory';
import { readPose } from '../storage/pose';
import { Table } from '../storage/world';
import { Bounds, boundShape } from './bounds';
import { Shape } from './shape';
import { build, ITEM_BYTES, NODE_BYTES, newNode, writeItem } from './tree';
import {
  blankTriangle,
  finishTriangle,
  includeTriangle,
  itemCount,
  loadCorners,
  TRIANGLE_BYTES,
  trianglesPerItem,
} from './triangles';

/**
 * Builds the tree of a mesh, a heightfield or a compound, which must be the last temporary, right behind it. Returns
 * the bytes of both, or 0 if it has nothing solid. A compound also gets its bounds.
 */
export function indexShape(shape: Shape): usize {
  const isCompound = shape.form === COMPOUND;
  const count = isCompound ? shape.count : itemCount(shape);
  const tree = changetype<Table>(memory.data(16, 128));
  // Only a node of leaves has fewer than three children.
  tree.capacity = (count - (count >> 2) + 1) * NODE_BYTES;
  tree.address = temporary(tree.capacity);
  tree.count = 0;
  shape.setWord(SHAPE_TREE, <i32>(tree.address - changetype<usize>(shape)));
  const items = temporary(count * ITEM_BYTES);
  const bounds = Bounds.local();
  const whole = Bounds.local();
  whole.clear();
  let end = items;
  for (let item = 0; item < count; item++) {
    if (isCompound) {
      const pose = shape.partPose(item);
      boundShape(shape.partShape(item), readPose(changetype<usize>(pose), pose), bounds);
      whole.include(bounds.low, bounds.high);
    } else if (!boundTriangles(shape, item, bounds)) continue;
    writeItem(end, item, bounds.lowLanes(), bounds.highLanes());
    end += ITEM_BYTES;
  }
  if (end === items) return 0;
  if (isCompound) {
    shape.half.scaled(shape.half.difference(whole.high, whole.low), 0.5);
    shape.middle.sum(whole.low, shape.half, 1);
  }
  build(tree, newNode(tree), items, end, 0);
  return shape.word(SHAPE_TREE) + tree.count * NODE_BYTES;
}

function boundTriangles(surface: Shape, item: i32, out: Bounds): bool {
  const triangle = blankTriangle(memory.data(TRIANGLE_BYTES, 128));
  let isSolid = false;
  out.clear();
  for (let which = 0; which < trianglesPerItem(surface); which++) {
    if (loadCorners(surface, item, which, triangle) < 0 || !finishTriangle(triangle)) continue;
    includeTriangle(triangle, out);
    isSolid = true;
  }
  return isSolid;
}
