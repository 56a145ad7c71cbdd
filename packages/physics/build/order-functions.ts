// Gzip codes a repeat in fewer bits the nearer it is, and not at all past 32 kB. So functions that are alike go together.

/** Functions are alike by the runs of so many instructions that they share. */
const RUN = 4;
/** Keeps tiny functions from seeming the most alike of all. */
const LEAST_SIZE = 120;

interface Cluster {
  functions: string[];
  size: number;
  /** With each other cluster: the sum over their shared runs of how rare each is. */
  shared: Map<Cluster, number>;
}

/** The same module, in WebAssembly's text format, with its functions in another order. */
export function orderFunctions(text: string): string {
  const [heading, ...functions] = text
    .trimEnd()
    .slice(0, -1)
    .split(/^(?= \(func )/m);
  const clusters = compare(functions);
  while (clusters.size > 1) joinClosest(clusters);
  return `${heading}${[...clusters][0].functions.join('')})`;
}

function compare(functions: readonly string[]): Set<Cluster> {
  const owners = new Map<string, Cluster[]>();
  const clusters = functions.map((text) => {
    const instructions = text.match(/(?<=\()(call \S+|[\w.]+)/g) ?? [];
    const runs = new Set(instructions.map((_, at) => instructions.slice(at, at + RUN).join()));
    const cluster: Cluster = { functions: [text], size: runs.size, shared: new Map() };
    for (const run of runs) owners.set(run, [...(owners.get(run) ?? []), cluster]);
    return cluster;
  });
  for (const alike of owners.values())
    for (const first of alike)
      for (const second of alike) if (first !== second) share(first, second, 1 / alike.length);
  return new Set(clusters);
}

function share({ shared }: Cluster, other: Cluster, amount: number): void {
  shared.set(other, (shared.get(other) ?? 0) + amount);
}

function joinClosest(clusters: Set<Cluster>): void {
  let [first, second] = clusters;
  let closest = 0;
  for (const own of clusters) {
    for (const [other, amount] of own.shared) {
      const likeness = amount / (own.size + LEAST_SIZE) / (other.size + LEAST_SIZE);
      if (likeness > closest && clusters.has(other)) [first, second, closest] = [own, other, likeness];
    }
  }
  clusters.delete(second);
  first.functions.push(...second.functions);
  first.size += second.size;
  for (const [other, amount] of second.shared) {
    if (other === first) continue;
    share(first, other, amount);
    share(other, first, amount);
  }
}
