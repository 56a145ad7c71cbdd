import { describeBrowser } from '@tools/browser';
import { expect, test } from 'vitest';
import { BLACK, expectColor, GREEN, linear, RED, useStage, WHITE } from './support/in-page.js';

describeBrowser('particles', () => {
  const inPage = useStage();

  test('a picture depends only on the seed and the time, whatever was drawn before, in any renderer', async () => {
    const result = await inPage((shared) => {
      const sparks = shared.createParticles({
        count: 40,
        rate: 50,
        lifetime: [0.5, 2],
        speed: [0.5, 2],
        turbulence: 0.2,
        spin: [-3, 3],
        shape: 'square',
        size: 0.2,
      });
      const at = ({ renderer, shoot }, time, seed) =>
        shoot(() => renderer.drawParticles(sparks, [0, 0, 0], time, seed));
      const first = at(shared, 0.8, 7);
      const others = [at(shared, 1.5, 7), at(shared, 0.8, 8), at(shared, 0.8, 7.5), at(shared, 0.1, 7)];
      return {
        same: [at(shared, 0.8, 7), at(shared.createStage(), 0.8, 7)].map((picture) =>
          picture.differenceFrom(first),
        ),
        least: Math.min(...others.map((picture) => picture.differenceFrom(first))),
      };
    });
    expect(result.same).toEqual([0, 0]);
    expect(result.least).toBeGreaterThan(100);
  });

  test.each([0, 0.001, 1.5])(
    'a particle follows gravity under a drag of %f, as small steps would take it',
    async (drag) => {
      const [place, velocity] = [
        [-1.5, -1],
        [2, 3],
      ];
      for (let step = 0; step < 10_000; step++) {
        for (const axis of [0, 1]) {
          velocity[axis] += ([0, -4][axis] - drag * velocity[axis]) * 1e-4;
          place[axis] += velocity[axis] * 1e-4;
        }
      }
      const { centre } = await inPage(({ renderer, shoot, dot }, drag) => {
        const ball = dot({
          direction: [2, 3, 0],
          spread: 0,
          speed: Math.hypot(2, 3),
          gravity: [0, -4, 0],
          drag,
        });
        return shoot(() => renderer.drawParticles(ball, [-1.5, -1, 0], 1)).blob();
      }, drag);
      expectColor(centre, place, 0.03);
    },
  );

  test('a stream has rate × lifetime alive, from its start to its end, after a week as after a second', async () => {
    const counts = await inPage(({ renderer, shoot, dot }) => {
      const jet = { count: 0, rate: 4, lifetime: 1.5, direction: [1, 0, 0], spread: 0, speed: 2, size: 0.25 };
      return [[-1], [0.1], [0.6], [5.1], [604_800.1], [1.1, 1], [2.1, 1], [2.4, 1]].map(
        ([time, duration]) => {
          const { area, centre } = shoot(() =>
            renderer.drawParticles(dot({ ...jet, duration }), [-1.5, 0, 0], time),
          ).blob();
          return time > 5 ? [Math.round(area * 16), Math.round(centre[0] * 20) / 20] : Math.round(area * 16);
        },
      );
    });
    expect(counts).toEqual([0, 1, 3, [6, -0.05], [6, -0.05], 4, 1, 0]);
  });

  test('they are left along a path or follow it, a ribbon spans its trail, and a matrix turns and scales them', async () => {
    const result = await inPage(({ renderer, shoot, dot, SceneNode }) => {
      const path = (time) => [time - 1.5, 0, 0];
      const show = (options, place = path) =>
        shoot(() => renderer.drawParticles(dot(options), place, 3)).blob();
      const turned = new SceneNode()
        .setRotationAxisAngle(0, 0, 1, Math.PI / 2)
        .setScale(2)
        .updateWorld().worldMatrix;
      return {
        left: show({}).centre,
        followed: show({ follow: true }).centre,
        ribbon: show({ follow: true, trail: 2 }).box,
        turned: show({ speed: 0.25, spread: 0 }, turned),
      };
    });
    expectColor(result.left, [-1.5, 0], 0.03);
    expectColor(result.followed, [1.5, 0], 0.03);
    expectColor(result.ribbon, [-0.5, -0.25, 1.5, 0.25], 0.07);
    expectColor([...result.turned.centre, result.turned.area], [-1.5, 0, 1], 0.03);
  });

  test('they add or cover, take their colour and frame from their age, and sort among see-through meshes', async () => {
    const result = await inPage(({ renderer, shoot, dot, quad, place, unlit, texels }) => {
      const show = (options, time = 1, more = () => {}) =>
        shoot(() => [renderer.drawParticles(dot(options), [0, 0, 0], time), more()], {
          background: [0, 1, 0],
        }).at();
      const red = [[1, 0, 0]];
      const sheet = {
        texture: texels([
          [
            [255, 0, 0, 255],
            [255, 255, 255, 255],
          ],
        ]),
        frames: [2, 1],
      };
      const pane = (z) => () =>
        renderer.drawMesh(quad, place(0, 0, z), unlit([0, 0, 0], { alphaMode: 'blend' }));
      return [
        show({ palette: red, blending: 'additive' }),
        show({ palette: red }),
        show(
          {
            colorOverLife: [
              [1, 0, 0],
              [0, 0, 1],
            ],
          },
          2,
        ),
        show(sheet, 1),
        show(sheet, 3),
        show({}, 1, pane(-1)),
        show({}, 1, pane(1)),
      ];
    });
    for (const [i, color] of [[255, 255, 0], RED, [188, 0, 188], RED, WHITE, WHITE, BLACK].entries())
      expectColor(result[i], color, 4);
  });

  test('soft ones fade near a surface, and lit ones take light and shadow', async () => {
    const { soft, lit } = await inPage(
      ({ renderer, shoot, dot, quad, cube, place, unlit, dark, createLight }) => {
        const lamp = createLight({
          position: [0, 2, 0],
          color: [0, 1, 0],
          intensity: 40,
          range: 20,
          castShadow: true,
        });
        const smoke = (more) =>
          shoot(() => [renderer.drawParticles(dot({ lit: true }), [0, 0, 0], 1), more()], {
            env: dark(),
          }).at();
        return {
          soft: [0.01, 0.5, 2].map(
            (gap) =>
              shoot(() => [
                renderer.drawMesh(quad, place(), unlit([0, 0, 0])),
                renderer.drawParticles(dot({ softness: 1 }), [0, 0, gap], 1),
              ]).at()[0],
          ),
          lit: [
            smoke(() => {}),
            smoke(() => renderer.drawLight(lamp)),
            smoke(() => [renderer.drawLight(lamp), renderer.drawMesh(cube, place(0, 1, 0, [2, 0.1, 2]))]),
          ],
        };
      },
    );
    expectColor(soft.map(linear), [0, 0.5, 1], 0.01);
    expect(lit).toEqual([BLACK, GREEN, BLACK]);
  });

  test('a matrix scales softness with the rest, so a small copy of an effect looks like a large one', async () => {
    const [level] = await inPage(({ renderer, shoot, quad, place, unlit, dot }) =>
      shoot(() => [
        renderer.drawMesh(quad, place(), unlit([0, 0, 0])),
        renderer.drawParticles(dot({ softness: 1, size: 10 }), place(0, 0, 0.05, [0.1]), 1),
      ]).at(),
    );
    expect(linear(level)).toBeCloseTo(0.5, 1);
  });

  test('those that fly into view from far outside are not culled, and draws of one emitter share a GL draw', async () => {
    const result = await inPage(({ renderer, shoot, dot }) => {
      const arrivals = [
        [{ speed: 20, spread: 0 }, [0, -60, 0]],
        [{ gravity: [0, -10, 0] }, [0, 45, 0]],
        [{ follow: true }, (time) => [100 * (time - 3), 0, 0]],
      ].map(([options, place]) => shoot(() => renderer.drawParticles(dot(options), place, 3)).at());
      const puff = dot({});
      const drawCalls = [0, 500].map((x) => {
        shoot(() => [0, 1, 2].map((seed) => renderer.drawParticles(puff, [x + seed, 0, 0], 1, seed)));
        return renderer.stats.drawCalls;
      });
      return { arrivals, drawCalls };
    });
    expect(result).toEqual({ arrivals: [WHITE, WHITE, WHITE], drawCalls: [1, 0] });
  });
});
