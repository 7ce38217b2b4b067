import type { CardId, Instructions, RosterRow } from "@hotcorner/competition";
import { html, type TemplateResult } from "lit";
import { picker, type Choices } from "../../../ui/picker";
import { selectField } from "../../../ui/fields";
import { fitness } from "../parts/fitness";
import { orderedList } from "../parts/ordered-list";

function inBrief({ name, ratings: { pitching } }: RosterRow): string {
  return `${name} (${pitching?.throws}H ${pitching?.starter ? "starter" : "reliever"}, ${pitching?.pb})`;
}

/** The rotation and the bullpen. A pitcher has one role at most, so only those with none are offered. */
export function staffPanels(
  { rotation = [], bullpen = {} }: Instructions,
  roster: readonly RosterRow[],
  amend: (change: Instructions) => void,
): TemplateResult {
  const { closer, setup = [], long = [] } = bullpen;
  const pitchers = roster.filter(({ ratings }) => ratings.pitching).sort((a, b) => b.value - a.value);
  const placed = [...rotation, closer, ...setup, ...long];
  const offered = (also?: CardId): Choices<CardId | undefined> =>
    pitchers
      .filter(({ cardId }) => cardId === also || !placed.includes(cardId))
      .map((each) => [each.cardId, inBrief(each)]);
  const list = (label: string, adding: string, ids: readonly CardId[], set: (ids: CardId[]) => void): TemplateResult =>
    html`${orderedList({
      label,
      items: ids.flatMap((id) => pitchers.find(({ cardId }) => cardId === id) ?? []),
      keyOf: ({ cardId }) => cardId,
      nameOf: ({ name }) => name,
      show: (pitcher) => html`<span>${inBrief(pitcher)} ${fitness(pitcher)}</span>`,
      changed: (items) => set(items.map(({ cardId }) => cardId)),
      removable: true,
    })}
    ${picker(adding, [[undefined, `${adding}…`], ...offered()], undefined, (id) => id && set([...ids, id]))}`;
  const amendBullpen = (change: typeof bullpen): void => amend({ bullpen: { ...bullpen, ...change } });
  return html`<section class="panel stack" aria-label="Rotation">
      <h2>Rotation</h2>
      <p class="small muted">They start in turn, as their rest allows. With nobody listed, the computer chooses.</p>
      ${list("Starters", "Add a starter", rotation, (rotation) => amend({ rotation }))}
    </section>
    <section class="panel stack" aria-label="Bullpen">
      <h2>Bullpen</h2>
      ${selectField("Closer", [[undefined, "The computer's choice"], ...offered(closer)], closer, (closer) => amendBullpen({ closer }))}
      <h3 class="eyebrow">Set-up men</h3>
      ${list("Set-up men", "Add a set-up man", setup, (setup) => amendBullpen({ setup }))}
      <h3 class="eyebrow">Long relief</h3>
      ${list("Long relief", "Add a long reliever", long, (long) => amendBullpen({ long }))}
    </section>`;
}
