import type { ClubLibrary } from "@hotcorner/cards";
import { batchesOf, rounded, switchesOn } from "@hotcorner/competition/replay";
import { VARIANTS, type Variant, type VariantName } from "@hotcorner/manager/variants";
import { aligned } from "@hotcorner/scorebook/sharing/aligned";
import { BadInput } from "../bad-input";
import { clubNamed } from "../open-library";
import { dealOf } from "./deal";
import { rulesFrom, type ReplayFlags } from "./flags";
import { counted, percent } from "./tables";
import { runOnThreads } from "./threads";

export interface TrialFlags extends ReplayFlags {
  readonly games: number;
  readonly only?: VariantName;
}

const NAMES = Object.keys(VARIANTS) as VariantName[];

export async function tryVariants(library: ClubLibrary, id: string, flags: TrialFlags): Promise<void> {
  const { games, seed, threads, only } = flags;
  const club = clubNamed(library, id);
  const deal = dealOf({ visitor: club, home: club }, rulesFrom(flags));
  const { switches } = deal;
  const names = (only ? [only] : NAMES).filter((name) => {
    const { needs }: Variant = VARIANTS[name];
    if (only && needs && !switches[needs]) throw new BadInput(`The ${only} variant needs the ${needs} switch.`);
    return !needs || switches[needs];
  });
  const won = new Map<VariantName, number>();
  await runOnThreads({
    kind: "trial",
    shared: { name: "trial", seed, ...deal },
    jobs: names.flatMap((variant) => batchesOf(games).map((batch) => ({ ...batch, variant }))),
    games: games * names.length,
    threads,
    take: ({ variant, wins }) => won.set(variant, wins + (won.get(variant) ?? 0)),
  });
  const variants = names.map((name) => {
    const wins = won.get(name) ?? 0;
    return { name, wins, share: rounded(wins / games) };
  });
  const rules = switchesOn(switches);
  if (flags.format === "json")
    return console.log(JSON.stringify({ club: club.id, games, seed, rules, variants }, null, 2));
  const rows = variants.map(({ name, wins, share }) => [VARIANTS[name].label, wins, percent(share)]);
  console.log(
    `${club.year} ${club.name} against themselves, ${counted(games, "game")} for each variant, seed ${seed}\n`,
  );
  console.log(aligned([["Against the computer", "Wins", "Share"], ...rows]));
  console.log(`\nThe standard error of a share is at most ${percent(0.5 / Math.sqrt(games))}.`);
}
