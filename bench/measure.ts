// The method that every row shares. measure.py is its twin.

const ROUNDS = 31;

/** One pass over the inputs. */
export type Work = () => unknown;

export function each<T>(inputs: T[], call: (input: T) => unknown): Work {
  return () => inputs.map((input) => call(input));
}

/** The median microseconds for one input. The works take turns, so that they share any noise. */
export function race(inputs: number, ...works: Work[]): number[] {
  const times = works.map((): number[] => []);
  for (let round = 0; round < 2 * ROUNDS; round++) {
    works.forEach((work, index) => {
      const start = performance.now();
      work();
      times[index]?.push(((performance.now() - start) * 1000) / inputs);
    });
  }
  // The first half warms up.
  return times.map((all) => median(all.slice(ROUNDS)));
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

export function report(work: string, [ours = Number.NaN, peer]: number[], note = ""): void {
  const beside = peer === undefined ? "|" : `${time(peer)} | ${(peer / ours).toFixed(1)}×`;
  console.log(`| ${work} | ${time(ours)} | ${beside} |${note && ` ${note} |`}`);
}

function time(micros: number): string {
  return micros < 1000 ? `${micros.toFixed(1)} µs` : `${(micros / 1000).toFixed(1)} ms`;
}
