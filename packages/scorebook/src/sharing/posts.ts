/** Text to paste into a forum or Discord. Both read Markdown, and names are their users' own words. */
import { SIDES } from "@hotcorner/rules";
import { boxNotes, namerIn, type Note } from "../box-notes";
import type { BoxScore, ClubBox } from "../box-score";
import { boxTables, type BoxTable } from "../box-tables";
import type { Named } from "../lines";
import { aligned, lineText } from "./aligned";
import type { Recap } from "./recap";

/** Escapes Markdown. A zero-width space after each @ keeps it from being a mention. */
export function plain(text: string): string {
  return text.replace(/[\\*_~`|[\]<>#]/g, "\\$&").replaceAll("@", "@\u200b");
}

export function recapPost({ headline, paragraphs }: Recap, link?: string): string {
  return [`**${plain(headline)}**`, ...paragraphs.map(plain), ...(link ? [link] : [])].join("\n\n");
}

const ENDINGS = { resigned: "Won by resignation", claimed: "Claimed from an absent manager" } as const;

function clubText(club: ClubBox): string {
  const [batting, pitching] = boxTables(club);
  const called = namerIn(club);
  const table = ({ title, columns, rows }: BoxTable, players: readonly Named[], foot: BoxTable["totals"][]): string => {
    const lines = rows.map(({ remark, substitute, figures }, index) => [
      `${substitute ? " " : ""}${called(players[index] as Named)} ${remark}`.trimEnd(),
      ...figures.slice(0, 6),
    ]);
    return aligned([[title, ...columns.slice(0, 6)], ...lines, ...foot], " ");
  };
  const smallPrint = (notes: readonly Note[]): string => notes.map(({ label, text }) => `${label}: ${text}`).join("; ");
  const notes = boxNotes(club);
  return [
    club.title,
    table(batting, club.batting, [["Totals", ...batting.totals]]),
    smallPrint([...notes.batting, ...notes.fielding]),
    table(pitching, club.pitching, []),
  ].join("\n");
}

/** A newspaper's box score, narrow enough for a phone, as a block that keeps its columns. */
export function boxPost(box: BoxScore): string {
  const { ending, winner } = box;
  const early =
    ending === "abandoned"
      ? "Called off"
      : (ending === "resigned" || ending === "claimed") && winner && `${ENDINGS[ending]}: ${box[winner].title}`;
  const text = [lineText(box, " "), early, ...SIDES.map((side) => clubText(box[side]))].filter(Boolean).join("\n\n");
  // Backticks in a name would close the block.
  return ["```", text.replaceAll("`", "'").replaceAll("@", "@\u200b"), "```"].join("\n");
}
