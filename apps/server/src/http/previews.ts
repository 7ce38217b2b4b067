import { PAGE_PATHS, type GameSummary, type PageName, type SeriesSummary } from "@hotcorner/protocol";
import { opponent, SIDES, type Side } from "@hotcorner/rules";
import { clubTitle, sentence, titleInGame } from "@hotcorner/scorebook";
import { listed } from "@hotcorner/scorebook/names";
import { gameStage, stageInBrief, standing } from "@hotcorner/scorebook/summaries";
import { seriesSummaryIn } from "../competitions/series-summary";
import { summaryIn } from "../games/summary";
import { leagueSummaryIn } from "../leagues/stored/listing";
import { isId } from "../runtime/tokens";
import type { ListedRow } from "../store/listing-store";
import type { StreamKind } from "../store/tables";
import type { Services } from "../streams/services";

/** What a chat program or a forum shows under a link. Both are plain text. */
export interface Preview {
  readonly title: string;
  readonly description: string;
}

function sentences(...parts: (string | false | null)[]): string {
  return parts.flatMap((part) => (part ? sentence(part) : [])).join(" ");
}

function managing({ managers }: GameSummary | SeriesSummary): string | null {
  const names = SIDES.flatMap((side) => managers[side]?.name ?? []);
  return names.length > 1 ? names.join(" against ") : names[0] ? `${names[0]} has a seat` : null;
}

function gamePreview(game: GameSummary): Preview {
  const { clubs, inning, score, result, series, origin } = game;
  const club = (side: Side): string => titleInGame(clubs, side);
  const leader = score.home > score.visitor ? "home" : "visitor";
  const given = result?.reason !== "played" && result?.winner;
  return {
    title: inning
      ? ([leader, opponent(leader)] as const).map((side) => `${club(side)} ${score[side]}`).join(", ")
      : SIDES.map((side) => clubTitle(clubs[side])).join(" at "),
    description: sentences(
      gameStage(game) + (given ? `: the ${club(given)} win` : ""),
      origin && "A what-if game",
      series && `Game ${series.game} of ${series.league ?? "a series"}`,
      managing(game),
    ),
  };
}

function seriesPreview(series: SeriesSummary): Preview {
  const { clubs, length } = series;
  const kind = "bestOf" in length ? `Best of ${length.bestOf}` : `A series of ${length.games} games`;
  return {
    title: SIDES.map((side) => clubTitle(clubs[side])).join(" against "),
    description: sentences(standing(series), kind, managing(series)),
  };
}

function leaguePreview({
  name,
  season,
  status,
  teamCount,
  leaders,
  champion,
}: ReturnType<typeof leagueSummaryIn>): Preview {
  const played = leaders.some(({ wins }) => wins > 0);
  const teams = leaders.map((team) => (played ? `${team.name} ${team.wins}-${team.losses}` : team.name));
  const others = teamCount - teams.length;
  return {
    title: season > 1 ? `${name}, season ${season}` : name,
    description: sentences(
      champion ? `Champions: ${champion.name}` : stageInBrief(status),
      listed([...teams, ...(others > 0 ? [`${others} more`] : [])]),
    ),
  };
}

const PREVIEWS: readonly (readonly [PageName, StreamKind, (row: ListedRow) => Preview])[] = [
  ["game", "game", (row) => gamePreview(summaryIn(row))],
  ["series", "competition", (row) => seriesPreview(seriesSummaryIn(row))],
  ["league", "league", (row) => leaguePreview(leagueSummaryIn(row))],
];

/** Null for any other page. It reads a listing and no log, and a page is served even if that fails. */
export async function previewAt({ store, log }: Services, path: string): Promise<Preview | null> {
  for (const [page, kind, preview] of PREVIEWS) {
    const id = PAGE_PATHS[page].exec(path)?.[1];
    if (id === undefined || !isId(id)) continue;
    try {
      const [row] = await store.listings.byIds([id], kind);
      return row ? preview(row) : null;
    } catch (error) {
      log.warn({ err: error, id }, "a link's preview could not be read");
    }
  }
  return null;
}

function escaped(text: string): string {
  return text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

/** The page with a preview in its head, as Open Graph tags. `origin` is where others reach this site. */
export function withPreview(page: string, { title, description }: Preview, origin: string): string {
  const tags = { type: "website", site_name: "Hot Corner", title, description, image: `${origin}/icon-512.png` };
  const head = [
    `<title>${escaped(title)} · Hot Corner</title>`,
    ...Object.entries(tags).map(([name, content]) => `<meta property="og:${name}" content="${escaped(content)}" />`),
    '<meta name="twitter:card" content="summary" />',
  ];
  // With a function, a $ in a name means nothing to `replace`.
  return page.replace(/<title>.*<\/title>/, () => head.join("\n    "));
}
