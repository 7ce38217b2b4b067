import { RecentValues } from "@hotcorner/cards";
import { bySide, SIDES } from "@hotcorner/rules";
import { GAME_ID } from "../reading/game-reader";
import type { GameDay } from "../replay/game-day";
import { FAMOUS_MOMENTS, playOfMoment } from "./famous-moments";
import type { FamousMoment, RealGameListing, RealSeasonListing } from "./listings";
import { gameIn, inOrderOfPlay, type SeasonRecord, type StoredGame } from "./season-record";
import { seriesKey } from "./series";
import { HistoryStore, seasonFile, type Phase } from "./store";

/** How many season files stay in memory. */
const KEPT = 6;

export interface ImportedGame {
  readonly listing: RealGameListing;
  /** Reads its plays. */
  open(): GameDay;
}

interface SeasonGame extends ImportedGame {
  readonly stored: StoredGame;
}

function gameDay({ stints, clubs }: SeasonRecord, stored: StoredGame): GameDay {
  const { date, series } = stored;
  const key = seriesKey(stored);
  const sides = bySide((side) => {
    const code = stored.clubs[side];
    const squad = stints.filter((stint) => stint.club === code && stint.series === key);
    const men = squad.filter(({ first, last }) => series !== null || (first <= date && date <= last));
    return { code, name: clubs.find((club) => club.code === code)?.name ?? code, men };
  });
  return { game: gameIn(stored), postSeason: series !== null, sides };
}

function gamesOf(season: SeasonRecord): Map<string, SeasonGame> {
  const named = new Map(season.clubs.map((club) => [club.code, club]));
  const played = new Map<string, number>();
  const games = season.games.map((stored): SeasonGame => {
    const { records: _, series: name, ...facts } = stored;
    const game = (played.get(seriesKey(stored)) ?? 0) + 1;
    played.set(seriesKey(stored), game);
    const clubs = bySide((side) => named.get(stored.clubs[side]) ?? { code: stored.clubs[side], name: "" });
    const listing = { ...facts, clubs, series: name === null ? null : { name, game } };
    return { stored, listing, open: () => gameDay(season, stored) };
  });
  return new Map(games.map((game) => [game.stored.gameId, game]));
}

export function playedBy(code: string): (game: ImportedGame) => boolean {
  return ({ listing }) => SIDES.some((side) => listing.clubs[side].code === code.toUpperCase());
}

/** The real games of a data folder. An import made while it is open is seen at once. */
export class History {
  private readonly store: HistoryStore;
  private readonly open = new RecentValues<string, ReadonlyMap<string, SeasonGame>>(KEPT);
  private readonly shelves = new RecentValues<string, FamousMoment[]>(1);

  constructor(dataFolder: string) {
    this.store = new HistoryStore(dataFolder);
  }

  seasons(): RealSeasonListing[] {
    const files = this.store.files();
    const has = (year: number, phase: Phase): boolean => files.includes(seasonFile(year, phase));
    const years = new Set(files.map((file) => parseInt(file, 10)));
    return [...years].map((year) => ({ year, regular: has(year, "regular"), post: has(year, "post") }));
  }

  /** In order of date, the post-season's included. */
  games(year: number): ImportedGame[] {
    const games = new Map([...this.phase(year, "regular"), ...this.phase(year, "post")]);
    return [...games.values()].sort((a, b) => inOrderOfPlay(a.stored, b.stored));
  }

  /** Null if there is none by that id; `whyMissing` says why. */
  game(gameId: string): ImportedGame | null {
    const id = gameId.toUpperCase();
    const year = Number(GAME_ID.exec(id)?.[2]);
    return this.phase(year, "post").get(id) ?? this.phase(year, "regular").get(id) ?? null;
  }

  whyMissing(gameId: string): string {
    const year = GAME_ID.exec(gameId.toUpperCase())?.[2];
    if (!year) return `"${gameId.slice(0, 40)}" is not a real game's id, such as NYN198610250.`;
    return `There is no game ${gameId} here. ${howToImport(Number(year))}`;
  }

  /** Those whose games are imported, oldest first. */
  famousMoments(): FamousMoment[] {
    const revision = this.store.files().map((file) => this.store.revision(file));
    return this.shelves.get(revision.join(), () =>
      FAMOUS_MOMENTS.flatMap((moment) => {
        const found = this.game(moment.gameId);
        const play = found && playOfMoment(moment, found.open().game);
        return play ? { title: moment.title, caption: moment.caption, game: found.listing, play: play.n } : [];
      }),
    );
  }

  private phase(year: number, phase: Phase): ReadonlyMap<string, SeasonGame> {
    const file = seasonFile(year, phase);
    const revision = this.store.revision(file);
    return revision === null ? new Map() : this.open.get(revision, () => gamesOf(this.store.read(file)));
  }
}

export function howToImport(year: number): string {
  return `"hotcorner import" loads that year's games from ${year}eve.zip, and its post-season from allpost.zip, both at https://www.retrosheet.org/game.htm.`;
}
