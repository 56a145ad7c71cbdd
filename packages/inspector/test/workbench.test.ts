import { Controls } from '@drift/input';
import { startLoop } from '@drift/loop';
import { Recorder, record, verifyRecording } from '@drift/replay';
import { loadGame, saveGame } from '@drift/sim/save';
import { expect, test } from 'vitest';
import { FrameStats } from '../src/frame-stats.js';
import { Branches } from '../src/history/branches.js';
import { plotTicks } from '../src/history/plots.js';
import { TimeWindow } from '../src/panel/time-window.js';
import { treeRows } from '../src/panel/tree-rows.js';
import { playLoop } from '../src/play-loop.js';
import { Workbench } from '../src/workbench.js';
import { hopper, hopperGame, walk } from './hopper.js';

function bench(inputs, game = hopper, recording = record(game, inputs)) {
  const seen = [];
  const view = {
    draw: (world, alpha) => seen.push(`draw ${world.age} ${alpha}`),
    onEvent: () => seen.push('event'),
    reset: () => seen.push('reset'),
    dispose() {},
  };
  const trail = (world) => world.position;
  const workbench = new Workbench({ game, view, recording, trail, controls: () => Controls.NONE });
  const finish = () => workbench.tasks.run(Number.POSITIVE_INFINITY);
  finish();
  const { transport } = workbench;
  const simulate = (steps) => {
    for (let step = 0; step < steps; step++) transport.simulate();
  };
  return { workbench, transport, finish, simulate, seen, hash: () => workbench.history.session.hash() };
}

const hashAfter = (game, inputs) => verifyRecording(game, record(game, inputs)).session.hash();
const jump = [...walk(30), ...walk(5, 'jump'), ...walk(85)];
const twoRounds = [...jump, ...walk(1, 'again'), ...jump];

test('it opens paused at the end of the play so far, with lanes for all of it', () => {
  const { workbench, transport } = bench(twoRounds);
  const { lanes, tick } = workbench.history;
  expect([transport.mode, tick, lanes.restarts]).toEqual(['paused', 241, [121]]);
  expect(lanes.events.get('<u>jump</u>').ticks).toEqual([31, 152]);
  expect(lanes.inputs.get('key:jump')).toMatchObject({ ticks: [30, 35, 151, 156], levels: [1, 0, 1, 0] });
  expect([lanes.nextMark(31, 1), lanes.nextMark(121, -1), lanes.nextMark(31, -1)]).toEqual([
    121,
    31,
    undefined,
  ]);
});

test('seeking is silent and resets the view; replaying sounds events and stops at the end', () => {
  const { workbench, transport, simulate, seen } = bench(jump);
  for (const tick of [0, 60, 30]) transport.seek(tick);
  transport.stepForward();
  transport.draw(0.3, 0);
  expect(seen.splice(0)).toEqual(['reset', 'draw 31 1']);
  transport.seek(20);
  transport.play();
  simulate(500);
  expect([seen, transport.mode, workbench.history.tick]).toEqual([['event'], 'paused', 120]);
});

test('taking over drops the old future, and the new branch verifies', () => {
  const { workbench, transport, simulate } = bench(twoRounds);
  transport.seek(33);
  transport.takeOver();
  simulate(10);
  const { lanes, timeline } = workbench.history;
  expect(timeline.recording()).toEqual(
    record(hopper, [...jump.slice(0, 33), ...new Array(10).fill(Controls.NONE)]),
  );
  expect([lanes.restarts, lanes.inputs.get('key:jump').ticks]).toEqual([[], [30, 33]]);
});

test('taking over and closing in the past each keep the branch, which comes back whole', () => {
  const { workbench, transport, simulate, finish, hash } = bench(twoRounds);
  const original = hash();
  transport.seek(10);
  transport.takeOver();
  simulate(5);
  const { branches } = workbench.history.rules;
  expect(branches.all.map(({ recording }) => recording.ticks)).toEqual([241]);

  workbench.returnTo(branches.all[0]);
  finish();
  expect([workbench.history.tick, hash()]).toEqual([241, original]);
  expect(branches.all.map(({ recording }) => recording.ticks)).toEqual([15]);

  transport.seek(3);
  const reopened = bench([], workbench.history.rules, workbench.history.handOver().recording());
  reopened.workbench.returnTo(reopened.workbench.history.rules.branches.all[0]);
  reopened.finish();
  expect(reopened.hash()).toBe(original);
});

test('the tree marks what changed in this tick', () => {
  const { transport } = bench(jump);
  transport.seek(10);
  const rows = treeRows(transport.sample(), new Map([['position', 100]]), false);
  expect(rows.filter((row) => row.isChanged).map((row) => row.id)).toEqual([
    'age',
    'position',
    'position[0]',
  ]);
  expect(rows.find((row) => row.id === 'age')).toMatchObject({ text: '10', was: '9' });
  expect(treeRows(transport.sample(), new Map([['position', 2]]), false).map((row) => row.label)).toContain(
    '1 more…',
  );
});

test('"when did this last change" finds even a change that lasted one tick', () => {
  const { workbench, transport, finish } = bench([...walk(63), ...walk(1, 'lamp'), ...walk(300)]);
  const visited = [1, 2, 3].map(() => {
    workbench.goToLastChange(['.lamp']);
    finish();
    return workbench.history.tick;
  });
  expect(visited).toEqual([65, 64, 64]);
  expect(transport.notice.title).toBe('lamp has no earlier change');
});

test('a cancelled search returns to where it began', () => {
  const { workbench } = bench(walk(300));
  workbench.goToLastChange(['.lamp']);
  workbench.tasks.current.task.next();
  expect(workbench.history.tick).not.toBe(300);
  workbench.tasks.cancel();
  expect([workbench.history.tick, workbench.tasks.current]).toEqual([300, undefined]);
});

test('branches are dropped only past twenty and ten hours of play, the shortest first', () => {
  const branches = new Branches();
  const minutes = () => branches.all.map(({ recording }) => recording.ticks / 3600);
  for (let count = 0; count < 100; count++) branches.keep({ ticks: 3600 });
  expect(minutes()).toHaveLength(100);
  for (let count = 0; count < 19; count++) branches.keep({ ticks: 60 * 3600 });
  expect(minutes()).toEqual([...new Array(19).fill(60), 1]);
});

test('a pinned number is plotted over the past, and follows a new branch', async () => {
  const { workbench, transport, simulate } = bench(walk(120));
  const { plots } = workbench.history;
  plots.toggle(['.position', '[0]']);
  const fill = () => workbench.plotFiller.want(plotTicks(0, 120, 120));
  transport.seek(60);
  await fill();
  const { samples } = plots.pinned.get('position[0]');
  expect([workbench.history.tick, samples.size]).toEqual([60, 121]);
  expect(samples.get(120)).toBeCloseTo(6);
  transport.takeOver();
  simulate(60);
  await fill();
  expect(samples.get(120)).toBeCloseTo(3);
});

test('an edit replays the inputs on the new code, keeps the future, and traces both paths', async () => {
  const { workbench, transport, finish, hash } = bench(jump);
  const higher = hopperGame({ jumpSpeed: 8 });
  transport.seek(70);
  const isTaken = workbench.reload(higher);
  finish();
  expect(await isTaken).toBe(true);
  expect([workbench.history.tick, workbench.history.end]).toEqual([70, 120]);
  expect(hash()).toBe(hashAfter(higher, jump.slice(0, 70)));
  const peak = (points) => Math.max(...points.map((point) => point[1]));
  expect(peak(workbench.trails.before)).toBeCloseTo(1.29, 1);
  expect(peak(workbench.trails.after)).toBeCloseTo(3.27, 1);
  expect(workbench.history.timeline.recording()).toEqual(record(higher, jump));
});

class Loot {}
const unsaveable = (tuning) => hopperGame({ ...tuning, carry: new Loot() });

test('if its carry cannot be saved, an edit in a later round says so, and leaves the earlier rounds as they were', () => {
  const { workbench, transport, finish, hash } = bench(twoRounds, unsaveable());
  const higher = unsaveable({ jumpSpeed: 8 });
  transport.seek(191);
  workbench.reload(higher);
  finish();
  expect([workbench.history.tick, workbench.trails.from]).toEqual([191, 121]);
  expect(transport.notice).toMatchObject({
    tone: 'warning',
    text: expect.stringContaining('another course'),
  });
  expect(hash()).toBe(hashAfter(higher, twoRounds.slice(0, 191)));
  transport.seek(70);
  expect(hash()).toBe(hashAfter(hopper, jump.slice(0, 70)));

  let saved;
  workbench.save((recording) => {
    saved = recording;
  });
  finish();
  expect(saved).toEqual(record(higher, twoRounds));
  expect(transport.notice.title).toBe('Saved on the edited rules');

  expect(workbench.history.recording()).toEqual(saved);

  transport.seek(200);
  const recorder = workbench.history.handOver();
  recorder.session.advance(twoRounds[200]);
  expect(recorder.recording()).toEqual(record(higher, twoRounds.slice(0, 201)));
  const reopened = bench([], workbench.history.rules, recorder.recording());
  expect([reopened.hash(), reopened.transport.notice]).toEqual([recorder.session.hash(), undefined]);
});

const saveable = (tuning) => ({ ...hopperGame(tuning), registry: {} });

test.each([
  ['a', saveable],
  ['no', hopperGame],
])('with %s registry, a file begins at an edit in a later round, and is the run that was seen', (_, game) => {
  const { workbench, finish, hash } = bench(twoRounds, game());
  const edited = game({ jumpSpeed: 8 });
  workbench.reload(edited);
  finish();
  const recording = workbench.history.recording();
  const { ok, session } = verifyRecording(edited, recording);
  expect([ok, recording.start, session.tick, session.hash()]).toEqual([true, 121, 241, hash()]);
  expect(workbench.history.rules.branches.all.map(({ recording }) => recording.ticks)).toEqual([241]);
});

test.each([
  ['a', {}],
  ['no', undefined],
])('with %s registry, every edit in a later round changes what the builder sets', (_, registry) => {
  const lit = (brightness) => ({
    ...hopper,
    registry,
    world: (setup) => ({ ...hopper.world(setup), brightness }),
  });
  const { workbench, finish } = bench(twoRounds, lit(1));
  for (const brightness of [2, 3]) {
    workbench.reload(lit(brightness));
    finish();
    expect(workbench.history.session.world.brightness).toBe(brightness);
  }
  const { ok, session } = verifyRecording(lit(3), workbench.history.handOver().recording());
  expect([ok, session.tick, session.world.brightness]).toEqual([true, 241, 3]);
});

test('play that went on from a save can be scrubbed, searched and edited from there', () => {
  const game = saveable();
  const loaded = loadGame(saveGame(verifyRecording(game, record(game, walk(500))).session, game), game);
  const recorder = new Recorder(loaded, game);
  for (const controls of jump) loaded.advance(controls);
  const { workbench, transport, finish } = bench([], game, recorder.recording());
  workbench.goToLastChange(['.round']);
  finish();
  expect(transport.notice.title).toBe('round has no earlier change');
  transport.seek(0);
  expect([workbench.history.tick, transport.sample().before]).toEqual([500, undefined]);

  transport.seek(545);
  const [, low] = workbench.history.session.world.position;
  workbench.reload(saveable({ jumpSpeed: 8 }));
  finish();
  expect(transport.notice.text).toMatch(/^Ticks 500 to 545 .* begin at a save/);
  expect(workbench.history.session.world.position[1]).toBeGreaterThan(low);
});

test('opening again keeps all the play, even if the edited rules would crash in an earlier round', () => {
  const { workbench, finish } = bench([...jump, ...walk(1, 'again'), ...walk(20)], unsaveable());
  workbench.reload(unsaveable({ breaksAt: 40 }));
  finish();
  const recorder = workbench.history.handOver();
  const recording = recorder.recording();
  expect(recording.failure.tick).toBe(40);
  expect(bench([], workbench.history.rules, recording).hash()).toBe(recorder.session.hash());
});

test.each([
  [1, 60, 60],
  [0.25, 60, 15],
  [0.1, 240, 24],
])('at speed %d, a second of frames takes a %d Hz game %d steps on', (speed, tickRate, steps) => {
  const { workbench, transport } = bench(jump, { ...hopper, tickRate });
  let frame;
  const requestAnimationFrame = (callback) => {
    frame = callback;
    return 1;
  };
  const stop = startLoop({
    ...playLoop(workbench, () => {}),
    frameSource: { requestAnimationFrame, cancelAnimationFrame() {} },
  });
  transport.seek(0);
  transport.speed = speed;
  transport.play();
  for (let time = 0; time <= 1010; time += 10) frame(time);
  stop();
  expect(workbench.history.tick).toBe(steps);
});

test.each([
  ['throws in a step', hopperGame({ breaksAt: 40 }), 'a bad edit'],
  ['builds no world', { ...hopper, world: () => undefined }, 'world()'],
  [
    'cannot be saved',
    { ...hopper, world: () => ({ cache: new WeakMap(), position: [], update() {} }) },
    'WeakMap',
  ],
  ['changes the tick rate', { ...hopper, tickRate: 30 }, 'game.tickRate'],
  ['exports no game', undefined, 'game.world'],
])('an edit that %s shows its error and loses nothing', async (_, broken, message) => {
  const { workbench, transport, finish, hash } = bench(twoRounds);
  transport.seek(200);
  const before = hash();
  const isTaken = workbench.reload(broken);
  finish();
  expect(await isTaken).toBe(false);
  expect(transport.notice).toMatchObject({ tone: 'error', text: expect.stringContaining(message) });
  expect(hash()).toBe(before);
  expect(workbench.history.timeline.recording()).toEqual(record(hopper, twoRounds));
});

test('an edit that throws only after the playhead keeps the inputs for the next one', () => {
  const { workbench, transport, finish } = bench(jump);
  transport.seek(50);
  workbench.reload(hopperGame({ breaksAt: 90 }));
  finish();
  expect([transport.notice.title, workbench.history.tick]).toEqual(['Tick 90 throws', 50]);
  workbench.reload(hopper);
  finish();
  expect(workbench.history.timeline.recording()).toEqual(record(hopper, jump));
});

test.each([
  [record(hopper, [...walk(40), ...walk(1, 'crash')]), 40, 'Tick 40 throws'],
  [
    { ...record(hopper, walk(90)), failure: { tick: 40, kind: 'always', message: 'a' } },
    41,
    'Tick 41 fails (always)',
  ],
  [
    { ...record(hopper, walk(41)), failure: { tick: 40, kind: 'hang', message: 'a' } },
    40,
    'Tick 40 never returns',
  ],
])('a failure opens at its failing tick (%#)', (recording, tick, title) => {
  const { workbench, transport, finish } = bench(jump);
  workbench.open(recording);
  finish();
  expect([workbench.history.tick, transport.mode, transport.notice.title]).toEqual([tick, 'paused', title]);
  if (recording.failure.kind === 'hang') expect(workbench.history.timeline.played).toBe(40);
  expect(workbench.history.timeline.recording().failure).toEqual(recording.failure);
});

test.each([hopperGame, unsaveable])(
  'an edit in a later round does not run a step that never returned',
  (game) => {
    const failure = { tick: 161, kind: 'hang', message: 'a' };
    const recording = { ...record(game(), twoRounds.slice(0, 162)), failure };
    const { workbench, transport, finish, hash } = bench([], game(), recording);
    const edited = game({ jumpSpeed: 8, breaksAt: 40 });
    workbench.reload(edited);
    finish();
    expect([transport.notice.title, workbench.history.end]).toEqual(['New code is running', 161]);
    expect(hash()).toBe(hashAfter(game({ jumpSpeed: 8 }), twoRounds.slice(0, 161)));
  },
);

test('a zoomed scrubber keeps the playhead in place, follows it, and zooms back out to the whole', () => {
  const window = new TimeWindow();
  window.follow(250, 1000, 60);
  window.zoom(0.2, 250);
  expect([window.from, window.to, window.left(250)]).toEqual([200, 400, '25%']);
  window.follow(700, 1000, 60);
  expect([window.from, window.to]).toEqual([500, 700]);
  window.zoom(100, 700);
  window.follow(700, 1200, 60);
  expect([window.from, window.to]).toEqual([0, 1200]);
});

test('a plain recording plays from its start, with a warning if it is not exact', () => {
  const { workbench, transport, finish } = bench(walk(5));
  workbench.open(record(hopperGame({ jumpSpeed: 9 }), jump));
  finish();
  expect([workbench.history.tick, transport.mode, transport.notice.tone]).toEqual([0, 'replay', 'warning']);
});

test("another game's recording is refused, and the play so far stays", () => {
  const { workbench, transport, finish } = bench(jump);
  workbench.open(record({ ...hopper, name: 'other' }, walk(3)));
  finish();
  expect([workbench.history.tick, transport.notice.text]).toEqual([
    120,
    expect.stringContaining('another game'),
  ]);
});

test('a game that is not repeatable is reported, and can still be played on', () => {
  let hidden = 0;
  const world = () => ({
    count: 0,
    update() {
      this.count = ++hidden;
    },
  });
  const { workbench, transport, simulate } = bench(walk(40), { ...hopper, world });
  transport.seek(20);
  expect(transport.notice.text).toContain('drift check');
  transport.takeOver();
  simulate(5);
  expect([workbench.history.tick, transport.mode]).toEqual([25, 'live']);
});

test('a view that throws does not take the panel with it', () => {
  const { transport } = bench(jump);
  transport.view.draw = () => expect.unreachable('NaN in a matrix');
  transport.draw(1, 0);
  expect(transport.notice.title).toBe('The view cannot draw tick 120');
});

test('a stall is told apart from a slow frame by wallDt', () => {
  const stats = new FrameStats();
  stats.addFrame(0.02, 0.02);
  stats.addFrame(0.25, 5);
  stats.addFrame(0.1, 0.1);
  expect([stats.stalls, stats.lastStall, stats.frameTimes.mean]).toEqual([1, 5000, 60]);
});
