import {
  promptFor,
  whyNotDefense,
  worthSending,
  type Answer,
  type Defense,
  type GameState,
  type Side,
} from "@hotcorner/rules";

const STANCES: readonly Defense[] = [{}, { infield: "in" }, { infield: "corners" }, { guardLine: true }];

const DEFENSES: readonly Defense[] = [
  ...STANCES,
  ...([1, 2] as const).flatMap((pitchAround) => STANCES.map((stance) => ({ ...stance, pitchAround }))),
  { intentionalWalk: true },
];

/** Every legal answer to a side's open prompt that is not a substitution, the ordinary one first. */
export function choicesFor(state: GameState, side: Side): Answer[] {
  const prompt = promptFor(state, side);
  switch (prompt?.kind) {
    case "defense":
      return DEFENSES.filter((each) => whyNotDefense(state, each) === null).map((each) => ({
        type: "defend",
        ...each,
      }));
    case "offense":
      return prompt.choices.tactics.map((tactic) => ({ type: "bat", tactic }));
    case "run":
      return [prompt.default, { type: "run", send: !worthSending(state, prompt.choices) }];
    case "throw":
      return [true, false].map((home) => ({ type: "throw", home }));
    default:
      return [];
  }
}
