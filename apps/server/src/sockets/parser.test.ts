import fc from "fast-check";
import { Encoder, PacketType } from "socket.io-parser";
import { expect, test } from "vitest";
import { LIMITS } from "../runtime/limits";
import { textParser } from "./parser";

test("any packet with no binary data is encoded just as Socket.IO would", () => {
  const packet = fc.record(
    {
      type: fc.constantFrom(
        PacketType.CONNECT,
        PacketType.DISCONNECT,
        PacketType.EVENT,
        PacketType.ACK,
        PacketType.CONNECT_ERROR,
      ),
      nsp: fc.constantFrom("/", "/other"),
      id: fc.nat(),
      data: fc.array(fc.jsonValue({ maxDepth: 2 })),
    },
    { requiredKeys: ["type", "nsp"] },
  );
  const same = (each) =>
    void expect(new (textParser(LIMITS).Encoder)().encode(each)).toEqual(new Encoder().encode(each));
  fc.assert(fc.property(packet, same), { seed: 1908 });
});
