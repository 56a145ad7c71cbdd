import { Controls } from '@drift/input';
import { drive, Restart, Session } from '@drift/sim';
import { build } from 'esbuild';
import { expect, test } from 'vitest';

const { outputFiles } = await build({
  stdin: {
    contents: "export * from '@drift/sim'; export * from '@drift/input';",
    resolveDir: import.meta.dirname,
  },
  bundle: true,
  minify: true,
  format: 'iife',
  globalName: 'copy',
  write: false,
});
const other = new Function(`${outputFiles[0].text}; return copy`)();

test("another copy's Restart and Controls work", () => {
  expect(other.Restart).not.toBe(Restart);
  const last = drive({
    world: ({ carry }) => ({ carry, update: ({ input }) => input.pressed('go') && other.restart('carried') }),
    seconds: 1,
    controls: () => new other.Controls({ keys: ['go'] }),
  });
  expect(last.carry).toBe('carried');
});

test("another copy's generators rewind, and its constants are not copied", () => {
  const world = () => ({
    random: other.mulberry32(1),
    level: other.constant(new Uint8Array(1e5)),
    update() {},
  });
  const session = new Session({ world });
  const saved = session.snapshot();
  const drawn = session.world.random();
  session.restore(saved);
  expect(session.world.random()).toBe(drawn);
  expect(saved.byteLength).toBeLessThan(1000);

  const twins = [new Session({ world }), new other.Session({ world })];
  for (const twin of twins) twin.advance(Controls.NONE);
  expect(twins[0].hash()).toBe(twins[1].hash());
});
