import { ARENA, groundAt, SEESAW } from '../rules/arena.js';

/** The level's blocks all lie on this grid. */
const CELLS_A_METRE = 2;
const WIDTH = 2 * ARENA * CELLS_A_METRE;
const HIGHEST_JUMP = 0.85;
export const HIGHEST_STEP = 0.35;

/** For every cell of the floor plan, the way to one goal. */
export interface Route {
  /** The neighbour to go to. The goal leads to itself. */
  next: Int16Array;
  /** About how many cells away the goal is. */
  cost: Float32Array;
}

export function cellAt({ x, z }: { x: number; z: number }): number {
  const column = Math.min(Math.max(Math.floor((x + ARENA) * CELLS_A_METRE), 0), WIDTH - 1);
  const row = Math.min(Math.max(Math.floor((z + ARENA) * CELLS_A_METRE), 0), WIDTH - 1);
  return row * WIDTH + column;
}

const eachCell = (value: (cell: number) => number) =>
  Float64Array.from({ length: WIDTH * WIDTH }, (_, cell) => value(cell));

export const CELL_X = eachCell((cell) => ((cell % WIDTH) + 0.5) / CELLS_A_METRE - ARENA);
export const CELL_Z = eachCell((cell) => (Math.floor(cell / WIDTH) + 0.5) / CELLS_A_METRE - ARENA);
export const CELL_HEIGHT = eachCell((cell) => {
  const [x, z] = [CELL_X[cell], CELL_Z[cell]];
  const { pivot, half } = SEESAW;
  if (Math.abs(x - pivot[0]) <= half[0] && Math.abs(z - pivot[2]) <= half[2]) return pivot[1];
  return groundAt(x, z);
});

const AROUND = [-1 / CELLS_A_METRE, 0, 1 / CELLS_A_METRE];
const NEIGHBOURS = Array.from(CELL_X, (x, cell) =>
  AROUND.flatMap((dx) => AROUND.map((dz) => cellAt({ x: x + dx, z: CELL_Z[cell] + dz }))),
);

/** Cells beside a wall or a drop cost more, which keeps a route down the middle. */
const CELL_COST = eachCell((cell) =>
  NEIGHBOURS[cell].some((other) => Math.abs(CELL_HEIGHT[other] - CELL_HEIGHT[cell]) > HIGHEST_STEP) ? 3 : 1,
);

const routes = new Map<number, Route>();

/** Worked out once for each goal; the level never changes. */
export function routeTo(goal: number): Route {
  return routes.get(goal) ?? findRoute(goal);
}

/** Spreads outwards from the goal, revisiting a cell whenever a cheaper way to it turns up. */
function findRoute(goal: number): Route {
  const next = new Int16Array(WIDTH * WIDTH).fill(goal);
  const cost = new Float32Array(WIDTH * WIDTH).fill(Number.POSITIVE_INFINITY);
  cost[goal] = 0;
  const queue = [goal];
  for (const to of queue) {
    for (const from of NEIGHBOURS[to]) {
      const isDiagonal = CELL_X[from] !== CELL_X[to] && CELL_Z[from] !== CELL_Z[to];
      const total = cost[to] + CELL_COST[from] * (isDiagonal ? 1.5 : 1);
      if (total >= cost[from] || CELL_HEIGHT[to] - CELL_HEIGHT[from] > HIGHEST_JUMP) continue;
      if (isDiagonal && (CELL_COST[from] > 1 || CELL_COST[to] > 1)) continue;
      cost[from] = total;
      next[from] = to;
      queue.push(from);
    }
  }
  const route = { next, cost };
  routes.set(goal, route);
  return route;
}
