/** A year's TEAM file and its clubs' ROS files, which give what the games do not: clubs' names and players' hands. */
import type { Line } from "@hotcorner/cards";
import { fieldsOf } from "./fields";
import { quoted, RecordError } from "./record-error";

const BATS = new Map<string | undefined, "R" | "L" | "S">([
  ["R", "R"],
  ["L", "L"],
  ["B", "S"],
]);

function rowOf({ number, text }: Line, least: number, example: string): [string, ...string[]] {
  const fields = fieldsOf(text.trim());
  if (fields.length >= least) return fields as [string, ...string[]];
  throw new RecordError(`expected a row such as "${example}", not ${quoted(text)}`, number);
}

export function readTeamRow(line: Line): { code: string; name: string } {
  const [code, , city, nickname] = rowOf(line, 4, "NYN,N,New York,Mets");
  return { code, name: `${city} ${nickname}`.trim().slice(0, 80) || code };
}

export function readRosterRow(line: Line): { id: string; bats?: "R" | "L" | "S"; throws?: "R" | "L" } {
  const [id, , , bats, throws] = rowOf(line, 3, "wilsm001,Wilson,Mookie,B,R,NYN,OF");
  return { id, bats: BATS.get(bats), throws: throws === "R" || throws === "L" ? throws : undefined };
}
