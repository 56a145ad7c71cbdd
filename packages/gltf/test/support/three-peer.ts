// Measures a model and three.js's reading of the same file against each other, in Node or a page.
import { Pose } from '@drift/gltf';
import { AnimationMixer, Box3, LoopOnce, Matrix4, Vector3 } from 'three';

/** Poses three.js's scene at one time of one clip, or at rest. Returns how to undo it. */
export function poseThree(gltf, clipIndex, time) {
  const mixer = new AnimationMixer(gltf.scene);
  if (clipIndex !== undefined) {
    const action = mixer.clipAction(gltf.animations[clipIndex]).setLoop(LoopOnce, 1).play();
    action.clampWhenFinished = true;
    mixer.setTime(time);
  }
  gltf.scene.updateMatrixWorld(true);
  return () => mixer.stopAllAction();
}

function measureThree(scene) {
  const box = new Box3();
  const point = new Vector3();
  let triangles = 0;
  scene.traverse((mesh) => {
    if (!mesh.isMesh) return;
    const { index, attributes } = mesh.geometry;
    const corners = index?.count ?? attributes.position.count;
    for (let instance = 0; instance < (mesh.isInstancedMesh ? mesh.count : 1); instance++) {
      const matrix = new Matrix4();
      if (mesh.isInstancedMesh) mesh.getMatrixAt(instance, matrix);
      matrix.premultiply(mesh.matrixWorld);
      triangles += Math.floor(corners / 3);
      for (let i = 0; i < corners; i++) {
        box.expandByPoint(mesh.getVertexPosition(index?.getX(i) ?? i, point).applyMatrix4(matrix));
      }
    }
  });
  return { triangles, box: triangles ? [...box.min, ...box.max] : [0, 0, 0, 0, 0, 0] };
}

/** Each of the model's nodes with its object in three.js, which renames them but keeps their order. */
function pairNodes(model, { scene, parser }) {
  const isNode = (object) => parser.associations.get(object)?.nodes !== undefined;
  const pairs = [];
  const visit = (indices, objects) => {
    // Instances come first among a node's children, and are no objects in three.js.
    const own = indices.slice(indices.length - objects.length);
    objects.forEach((object, i) => {
      const node = model.nodes[own[i]];
      pairs.push([node, object]);
      visit(node.children, object.children.filter(isNode));
    });
  };
  const objects = scene.children.filter(isNode);
  const roots = model.nodes.filter((node) => node.parent < 0).slice(0, objects.length);
  visit(
    roots.map((node) => node.index),
    objects,
  );
  return pairs;
}

const farthest = (a, b) => Math.max(...a.map((value, i) => Math.abs(value - b[i])));

/** Errors are the worst over the rest pose and four times in every clip, as shares of the model's size. */
export function compareWithThree(model, gltf) {
  const pose = new Pose(model);
  const pairs = pairNodes(model, gltf);
  const { min, max } = model.bounds();
  const size = farthest(min, max) || 1;
  const result = {
    triangles: model.triangles().indices.length / 3,
    threeTriangles: 0,
    boundsError: 0,
    jointError: 0,
    joints: 0,
  };

  const check = (clipIndex, time, withBounds) => {
    const undo = poseThree(gltf, clipIndex, time);
    if (clipIndex !== undefined) pose.set(model.clips[clipIndex], time, { loop: false });
    for (const [node, object] of pairs) {
      const error = farthest(pose.position(node), object.getWorldPosition(new Vector3()).toArray());
      result.jointError = Math.max(result.jointError, error / size);
      result.joints++;
    }
    if (withBounds) {
      const theirs = measureThree(gltf.scene);
      const ours = model.bounds(undefined, pose);
      result.threeTriangles = theirs.triangles;
      result.boundsError = Math.max(
        result.boundsError,
        farthest([...ours.min, ...ours.max], theirs.box) / size,
      );
    }
    undo();
  };
  check(undefined, 0, true);
  model.clips.forEach((clip, index) => {
    for (const share of [0, 0.137, 0.613, 1]) check(index, share * clip.duration, share === 0.613);
  });
  return result;
}
