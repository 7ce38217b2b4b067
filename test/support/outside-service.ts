import { createDecipheriv, createECDH, hkdfSync, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { buffer } from "node:stream/consumers";
import { onTestFinished } from "vitest";

/** Stands in for a push service or Discord, on loopback. It answers with the next of `replies`, or else with 201. */
export async function startOutsideService() {
  const requests = [];
  const replies: ({ status: number; headers?: object } | "never")[] = [];
  const server = createServer(async (request, response) => {
    requests.push({ url: request.url, headers: request.headers, body: await buffer(request) });
    const reply = replies.shift() ?? { status: 201 };
    if (reply !== "never") response.writeHead(reply.status, { ...reply.headers }).end();
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  return { origin: `http://127.0.0.1:${server.address().port}`, requests, replies };
}

/** A browser's end of a push subscription. It decrypts as RFC 8291 says, with none of the sender's code. */
export function pushReceiver(endpoint: string) {
  const pair = createECDH("prime256v1");
  const [ownKey, auth] = [pair.generateKeys(), randomBytes(16)];
  const derive = (key, salt, info, length) => Buffer.from(hkdfSync("sha256", key, salt, info, length));
  return {
    subscription: { endpoint, keys: { p256dh: ownKey.toString("base64url"), auth: auth.toString("base64url") } },
    read(body: Buffer) {
      const [salt, senderKey, record] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
      const info = Buffer.concat([Buffer.from("WebPush: info\0"), ownKey, senderKey]);
      const secret = derive(pair.computeSecret(senderKey), auth, info, 32);
      const key = derive(secret, salt, "Content-Encoding: aes128gcm\0", 16);
      const cipher = createDecipheriv("aes-128-gcm", key, derive(secret, salt, "Content-Encoding: nonce\0", 12));
      cipher.setAuthTag(record.subarray(-16));
      const padded = Buffer.concat([cipher.update(record.subarray(0, -16)), cipher.final()]);
      return JSON.parse(padded.subarray(0, padded.lastIndexOf(2)).toString());
    },
  };
}
