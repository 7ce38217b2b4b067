import { History } from "@hotcorner/retrosheet/history";
import { Piscina } from "piscina";

/** A worker thread's own, so that its tasks share the seasons that it has read. */
export const history = new History(Piscina.workerData as string);
