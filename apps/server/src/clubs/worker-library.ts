import { ClubLibrary } from "@hotcorner/cards";
import { Piscina } from "piscina";

/** A worker thread's own, which all its tasks share. */
export const library = new ClubLibrary(Piscina.workerData as string);
