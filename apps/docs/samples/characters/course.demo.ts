import { ActionMap, InputSource } from '@drift/input';
import { TouchControls } from '@drift/input/touch';
import { startLoop } from '@drift/loop';
import { Session } from '@drift/sim';
import { Course } from './course.js';
import { createCourseView } from './course-view.js';

export default function mount(host: HTMLElement): () => void {
  const canvas = host.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'position: absolute; width: 100%; height: 100%';
  canvas.tabIndex = 0;
  canvas.ariaLabel = 'A character course';
  const source = new InputSource(canvas, { keyTarget: canvas });
  const actions = new ActionMap(source, {
    move: {
      up: ['KeyW', 'ArrowUp'],
      down: ['KeyS', 'ArrowDown'],
      left: ['KeyA', 'ArrowLeft'],
      right: ['KeyD', 'ArrowRight'],
      stick: 'left',
    },
    jump: { keys: ['Space'], buttons: ['south'] },
    lines: { keys: ['KeyL'], buttons: ['north'] },
  });
  const touch = new TouchControls(actions, host, {
    stick: 'move',
    buttons: [{ action: 'jump', label: 'Jump' }],
  });
  const session = new Session({ world: () => new Course() });
  const view = createCourseView(canvas, session.world);

  const stop = startLoop({
    simulate: () => session.advance(actions.sample()),
    render(alpha, frameDt) {
      if (actions.consumePress('lines')) view.showsLines = !view.showsLines;
      view.draw(session.world, alpha, frameDt);
    },
  });

  return () => {
    stop();
    for (const part of [touch, actions, source, view]) part.dispose();
  };
}
