/**
 * Gives as many seekers as possible an option of their own, by augmenting paths. A seeker who is served stays served,
 * so those that come first have priority. The result has each option's holder.
 */
export function match<Seeker, Option>(
  seekers: readonly Seeker[],
  optionsOf: (seeker: Seeker) => readonly Option[],
): Map<Option, Seeker> {
  const holders = new Map<Option, Seeker>();
  const serve = (seeker: Seeker, tried: Set<Option>): boolean => {
    const options = optionsOf(seeker);
    const freed = (option: Option): boolean =>
      !tried.has(option) && serve(holders.get(option) as Seeker, tried.add(option));
    const option = options.find((each) => !holders.has(each)) ?? options.find(freed);
    if (option !== undefined) holders.set(option, seeker);
    return option !== undefined;
  };
  for (const seeker of seekers) serve(seeker, new Set());
  return holders;
}
