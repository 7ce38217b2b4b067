import { divisionName, type RealTotals } from "@hotcorner/cards";
import { gamesBehind, winningShare } from "@hotcorner/competition";
import { RATES, type ClubReplay, type Leader, type Rates, type SeasonReport } from "@hotcorner/competition/replay";
import { LEADER_TITLES, type LeaderCategory } from "@hotcorner/scorebook/leaders";
import { aligned } from "@hotcorner/scorebook/sharing/aligned";

export function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

export function thousandths(share: number): string {
  return share.toFixed(3).replace(/^0/, "");
}

export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** Simulated beside real, where there is a real season. */
export function rateTables({ perTeamGame, starters }: Rates, real?: RealTotals): string[] {
  const counts: Readonly<Partial<Record<string, number | null>>> = real?.perTeamGame ?? {};
  const rates = RATES.filter((rate) => counts[rate] !== undefined || !real).map((rate) => {
    const [simulated, really] = [perTeamGame[rate], counts[rate]];
    const over = really ? `${simulated < really ? "" : "+"}${percent(simulated / really - 1)}` : "";
    return [rate === "pitchers" ? "Pitchers" : rate, simulated.toFixed(2), really?.toFixed(2) ?? "not kept", over];
  });
  const starts = [
    ["Outs per start", starters.outsMean.toFixed(1), `about ${real?.starters.outsMean.toFixed(1)}`],
    ["  standard deviation", starters.outsSd.toFixed(1), ""],
    ["Complete games", percent(starters.completeGameShare), percent(real?.starters.completeGameShare ?? 0)],
    ["Shutouts", percent(starters.shutoutShare), percent(real?.starters.shutoutShare ?? 0)],
  ];
  return [
    [["Per team-game", "Simulated", "Real", "Difference"], ...rates],
    [["Starters", "Simulated", "Real"], ...starts],
  ].map((rows) => aligned(real ? rows : rows.map((row) => row.slice(0, 2))));
}

function standings({ clubs, repeat }: SeasonReport): string[] {
  const titleOf = ({ league, division }: ClubReplay): string => divisionName(league, division);
  const mean = (count: number): string => (count / repeat).toFixed(repeat === 1 ? 0 : 1);
  return [...new Set(clubs.map(titleOf))].sort().map((title) => {
    const members = clubs.filter((club) => titleOf(club) === title);
    const first = members[0] as ClubReplay;
    const rows = members.map((club) => {
      const behind = gamesBehind(first, club);
      return [
        ...[club.name, mean(club.wins), mean(club.losses), thousandths(winningShare(club))],
        behind === 0 ? "-" : mean(behind),
        ...[club.runs, club.runsAllowed].map((runs) => Math.round(runs / repeat)),
        ...[`${club.real.wins}-${club.real.losses}`, thousandths(winningShare(club.real))],
        thousandths(club.real.pythagoreanShare),
      ];
    });
    return aligned([[title, "W", "L", "Pct", "GB", "R", "RA", "Real", "Pct", "Pythag"], ...rows]);
  });
}

function leaderTable(name: LeaderCategory, leaders: readonly Leader[]): string {
  const figure = (value: number | null): string =>
    value === null ? "-" : name === "AVG" ? thousandths(value) : value.toFixed(name === "ERA" ? 2 : 0);
  const rows = leaders.map(({ name: player, clubs, simulated, real }) => [
    `${player}, ${clubs.map((id) => id.slice(5)).join("/")}`.padEnd(30),
    figure(simulated),
    figure(real).padStart(5),
  ]);
  return aligned([[LEADER_TITLES[name], "Simulated", "Real"], ...rows]);
}

export function seasonTables(report: SeasonReport): string {
  const { year, repeat, seed, leagues, correlation, leaders } = report;
  const { batters, pitchers } = report.cardFit;
  const heading = [
    `${year}, ${repeat === 1 ? "one replay" : `the average of ${repeat} replays`}, seed ${seed}`,
    ...leagues.map(
      ({ name, games, rules }) => `${name}: ${games} games a club; rules on: ${rules.join(", ") || "none"}`,
    ),
  ];
  return [
    heading.join("\n"),
    ...standings(report),
    `Correlation of winning share with the real Pythagorean share: ${correlation?.toFixed(2) ?? "none"}`,
    ...Object.entries(leaders).map(([name, list]) => leaderTable(name as LeaderCategory, list)),
    ...rateTables(report, report.real),
    aligned([
      ["Cards' expected wOBA against real", "Players", "RMS error"],
      ["Batters with 400 PA", batters.players, batters.rms.toFixed(4)],
      ["Pitchers who faced 400", pitchers.players, pitchers.rms.toFixed(4)],
    ]),
  ].join("\n\n");
}
