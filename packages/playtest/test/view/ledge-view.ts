export default (canvas) => ({
  draw(world) {
    canvas.dataset.x = world.x;
  },
  dispose() {},
});
