import { Controls } from '@drift/input';
import { startLoop } from '@drift/loop';
import { createRoomId, Match, SimulatedNetwork } from '@drift/net';
import { Hub } from '@drift/relay/hub';
import { drawShove, poses, SEAT_COLOURS } from './draw-shove.js';
import { type Shove, shove, YARD } from './shove.js';
import './two-screens.css';

const screen = (name: string): string =>
  `<div><canvas width="480" height="480" tabindex="0" role="img" aria-label="${name}"></canvas><div class="readout"></div></div>`;

const MARKUP = `<div class="two-screens">
  <div class="screens">${screen("The orange player's screen")}${screen("The blue player's screen")}</div>
  <form class="controls">
    <label><span>Latency: <output name="latencyText"></output> ms each way</span>
      <input name="latency" type="range" min="0" max="250" step="5" value="75"></label>
    <label><span>Packet loss: <output name="lossText"></output>%</span>
      <input name="loss" type="range" min="0" max="10" value="0"></label>
    <label class="switch"><input name="smooth" type="checkbox" role="switch" checked>Smooth corrections</label>
    <button name="cut" type="button">Cut blue's line for 2 s</button>
  </form>
</div>`;

type Place = { x: number; z: number };

/** Where a player heads when the reader is not steering: a new place every second or so. */
function wander({ tick, seat }: Match<Shove>): Place {
  const leg = Math.floor(tick / (seat ? 70 : 55)) + (seat ? 100 : 0);
  return { x: 3.6 * Math.sin(leg * 2.4), z: 3.6 * Math.sin(leg * 1.7) };
}

function steer(match: Match<Shove>, { x, z }: Place): Controls {
  const me = match.world.players[match.seat ?? 0];
  const toward = (gap: number): number => (Math.abs(gap) > 0.3 ? Math.sign(gap) : 0);
  return me ? new Controls({ axes: { moveX: toward(x - me.x), moveY: toward(z - me.z) } }) : Controls.NONE;
}

export default function mount(host: HTMLElement): () => void {
  host.innerHTML = MARKUP;
  const form = host.querySelector('form') as HTMLFormElement;
  const field = (name: string): HTMLInputElement => form.elements.namedItem(name) as HTMLInputElement;
  const network = new SimulatedNetwork({ relay: (now) => new Hub({ now }) });
  const room = createRoomId();

  const screens = [...host.querySelectorAll('canvas')].map((canvas, seat) => {
    const line = network.line();
    const match = new Match({
      game: shove,
      room,
      create: seat === 0,
      transport: line.transport,
      clock: network,
    });
    const smoothing = match.smooth(poses);
    const readout = canvas.nextElementSibling as HTMLElement;
    network.run(10); // The line is still perfect, so this is enough to get in.

    let pointer: Place | null = null;
    const toYard = (pixels: number): number => (2 * (pixels / canvas.clientWidth) - 1) * YARD;
    canvas.style.borderColor = SEAT_COLOURS[seat];
    canvas.onpointerdown = canvas.onpointermove = ({ offsetX, offsetY }) => {
      pointer = { x: toYard(offsetX), z: toYard(offsetY) };
    };
    canvas.oncontextmenu = (event) => event.preventDefault(); // A held finger would open a menu.
    canvas.onpointerleave = () => {
      pointer = null;
    };

    // One real frame drives the network, and then each player's loop.
    let nextFrame: ((stamp: number) => void) | undefined;
    startLoop({
      ...match.loop(() => steer(match, pointer ?? wander(match))),
      render(alpha, frameDt) {
        smoothing.update(frameDt);
        drawShove(canvas, match.world, alpha, field('smooth').checked ? smoothing : undefined);
        const state = match.status === 'playing' ? `Ping ${Math.round(match.ping)} ms` : `${match.status}…`;
        readout.textContent = `${state}\n${match.tick - match.confirmedTick} ticks predicted\n${match.stats.rollbacks} rollbacks`;
      },
      frameSource: {
        requestAnimationFrame(callback) {
          nextFrame = callback;
          return 0;
        },
        cancelAnimationFrame() {},
      },
    });
    return { line, frame: () => nextFrame?.(network.now()) };
  });

  function readSliders(): void {
    const [latency, loss] = [field('latency').valueAsNumber, field('loss').valueAsNumber];
    field('latencyText').value = `${latency}`;
    field('lossText').value = `${loss}`;
    for (const { line } of screens) line.set({ latency, loss: loss / 100 });
  }
  form.oninput = readSliders;
  field('cut').onclick = () => screens[1].line.drop(2000);
  readSliders();

  const stop = startLoop({
    simulate() {},
    render(_alpha, frameDt) {
      network.run(frameDt * 1000);
      for (const { frame } of screens) frame();
    },
  });
  return () => {
    stop();
    host.replaceChildren();
  };
}
