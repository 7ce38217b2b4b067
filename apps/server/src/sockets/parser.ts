import { Decoder, type Packet } from "socket.io-parser";
import { isOversize } from "../limits/message-size";
import type { Limits } from "../runtime/limits";

/** The name under which a message that was too large to parse is handed on, so that its sender can be answered. */
export const OVERSIZE = "oversize";

/** The usual encoding, less its search of every payload for binary data, which we never send. */
class JsonEncoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    return [`${type}${nsp === "/" ? "" : `${nsp},`}${id ?? ""}${data === undefined ? "" : JSON.stringify(data)}`];
  }
}

/** For Socket.IO's `parser` option. Clients use the default parser. */
export function textParser(limits: Limits): { Encoder: typeof JsonEncoder; Decoder: typeof Decoder } {
  class LimitedDecoder extends Decoder {
    override add(packet: unknown): void {
      if (typeof packet !== "string" || !isOversize(packet, limits)) return super.add(packet);
      const typeAndId = /^2\d{0,15}(?=\[)/.exec(packet)?.[0];
      // Socket.IO closes the connection, as it does for any packet that it cannot read.
      if (typeAndId === undefined) throw new Error("The packet is too large.");
      super.add(typeAndId + JSON.stringify([OVERSIZE]));
    }
  }
  return { Encoder: JsonEncoder, Decoder: LimitedDecoder };
}
