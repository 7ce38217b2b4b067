import { SIDES } from "@hotcorner/rules";
import { abandon } from "./endings";
import type { Game } from "./game";
import { setStandIn } from "./seating";

/** A dropped line or a reloaded page is not leaving, and nor is an outage. Observers hold no game up. */
function hasBeenLeft({ presence, activeAt, services }: Game): boolean {
  if (services.uptime.presenceInDoubt || SIDES.some((side) => presence.anywhere(side) > 0)) return false;
  return services.now() - Math.max(activeAt, presence.managedAt) >= services.limits.leftGameMs;
}

/** Gives both seats of an overdue game to the computer. A manager who comes back in time still gets his. */
export async function finishIfLeft(game: Game): Promise<void> {
  if (game.state.result !== null || !hasBeenLeft(game)) return;
  await game.write((edit) => {
    if (edit.state.result !== null || !hasBeenLeft(game)) return;
    if (edit.state.seq >= game.services.limits.eventsPerGame) return abandon(edit);
    for (const side of SIDES) if (!edit.state.seats[side]?.computer) setStandIn(edit, side, "absence");
  });
}
