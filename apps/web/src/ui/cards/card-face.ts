import {
  type Card,
  type CardResult,
  cardTable,
  type Club,
  countsOn,
  type Fielding,
  indexOfNumber,
  isRandomNumber,
  type Player,
  rangeOf,
  spansOf,
} from "@hotcorner/rules";
import { clubTitle } from "@hotcorner/scorebook/names";
import { html, nothing, svg, type TemplateResult } from "lit";

/** GX5 is a double that the guarded line has taken. */
type Shown = CardResult | "GX5";
export type CardTable = readonly Shown[];

/** What a card says of the club that it is in. */
export type CardClub = Pick<Club, "year" | "name" | "custom">;

/** The class that gives a result its colour. */
function kindOf(result: Shown): string {
  if (result === "GX5") return "out";
  if (result.startsWith("1B")) return "single";
  if (/^[23]B|HR/.test(result)) return "long";
  if (result === "W" || result === "HBP") return "free";
  return result === "K" || result === "Out" ? result.toLowerCase() : "wild";
}

/** His positions, the most played first. */
export function gloves({ fielding }: Player): [position: string, rating: Fielding][] {
  return Object.entries(fielding).sort(([, one], [, other]) => (other.games ?? 0) - (one.games ?? 0));
}

export const RATINGS: Readonly<Record<string, string>> = {
  PB: "The PB numbers on which his card is read",
  BF: "Batters before he may tire; the box is Early Hook, the raised number Complete Game",
  S: "Batters added for a shutout; the raised number is added for a complete game",
  POE: "Points he can take in an inning before his range drops",
  SR: "His reserve as a starter under basic reduction; RR in relief",
  OBR: "Running the bases, A (best) to E",
  SP: "Stealing, A (best) to E",
  "H&R": "Hit and run, 0 to 2 (best)",
  SAC: "Bunting, AA (best) to DD",
  CHT: "His out chart: hand, then normal or power",
  BD: "Clutch batting, 0 to 2 (best); CD is clutch defence",
  E: "Errors, 0 (best) to 10; arms are T2 to T5 (best), and TA (best) to TC",
  R: "Fielding range, 1 (best) to 5",
  INJ: "How long an injury keeps him out, 0 (best) to 8",
};

export function cardHead(club: CardClub, player: Player, role: TemplateResult): TemplateResult {
  // In a club of mixed sources, a card is headed by the club that it was made for.
  const from = player.source ? player.source.club.replace("-", " ") : clubTitle(club);
  return html`<div class="card-head">
    <strong>${player.name}</strong>
    <span><span>${from}</span><b>${role}</b></span>
  </div>`;
}

/** Marks a figure if any of the fields that it shows was estimated. */
export function star(player: Player, ...fields: string[]): TemplateResult | typeof nothing {
  return fields.some((field) => player.estimated?.includes(field)) ? html`<i title="Estimated">*</i>` : nothing;
}

export function rating(player: Player, label: string, value: unknown, ...fields: string[]): TemplateResult {
  return html`<div data-rating=${label}>
    <dt title=${RATINGS[label] ?? nothing}>${label}</dt>
    <dd>${value}${star(player, ...fields)}</dd>
  </div>`;
}

/** His errors at one position, marked if the game's season has changed them. */
function errors({ e, printedE }: Fielding): unknown {
  return printedE === undefined ? e : html`<mark title="Printed E${printedE}">${e}</mark>`;
}

/** Such as "SS E2 R1 CD1". */
function gloveLine(player: Player, position: string, glove: Fielding, withRange: boolean): TemplateResult {
  const { arm, cd } = glove;
  return html`<span
    ><b>${position}</b> E${errors(glove)}${star(player, "fielding")}
    ${withRange ? html`R${rangeOf(glove)}${star(player, "range")}` : nothing} ${arm}${arm && star(player, "arm")}
    ${cd ? html`CD${cd}${star(player, "cd")}` : nothing}</span
  > `;
}

/** His ratings in the field, and for injuries. */
export function cardGloves(
  player: Player,
  positions: readonly [string, Fielding][],
  withRange: boolean,
): TemplateResult {
  return html`<p class="card-note gloves">
    ${positions.map(([position, glove]) => gloveLine(player, position, glove, withRange))}
    <span><b>INJ</b> ${player.inj ?? 3}${star(player, "inj")}</span>
  </p>`;
}

/**
 * Every result with its range, and the 64 numbers as a strip. A result says how many numbers it has gained or lost
 * against the printed card, and a range that is different for this one play is marked.
 */
export function cardRanges(
  order: readonly CardResult[],
  card: Card,
  printed: Card,
  inPlay: CardTable | null,
  hit: number | null,
): TemplateResult {
  const table = inPlay ?? cardTable(card);
  const runs = spansOf(table);
  const index = hit !== null && isRandomNumber(hit) ? indexOfNumber(hit) : -1;
  const [dealtCounts, printedCounts] = [countsOn(card, order), countsOn(printed, order)];
  const gains = new Map<Shown, number>(
    order.map((result, at) => [result, (dealtCounts[at] ?? 0) - (printedCounts[at] ?? 0)]),
  );
  const line = (result: Shown): TemplateResult => {
    const gain = gains.get(result);
    const ranges = runs.filter((run) => run.value === result).map((run) => run.range);
    const changed =
      String(ranges) !== String(spansOf(cardTable(card)).find((run) => run.value === result)?.range ?? "");
    return html`<div class="${kindOf(result)} ${table[index] === result ? "lit" : ""} ${changed ? "changed" : ""}">
      <dt>
        ${result}${gain ? html`<mark title="Numbers against the printed card">${gain > 0 ? "+" : "−"}${Math.abs(gain)}</mark>` : nothing}
      </dt>
      <dd>${ranges.join(", ") || "–"}</dd>
    </div>`;
  };
  return html`<dl class="card-ranges">${[...new Set([...order, ...table])].map(line)}</dl>
    <svg class="card-strip" viewBox="0 0 64 4" preserveAspectRatio="none" aria-hidden="true">
      ${runs.map((run) => svg`<rect class=${kindOf(run.value)} x=${run.start} y="1" width=${run.count} height="2" />`)}
      ${index < 0 ? nothing : svg`<rect class="drawn" x=${index} width="1" height="4" />`}
    </svg>`;
}

/** The numbers that turn against each hand, such as "vs L 23 Out". */
export function cardPlatoon(
  card: Card,
  against: (printed: readonly CardResult[], hand: "L" | "R") => CardTable,
): TemplateResult {
  const printed = cardTable(card);
  const hands = (["L", "R"] as const).map((hand) => {
    const turned = spansOf(against(printed, hand).map((result, index) => (result === printed[index] ? null : result)));
    const numbers = turned.filter((run) => run.value).map((run) => `${run.range} ${run.value}`);
    return html`<span><b>vs ${hand}</b> ${numbers.join(", ") || "as printed"}</span> `;
  });
  return html`<p class="card-note card-platoon">${hands}</p>`;
}

/** `ranges` is the field that holds the ranges on this card, which may themselves be an estimate. */
export function cardFoot(club: CardClub, player: Player, real: string, ranges = "card"): TemplateResult {
  const { custom } = player.source ?? club;
  return html`${real && html`<p class="card-real">${real}</p>`}
  ${
    custom || player.estimated?.length
      ? html`<p class="card-marks">
          ${custom ? html`<span>Custom card</span>` : nothing}
          ${player.estimated?.includes(ranges) ? html`<span>Ranges estimated</span>` : nothing}
          <span class="starred">* Estimated</span>
        </p>`
      : nothing
  }`;
}
