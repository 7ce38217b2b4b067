import type { Club } from "@hotcorner/rules";
import { property } from "lit/decorators.js";
import type { Table } from "./card-face";
import { Part } from "../part";

/** What the two kinds of card are given. */
export class PlayerCard extends Part {
  @property({ attribute: false }) club!: Club;
  /** Whether to print the numbers that turn against left- and right-handers. */
  @property({ type: Boolean }) platoon = false;
  /** A line of his real statistics. */
  @property() real = "";
  /** The results in force for this play, where they are not the printed ones. */
  @property({ attribute: false }) table: Table | null = null;
  /** The random number to light up. */
  @property({ attribute: false }) hit: number | null = null;
}
