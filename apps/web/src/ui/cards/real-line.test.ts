import { expect, test } from "vitest";
import { realBatting, realPitching } from "./real-line";

const plain = (text: string) => text.replaceAll("\u00a0", " ");

test("a batter's line leaves out what was not recorded", () => {
  expect(plain(realBatting({ AB: 400, H: 121, HR: 0, RBI: null, SB: 9 }))).toBe(".303 · 400 AB · 0 HR · 9 SB");
  expect(realBatting({ AB: 0, H: 0 })).toBe("");
});

test("innings are in thirds, and a closer shows his saves", () => {
  const line = { W: 5, L: 3, IPouts: 272, SO: 60, BB: 25, SV: 20, GS: 0 };
  expect(plain(realPitching(line))).toBe("5-3 · 90.2 IP · 60 SO · 20 SV");
  expect(plain(realPitching({ ...line, SV: 0, GS: 14 }))).toBe("5-3 · 90.2 IP · 60 SO · 25 BB");
});
