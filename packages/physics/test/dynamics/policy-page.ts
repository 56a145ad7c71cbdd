import { PhysicsWorld } from '@drift/physics';

const output = document.createElement('output');
try {
  new PhysicsWorld().step(1 / 60);
  output.textContent = 'stepped';
} catch (error) {
  output.textContent = error.message;
}
document.body.append(output);
