import { Pose } from '@drift/gltf';
import { mat4, vec3 } from '@drift/math/vectors';
import { createDecal, createModel, createSprite, type GpuModel, type Renderer } from '@drift/render';
import { rgb, SEAT_COLORS } from '../../art/colors.js';
import type { Thing } from '../../art/things.js';
import type { Figure } from '../rules/assets.js';
import { BONE_LIFE, type Dungeon } from '../rules/dungeon.js';
import type { Fighter } from '../rules/fighter.js';
import { type Frame, GLOWING, type Paint, POLISHED } from './painter.js';

const bar = createSprite({ width: 1, height: 0.11, cornerRadius: 0.05, color: rgb(0xf0524a) });
const warning = createDecal({ color: [1, 0.12, 0.08], unlit: true });
const HIDES = { knight: 0xffffff, skeleton: 0xffffff, brute: 0xb8d0a0, king: 0xd8c0f0 };

/** Returns the function that draws the knights and the skeletons. */
export function createFighterView(renderer: Renderer, paint: Paint): (world: Dungeon, frame: Frame) => void {
  const puppets = new Map<Figure['model'], { model: GpuModel; pose: Pose }>();
  const matrix = mat4.identity();
  const attached = mat4.identity();

  /** Draws a figure, and returns the function that hangs things on its bones. */
  function drawFigure(world: Dungeon, fighter: Fighter, key: string, frame: Frame, sunk = 0) {
    const source = fighter.figureIn(world).model;
    const puppet = puppets.get(source) ?? { model: createModel(renderer, source), pose: new Pose(source) };
    puppets.set(source, puppet);
    const { pose, model } = puppet;
    const { ragdoll, heading, lastHeading, traits } = fighter;
    if (ragdoll) ragdoll.interpolate(frame.alpha, matrix, pose);
    else {
      const berth = world.cart?.berthOf(fighter);
      if (world.cart && berth) {
        mat4.translation(vec3.transformMat4(berth, frame.locate('cart', world.cart.vehicle.body)), matrix);
      } else mat4.copy(frame.locate(key, fighter.walker), matrix);
      mat4.rotateY(matrix, lastHeading + frame.alpha * (heading - lastHeading), matrix);
      mat4.translate(mat4.uniformScale(matrix, traits.size, matrix), [0, -0.8, 0], matrix);
      fighter.pose(world, pose, frame.ago);
    }
    matrix[13] -= sunk;
    const flash = 1 + 1.5 * Math.max(0, 1 - 7 * Math.abs(frame.time - fighter.hurtAt));
    renderer.drawModel(model, matrix, pose, vec3.scale(rgb(HIDES[fighter.kind]), flash));
    return (thing: Thing, bone: string, tint?: number[], material = POLISHED): void =>
      paint(thing, mat4.multiply(matrix, pose.matrix(bone, attached), attached), tint, material);
  }

  return (world, frame) => {
    world.knights.forEach((knight, seat) => {
      if (!knight) return;
      const attach = drawFigure(world, knight, `knight ${seat}`, frame);
      const color = rgb(SEAT_COLORS[seat % SEAT_COLORS.length]);
      attach('plume', 'head', color);
      attach('cape', 'chest', color);
      if (knight.held) return;
      attach('shield', 'hand.l', color);
      attach('sword', 'hand.r');
    });

    for (const skeleton of world.skeletons) {
      const { ragdoll, traits, health, kind } = skeleton;
      const sunk = ragdoll ? traits.size * Math.max(0, frame.time - skeleton.hurtAt - BONE_LIFE + 0.8) : 0;
      const attach = drawFigure(world, skeleton, `skeleton ${skeleton.id}`, frame, sunk);
      attach('axe', 'hand.r');
      if (kind === 'king') attach('crown', 'head');
      if (kind !== 'skeleton') attach('cape', 'chest', rgb(kind === 'king' ? 0x7a2bb5 : 0x4a3a30));
      if (ragdoll || !skeleton.isAwake) continue;
      attach('eyes', 'head', [3, 0.6, 0.3], GLOWING);
      bar.fill = health / skeleton.fullHealth;
      bar.width = 0.9 * traits.size;
      if (bar.fill < 1) renderer.drawSprite(bar, [matrix[12], matrix[13] + 2 * traits.size, matrix[14]]);
      if (skeleton.action && skeleton.actionTime < 0.75) {
        const { centre, radius } = skeleton.blow;
        const patch = mat4.scale(mat4.translation([centre[0], -0.15, centre[2]]), [
          3 * radius,
          0.4,
          3 * radius,
        ]);
        renderer.drawDecal(warning, patch, [1, 1, 1, 0.15 + skeleton.actionTime]);
      }
    }
  };
}
