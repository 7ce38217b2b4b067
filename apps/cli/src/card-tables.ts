import { BATTER_RESULTS, PITCHER_RESULTS, type Batter, type Club, type Pitcher, type Player } from "@hotcorner/rules";

function aligned(rows: readonly (readonly string[])[]): string {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  const line = (row: readonly string[]): string => row.map((cell, at) => cell.padEnd(widths[at] ?? 0)).join(" ");
  return rows.map((row) => line(row).trimEnd()).join("\n");
}

function starred(player: Player, value: string | number, ...ratings: string[]): string {
  return `${value}${ratings.some((rating) => player.estimated?.includes(rating)) ? "*" : ""}`;
}

function gloves(player: Player): string {
  const spots = Object.entries(player.fielding).sort(([, a], [, b]) => (b.games ?? 0) - (a.games ?? 0));
  const printed = spots.map(([position, { e, range, arm, cd }]) =>
    [position, `E${e}`, range && `R${range}`, arm, cd && `CD${cd}`].filter(Boolean).join(" "),
  );
  return starred(player, printed.join(", "), "fielding", "arm");
}

function batterRow(batter: Batter): string[] {
  return [
    starred(batter, batter.name, "card"),
    starred(batter, batter.cht, "cht", "bats"),
    ...(["obr", "sp", "hitAndRun", "sac", "bd"] as const).map((rating) => starred(batter, batter[rating], rating)),
    ...BATTER_RESULTS.map((result) => batter.card[result] ?? ""),
    gloves(batter),
  ];
}

function pitcherRow(pitcher: Pitcher): string[] {
  const pair = (one: "sr" | "poe" | "bf" | "s", other: "rr" | "poeRelief" | "bfRelief" | "sRaised"): string =>
    starred(pitcher, `${pitcher[one]}/${pitcher[other]}`, one, other);
  return [
    starred(pitcher, pitcher.name, "card"),
    starred(pitcher, pitcher.throws, "throws"),
    pitcher.pb,
    starred(pitcher, pitcher.era.toFixed(2), "era"),
    ...[pair("sr", "rr"), pair("poe", "poeRelief"), pair("bf", "bfRelief")],
    starred(pitcher, pitcher.eh, "eh"),
    starred(pitcher, pitcher.cg ?? "-", "cg"),
    pair("s", "sRaised"),
    ...PITCHER_RESULTS.map((result) => pitcher.card[result] ?? ""),
    gloves(pitcher),
  ];
}

/** A club's cards for reading in a terminal. */
export function cardTables(club: Club): string {
  const batting = ["Batter", "CHT", "OBR", "SP", "H&R", "SAC", "BD", ...BATTER_RESULTS, "Fielding"];
  const pitching = [
    "Pitcher",
    "Hand",
    "PBR",
    "ERA",
    "SR/RR",
    "POE",
    "BF",
    "EH",
    "CG",
    "S",
    ...PITCHER_RESULTS,
    "Fielding",
  ];
  const estimates = [...club.batters, ...club.pitchers].some((player) => player.estimated?.length);
  const notes = [
    "In Fielding, E is errors, from 0 (best) to 10, and R is range, from 1 (best) to 5.",
    "POE and BF are as a starter, then in relief. S is followed by its raised number.",
    estimates && "* Estimated, because the source lacks it. Beside a name, the ranges are in part estimated.",
    club.credit,
  ];
  return [
    club.custom ? `${club.name} (custom cards)` : `${club.year} ${club.name} (${club.id})`,
    aligned([batting, ...club.batters.map(batterRow)]),
    aligned([pitching, ...club.pitchers.map(pitcherRow)]),
    notes.filter(Boolean).join("\n"),
  ].join("\n\n");
}
