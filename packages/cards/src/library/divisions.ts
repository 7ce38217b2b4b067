const DIVISIONS: Readonly<Record<string, string>> = { E: "East", C: "Central", W: "West" };

/** "AL East", or "AL" before there were divisions. */
export function divisionName(league: string, division: string | null | undefined): string {
  return division ? `${league} ${DIVISIONS[division] ?? division}` : league;
}
