import {
  type Answer,
  awaiting,
  batterUp,
  battingSide,
  type GameState,
  promptKind,
  type Prompt,
  type Side,
} from "@hotcorner/rules";
import { BASE_NAMES, defenseName, shortName } from "@hotcorner/scorebook";
import { html, nothing, type TemplateResult } from "lit";
import { called, type Moment } from "./game/moment";
import { answerName, managerName, percent } from "./game/names";

const DOING = {
  lineup: "to set a lineup",
  realign: "to fix the lineup",
  defense: "to set the defence",
  offense: "to bat",
  run: "to send or hold the runner",
  throw: "to choose the throw",
} as const;

/** Whom the game waits for, in words for someone who has no prompt of his own. */
export function waitingFor(state: GameState, seat: Side | null): string {
  const others = awaiting(state).filter((side) => side !== seat);
  if (!others.length) return state.inning ? "Your standing orders have this one" : "Waiting for the managers";
  const doing = (side: Side): string => `${managerName(state, side)} ${DOING[promptKind(state, side) ?? "lineup"]}`;
  return `Waiting for ${others.map(doing).join(" and ")}`;
}

/** What a prompt asks. */
export function question(state: GameState, prompt: Prompt): string {
  const club = state.fixture.clubs[battingSide(state)];
  switch (prompt.kind) {
    case "lineup":
      return "Set your lineup";
    case "realign":
      return prompt.choices.reason;
    case "defense":
      return `Set your defence for ${shortName(club, batterUp(state))}`;
    case "offense":
      return `${shortName(club, batterUp(state))} is up`;
    case "run":
    case "throw": {
      const { runner, to, safe, kind } = prompt.choices;
      const does = prompt.kind === "throw" ? "is heading for" : kind === "tagUp" ? "can tag up for" : "can try for";
      return `${shortName(club, runner)} ${does} ${BASE_NAMES[to]}: safe on ${safe} of 64 (${percent(safe / 64)})`;
    }
  }
}

/** What has been declared for the coming play, as far as this viewer may know. `own` is what he has sealed. */
export function declared(state: GameState, seat: Side | null, own: Answer | null): string {
  if (state.phase === "offense" && state.defense) {
    return `${seat && seat !== battingSide(state) && !state.standIns[seat] ? "You" : "Defence"} declared: ${defenseName(state.defense)}`;
  }
  if (state.phase !== "defense" || !state.fixture.switches.sealed) return "";
  const sealed = (["visitor", "home"] as const).find((side) => state.seals[side]);
  if (!sealed) return "Declarations are sealed until both are in";
  if (own) return `You sealed: ${answerName(state, own)}`;
  return sealed === seat ? "Your declaration is sealed" : `${managerName(state, sealed)} has sealed a declaration`;
}

/** Tells a manager which substitution voided his sealed declaration, and what that was. */
export function voidedSeal(
  { steps, state }: Moment,
  seat: Side,
  voided: Answer | null,
): TemplateResult | typeof nothing {
  if (!voided) return nothing;
  const since = steps.slice(
    steps.findLastIndex(({ event }) => event.type === "DeclarationSealed" && event.side === seat),
  );
  const changes = since.map(called).flatMap((call) => (call?.kind === "substitution" ? [call.text] : []));
  return html`<p class="notice voided" role="alert">
    ${changes.join(" ")} <b>Your sealed choice (${answerName(state, voided)}) is void:</b> you declare again.
  </p>`;
}
