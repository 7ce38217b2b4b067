import { expect, test } from "vitest";
import { clockLength, timeLeft } from "./durations";

test.each([
  [-5, "0:00"],
  [0.001, "0:01"],
  [65, "1:05"],
  [3599, "59:59"],
  [3600, "1 h 0 min"],
  [86_399, "23 h 59 min"],
  [604_800, "7 d 0 h"],
  [183_700, "2 d 3 h"],
])("%d seconds left reads %s", (seconds, text) => {
  expect(timeLeft(1000 * seconds)).toBe(text);
});

test.each([
  [1, "1 second"],
  [90, "1 minute 30 seconds"],
  [300, "5 minutes"],
  [43_200, "12 hours"],
  [129_600, "1 day 12 hours"],
  [604_800, "7 days"],
])("a clock of %d seconds is %s", (seconds, text) => {
  expect(clockLength(seconds)).toBe(text);
});
