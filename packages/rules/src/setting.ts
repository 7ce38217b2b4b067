export interface Park {
  /** The id of the club that played there, or "neutral". */
  readonly id: string;
  /** Absent for a neutral park. */
  readonly name?: string;
  /** The runs scored there, as a multiple of a neutral park's. */
  readonly runs: number;
}

export const NEUTRAL_PARK: Park = { id: "neutral", runs: 1 };

/** When and where a game is played. It is there to be shown: the dealt cards already hold all that it does. */
export interface GameSetting {
  /** Only under `era`. */
  readonly season?: number;
  /** Only under `parks`. */
  readonly park?: Park;
}
