import * as z from "zod/mini";
import { recallList, remember } from "./storage";

const KEPT = 50;

/** Something that this browser keeps about each of the games that it was last at. */
export class RecentNotes<Note> {
  constructor(
    private readonly key: string,
    private readonly schema: z.ZodMiniType<Note>,
  ) {}

  get(id: string): Note | undefined {
    return this.all().find((kept) => kept.id === id)?.note;
  }

  /** Null forgets. */
  set(id: string, note: Note | null): void {
    const others = this.all().filter((kept) => kept.id !== id);
    remember(this.key, JSON.stringify(note === null ? others : [{ id, note }, ...others].slice(0, KEPT)));
  }

  private all(): { id: string; note: Note }[] {
    return recallList(this.key, z.object({ id: z.string(), note: this.schema })) as { id: string; note: Note }[];
  }
}
