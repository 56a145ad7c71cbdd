import { MeshBuilder } from '@drift/render';
import { ModelWriter } from '../starter/model-writer.js';

/** A level of boxes, each `[name, centre, halfExtents, extras?]`. */
export function boxLevel(boxes, color = [0.6, 0.6, 0.6]) {
  const writer = new ModelWriter();
  for (const [name, centre, halfExtents, extras = {}] of boxes) {
    if (halfExtents) {
      writer
        .node(name, writer.primitive(new MeshBuilder().addBox(centre, halfExtents, color).build()))
        .setExtras(extras);
    } else {
      writer.node(name).setTranslation(centre);
    }
  }
  return writer;
}

/** A box in centimetres, far from its origin, with clips that each slide it by some offset. */
export function boxCharacter(clips, color = [1, 0, 1]) {
  const writer = boxLevel([['Body', [500, 190, 0], [40, 90, 40]]], color);
  const { document } = writer;
  for (const [name, offset] of Object.entries(clips)) {
    const sampler = document
      .createAnimationSampler()
      .setInput(writer.accessor('SCALAR', Float32Array.of(0, 1)))
      .setOutput(writer.accessor('VEC3', Float32Array.of(0, 0, 0, ...offset)));
    const [body] = writer.scene.listChildren();
    const channel = document
      .createAnimationChannel()
      .setSampler(sampler)
      .setTargetNode(body)
      .setTargetPath('translation');
    document.createAnimation(name).addSampler(sampler).addChannel(channel);
  }
  return writer;
}
