// A fountain of small additive squares, which fall and fade.
import { Camera, createEnvironment, createParticles } from '@drift/render';
import * as THREE from 'three';
import {
  ApplyForce,
  BatchedRenderer,
  ColorOverLife,
  ConeEmitter,
  ConstantValue,
  Gradient,
  IntervalValue,
  ParticleSystem,
  Vector3,
} from 'three.quarks';
import type { Contestant, Size } from './contest.js';
import { driftContestant, threeContestant } from './stages.js';

const LIFETIME = 2;
const SPEED = [6, 10] as const;
const SPREAD = 0.5;
const GRAVITY = 8;
const SIZE = 0.03;
const COLOR = [0.6, 0.4, 0.2];
const EYE = [0, 3, 12] as const;
const STEP = 1 / 60;

export function driftParticles(size: Size, count: number): Promise<Contestant> {
  return driftContestant(size, (renderer) => {
    const fountain = createParticles({
      rate: count / LIFETIME,
      lifetime: LIFETIME,
      speed: SPEED,
      spread: SPREAD,
      gravity: [0, -GRAVITY, 0],
      size: SIZE,
      shape: 'square',
      blending: 'additive',
      colorOverLife: [
        [...COLOR, 1],
        [...COLOR, 0],
      ],
    });
    const env = createEnvironment({ fogEnd: Infinity, shadows: false, glow: 0 });
    const camera = new Camera().setPosition(...EYE).lookAt(0, EYE[1], 0);
    camera.updateMatrices(size.width / size.height);
    const origin = [0, 0, 0];
    return (time) => {
      renderer.beginFrame(origin);
      renderer.bindMeshPass(camera, env);
      renderer.drawParticles(fountain, origin, LIFETIME + time);
      renderer.endFrame();
    };
  });
}

export function quarksParticles(size: Size, count: number): Promise<Contestant> {
  return threeContestant(size, true, (renderer, camera) => {
    // Its shader writes colours as they are given.
    const color = new Vector3(...COLOR);
    const fountain = new ParticleSystem({
      looping: true,
      emissionOverTime: new ConstantValue(count / LIFETIME),
      startLife: new ConstantValue(LIFETIME),
      startSpeed: new IntervalValue(...SPEED),
      startSize: new ConstantValue(SIZE),
      shape: new ConeEmitter({ radius: 1e-4, angle: SPREAD }),
      worldSpace: true,
      behaviors: [
        new ApplyForce(new Vector3(0, -1, 0), new ConstantValue(GRAVITY)),
        new ColorOverLife(
          new Gradient(
            [
              [color, 0],
              [color, 1],
            ],
            [
              [1, 0],
              [0, 1],
            ],
          ),
        ),
      ],
      material: new THREE.MeshBasicMaterial({
        blending: THREE.AdditiveBlending,
        transparent: true,
        depthWrite: false,
      }),
    });
    const batches = new BatchedRenderer();
    const scene = new THREE.Scene().add(batches, fountain.emitter.rotateX(-Math.PI / 2));
    scene.updateMatrixWorld();
    batches.addSystem(fountain);
    camera.position.set(...EYE);
    for (let time = 0; time < LIFETIME + 0.2; time += STEP) batches.update(STEP);
    if (Math.abs(fountain.particleNum / count - 1) > 0.02) {
      throw new Error(`three.quarks has ${fountain.particleNum} live particles, not ${count}`);
    }
    // It can only step forward, so it takes no notice of the time.
    return () => {
      batches.update(STEP);
      renderer.render(scene, camera);
    };
  });
}
