import { Decoder, type Packet } from "socket.io-parser";

/** The usual encoding, less its search of every payload for binary data, which we never send. */
class JsonEncoder {
  encode({ type, nsp, id, data }: Packet): string[] {
    return [`${type}${nsp === "/" ? "" : `${nsp},`}${id ?? ""}${data === undefined ? "" : JSON.stringify(data)}`];
  }
}

/** For Socket.IO's `parser` option. Clients use the default parser. */
export const textParser = { Encoder: JsonEncoder, Decoder };
