import { reviewGame } from "@hotcorner/manager/review";
import { winProbabilities } from "@hotcorner/manager/win-probabilities";
import { fold, SIDES, type GameEvent, type ReviewedDecision } from "@hotcorner/rules";
import {
  battingAverage,
  boxNotes,
  boxScore,
  boxTables,
  counted,
  earnedRunAverage,
  inningsPitched,
  onBase,
  playByPlay,
  slugging,
  totals,
  type BoxScore,
  type BoxTable,
  type ClubBox,
  type Totals,
} from "@hotcorner/scorebook";
import { tellChoices, tellLuck, tellManaging, tellSpot, winPoints } from "@hotcorner/scorebook/review-wording";
import { scoresheet, type Diamond } from "@hotcorner/scorebook/scoresheet";
import { aligned, lineText } from "@hotcorner/scorebook/sharing/aligned";
import { recapOf } from "@hotcorner/scorebook/sharing/recap";
import { BadInput } from "../bad-input";

/** The same facts for a program and for a reader. */
interface View {
  readonly data: unknown;
  readonly text: string;
}

function tableText(heading: string, { columns, rows, totals }: BoxTable): string {
  return aligned([
    [heading, ...columns],
    ...rows.map(({ name, remark, substitute, figures }) => [
      `${substitute ? "  " : ""}${name}${remark && ` (${remark})`}`,
      ...figures,
    ]),
    ["Totals", ...totals],
  ]);
}

function clubText(club: ClubBox): string[] {
  const notes = Object.entries(boxNotes(club));
  return boxTables(club).map((table) => {
    const title = table.title.toLowerCase();
    const under = notes.find(([name]) => name === title)?.[1] ?? [];
    return [tableText(`${club.title}: ${title}`, table), ...under.map(({ label, text }) => `${label}: ${text}`)].join(
      "\n",
    );
  });
}

function boxView(log: readonly GameEvent[]): View {
  const box = boxScore(log);
  const early =
    box.ending === null || box.ending === "played" ? [] : playByPlay(log).filter(({ kind }) => kind === "end");
  return {
    data: box,
    text: [lineText(box), ...early.map(({ text }) => text), ...SIDES.flatMap((side) => clubText(box[side]))].join(
      "\n\n",
    ),
  };
}

function playsView(log: readonly GameEvent[]): View {
  const calls = playByPlay(log);
  const lines = calls.flatMap(({ seq, inherited, text, working }) => [
    `${String(inherited ? "" : seq).padStart(4)}  ${text}`,
    ...(working.length > 0 ? [`        ${working.join("; ")}`] : []),
  ]);
  return { data: calls, text: lines.join("\n") };
}

function diamondText(diamond: Diamond | null): string {
  if (!diamond) return ".";
  const { mark, rbi, reached, unearned, out } = diamond;
  return `${mark}${"'".repeat(rbi)}${reached === 4 ? (unearned ? " o" : " *") : out ? ` (${out.number})` : ""}`;
}

function sheetView(log: readonly GameEvent[]): View {
  const sheets = scoresheet(log);
  const tables = Object.values(sheets).flatMap(({ heading, date, pitchers, columns, slots }) => [
    `${heading}${date ? `, ${date.slice(0, 10)}` : ""}`,
    aligned([
      ["Batter", ...columns.map(({ inning }) => inning)],
      ...slots.flatMap(({ players, diamonds }) =>
        players.map(({ id, name, starter }) => [
          `${starter ? "" : "  "}${name}`,
          ...diamonds.map((diamond) => diamondText(diamond?.player === id ? diamond : null)),
        ]),
      ),
      ["Runs", ...columns.map(({ runs }) => runs)],
    ]),
    tableText("Pitchers faced", pitchers),
  ]);
  return { data: sheets, text: [...tables, "* run   o unearned run   ' run batted in   (2) second out"].join("\n\n") };
}

function reviewView(log: readonly GameEvent[]): View {
  const game = fold(log);
  if (!game.result) throw new BadInput("The game is not over, so it cannot be reviewed yet.");
  const review = reviewGame(log);
  const told = (made: ReviewedDecision): string => {
    const { chosen, alternative } = tellChoices(made, game);
    const [sign, against] = made.margin < 0 ? ["-", "Better"] : ["+", "Compared with"];
    return `  ${sign}${winPoints(made.margin)}: ${chosen}. ${against}: ${alternative}.\n    ${tellSpot(made, game)} (event ${made.seq})`;
  };
  const managers = SIDES.map((side) => {
    const { costliest, best } = review.managers[side];
    const heading = `${game.seats[side]?.name ?? "Nobody"} (${side}). ${tellManaging(review.managers[side])}`;
    return [heading, ...[...costliest, ...best].map(told)].join("\n");
  });
  return { data: review, text: [tellLuck(review, game), ...managers, "A point is one percent of a win."].join("\n\n") };
}

function recapView(log: readonly GameEvent[]): View {
  if (!fold(log).result) throw new BadInput("The game is not over, so it has no recap yet.");
  const recap = recapOf(log, winProbabilities(log));
  return { data: recap, text: [recap.headline, ...recap.paragraphs].join("\n\n") };
}

export const VIEWS = { box: boxView, plays: playsView, scoresheet: sheetView, review: reviewView, recap: recapView };

const BATTING = ["G", "AB", "R", "H", "2B", "3B", "HR", "RBI", "BB", "SO", "SB"] as const;
const PITCHING = ["G", "W", "L", "SV", "H", "R", "ER", "BB", "SO"] as const;

function totalsText({ name, games, R, H, E, batting, pitching }: Totals & { readonly name: string }): string[] {
  return [
    `${name}: ${counted(games, "game")}, ${R} R, ${H} H, ${E} E`,
    aligned([
      ["Batting", ...BATTING, "AVG", "OBP", "SLG"],
      ...batting.map((line) => [
        line.name,
        ...BATTING.map((count) => line[count]),
        battingAverage(line),
        onBase(line),
        slugging(line),
      ]),
    ]),
    aligned([
      ["Pitching", "IP", ...PITCHING, "ERA"],
      ...pitching.map((line) => [
        line.name,
        inningsPitched(line.outs),
        ...PITCHING.map((count) => line[count]),
        earnedRunAverage(line),
      ]),
    ]),
  ];
}

/** Each club's games added up, at home and away. */
export function totalsView(boxes: readonly BoxScore[]): View {
  const played = boxes.flatMap((box) => SIDES.map((side) => box[side]));
  const names = new Map(played.map(({ id, name }) => [id, name]));
  const clubs = [...names].map(([id, name]) => ({ id, name, ...totals(played.filter((club) => club.id === id)) }));
  return { data: { clubs }, text: clubs.flatMap(totalsText).join("\n\n") };
}
