import { type Club, type LineupSpot, outCodeChart, type PlayerId, playerOf } from "@hotcorner/rules";
import { clubTitle } from "@hotcorner/scorebook/names";
import { html, type TemplateResult } from "lit";

function numbers(change: number): string {
  return change === 0 ? "No change" : `${change > 0 ? "+" : "−"}${Math.abs(change)}`;
}

/** What a game at a real table needs of a club beyond its cards: its season's conditions, and how it usually lined up. */
export function clubSheet(club: Club): TemplateResult {
  const { conditions, orders } = club;
  const { columns, rows } = outCodeChart(conditions);
  const name = (id: PlayerId): string => playerOf(club, id).name;
  const order = (spots: readonly LineupSpot[]): string =>
    spots.map(({ player, position }) => `${name(player)} ${position}`).join(", ");
  const facts = [
    ["Running", `${numbers(conditions.running)} on the extra bases and tag-ups chart, when this club bats.`],
    ["Stealing", `${numbers(conditions.stealing)} on the steals chart, when this club bats.`],
    [
      "At home",
      `${club.dh ? "Designated hitter" : "Pitchers bat"}. Extra innings start with ${club.autoRunner ? "a runner on second" : "the bases empty"}.`,
    ],
    ["Lineup", `${order(orders.withoutDh)}, and the pitcher.`],
    ["With a DH", `${order(orders.withDh)}.`],
    ["Rotation", `${club.rotation.map(name).join(", ")}.`],
  ];
  return html`<section class="club-sheet panel">
    <h2>${clubTitle(club)}: conditions</h2>
    <dl>
      ${facts.map(
        ([term, fact]) =>
          html`<dt>${term}</dt>
            <dd>${fact}</dd>`,
      )}
    </dl>
    <div class="scroll" tabindex="0" role="region" aria-label="Out codes">
      <table class="figures">
        <caption>
          Out codes when this club bats, by serial number and CHT
        </caption>
        <thead>
          <tr>
            ${columns.map((column) => html`<th scope="col">${column}</th>`)}
          </tr>
        </thead>
        <tbody>
          ${rows.map(
            ([code, ...cells]) =>
              html`<tr>
                <th scope="row">${code}</th>
                ${cells.map((cell) => html`<td>${cell}</td>`)}
              </tr>`,
          )}
        </tbody>
      </table>
    </div>
  </section>`;
}
