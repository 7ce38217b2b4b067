import { isLeague, type League } from "@hotcorner/competition";
import { foldStored } from "../../competitions/fold-stored";
import { damaged, readVersioned } from "../../errors/read-stored";
import { Refusal } from "../../errors/refusal";
import type { LoggedEvent, StoredStream } from "../../store/stream-records";
import { leagueSecrets, SECRETS_VERSION, type LeagueSnapshot } from "./secrets";

export function unknownLeague(): Refusal {
  return new Refusal("unknown_league", "There is no such league. One that never started may have expired.");
}

export function foldLeague(what: string, events: readonly LoggedEvent[], from: League | null): League {
  const state = foldStored(what, events, from);
  if (!isLeague(state)) throw damaged(what);
  return state;
}

export function readLeague(id: string, stored: StoredStream, from: League | null): LeagueSnapshot {
  const what = `league ${id}`;
  return {
    state: foldLeague(what, stored.events, from),
    secrets: readVersioned(leagueSecrets, SECRETS_VERSION, stored.secrets, what),
  };
}
