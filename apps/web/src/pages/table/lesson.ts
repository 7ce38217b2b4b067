import type { Purpose } from "@hotcorner/rules";
import { html, type TemplateResult } from "lit";
import { eitherLength } from "./game/either-length";
import type { LastPlay } from "./game/moment";

export const FIRST_PLAY = html`<b>How a play works.</b> A Fast Action Card is turned. If its <b>PB</b> number is inside
  the pitcher's range his card is read, and otherwise the batter's. Its second number, 11 to 88, lights up the result
  there.`;

const FIRST_PLAY_IN_BRIEF = html`A <b>PB</b> number in the pitcher's range reads his card; any other, the batter's. The
  second number picks the result.`;

/** How a play works in general, and then, once there has been a swing, how that one did. */
export function lesson(last: LastPlay | null, managing: boolean): TemplateResult {
  const reading = last?.play.reading;
  if (!reading?.top) {
    const button = managing ? "The red button, or Space, plays on your turn." : "";
    return eitherLength(html`${FIRST_PLAY} ${button}`, FIRST_PLAY_IN_BRIEF);
  }
  const drawn = (...purposes: Purpose[]): unknown => last?.draws.findLast((draw) => purposes.includes(draw.for))?.value;
  const read = html`<b>${drawn("pb", "action")}</b> is ${reading.card === "pitcher" ? "inside" : "outside"} the
    pitcher's range of 2-${reading.top}, so the ${reading.card}'s card is read.`;
  const [number, printed] = [html`<b>${drawn("number")}</b>`, html`<b>${reading.printed}</b>`];
  return eitherLength(
    html`<b>How that play was read.</b> The Fast Action Card's PB number ${read} There its second number, ${number}, is
      printed as ${printed}.`,
    html`PB ${read} There ${number} is ${printed}.`,
  );
}
