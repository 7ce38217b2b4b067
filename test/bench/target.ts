/** Prints a figure beside the most that it may be. A miss fails the benchmark. */
export function report(label: string, figure: number, most: number, detail: string) {
  const met = figure <= most;
  console.log(`${label}: ${figure.toFixed(2)} (target: at most ${most}; ${met ? "met" : "MISSED"}). ${detail}`);
  if (!met) process.exitCode = 1;
}
