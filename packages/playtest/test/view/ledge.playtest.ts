export default {
  name: 'ledge',
  version: '1',
  world: () => ({
    x: 0,
    update({ input }) {
      this.x = Math.max(0, this.x + input.axis('move'));
    },
  }),
  inputs: { keys: ['jump'], axes: { move: [-1, 1] } },
  always: { 'stays on the <b>ledge</b>': (world) => world.x < 20 },
  cell: (world) => `${Math.floor(world.x)}`,
  view: './ledge-view.ts',
};
