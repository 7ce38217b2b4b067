// A review takes a second or two, for which the page would otherwise stand still.
import { reviewGame } from "@hotcorner/manager/review";
import type { GameEvent } from "@hotcorner/rules";

addEventListener("message", ({ data }: MessageEvent<readonly GameEvent[]>) => postMessage(reviewGame(data)));
