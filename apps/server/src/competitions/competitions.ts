import { SIDES } from "@hotcorner/rules";
import { z } from "zod";
import { GAME_FINISHED } from "../games/topics";
import { isId } from "../runtime/tokens";
import type { Services } from "../streams/services";
import { StreamHost } from "../streams/stream-host";
import type { CompetitionEdit } from "./competition-edit";
import { HostedCompetition, unknownSeries } from "./hosted-competition";

/** For a competition that may have a game due. */
export const OPEN_DUE_GAMES = { name: "openDueGames", body: z.null() };

function recordGame(edit: CompetitionEdit, { report, orders }: z.infer<typeof GAME_FINISHED.body>): void {
  const game = edit.state.games.find(({ gameId }) => gameId === report.gameId);
  if (game?.result) return;
  // Its managers have given it up, and would not play the next either.
  if (report.reason === "abandoned" && !edit.state.ended) edit.issue({ type: "callOff" });
  edit.issue({ type: "recordGame", report });
  const left = game ? Object.fromEntries(SIDES.map((side) => [game[side], orders[side]])) : {};
  edit.keep({ orders: { ...edit.secrets.orders, ...left }, callOffOfferedBy: null });
}

/** Hosts competitions, and moves each on as its games end. */
export class Competitions extends StreamHost<HostedCompetition> {
  constructor(services: Services) {
    super(
      {
        kind: "competition",
        open: (id, stored) => new HostedCompetition(id, stored, services),
        unknown: unknownSeries,
      },
      services,
    );
    services.outbox.consume(GAME_FINISHED, (id, finished) => this.advance(id, (edit) => recordGame(edit, finished)));
    services.outbox.consume(OPEN_DUE_GAMES, (id) => this.advance(id, () => undefined));
  }

  advance<T>(id: string, change: (edit: CompetitionEdit) => T): Promise<T> {
    return this.run(id, (competition) => competition.advance(change));
  }

  /** With every game that has ended counted. */
  async readSettled(id: string): Promise<HostedCompetition> {
    if (isId(id)) await this.services.outbox.settled(id);
    return this.read(id);
  }
}
