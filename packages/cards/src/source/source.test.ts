import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { scratch } from "../../../../test/support/hotcorner";
import { withSource } from "./source";

const MIB = 1 << 20;

function readFirst(zip: Uint8Array, mostBytes = MIB) {
  const path = join(scratch(), "some.zip");
  writeFileSync(path, zip);
  return withSource(path, async ([file]) => Buffer.from(await file!.read(mostBytes)).toString());
}

/** Changes a field of the first entry in the zip's directory. */
function withField(zip: Uint8Array, offset: number, value: number) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(value, bytes.indexOf("PK\x01\x02", 0, "latin1") + offset);
  return bytes;
}
const [CRC, SIZE] = [16, 24];
const blank = zipSync({ "a.csv": Buffer.alloc(2 * MIB, "\n") });

test("a zip lists its files, without folders or macOS's hidden copies", async () => {
  const zip = zipSync({ "__MACOSX/._a.csv": Buffer.from("no"), core: { "a.csv": Buffer.from("yes") } });
  expect(await readFirst(zip)).toBe("yes");
});

test("a file past the limit is refused, whatever size the zip claims for it", async () => {
  await expect(readFirst(blank)).rejects.toThrow(/some.zip\/a.csv: too large \(at most 1 MiB\)/);
  await expect(readFirst(withField(blank, SIZE, 1000))).rejects.toThrow(/a.csv: cannot be read \(too many bytes/);
});

test("a damaged or cut zip is refused", async () => {
  await expect(readFirst(withField(blank, CRC, 1), 2 * MIB)).rejects.toThrow(/the zip is damaged/);
  await expect(readFirst(blank.subarray(0, 500))).rejects.toThrow(/not a folder or a zip/);
});
