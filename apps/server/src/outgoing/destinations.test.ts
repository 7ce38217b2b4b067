import { expect, test } from "vitest";
import { destination } from "./destinations";

const LISTED = ["https://push.club.test:8443"];

test.each([
  ["push", "https://fcm.googleapis.com/fcm/send/a:b"],
  ["push", "https://FCM.googleapis.com:443/wp/a"],
  ["push", "https://jmt17.google.com/fcm/send/a"],
  ["push", "https://updates.push.services.mozilla.com/wpush/v2/a"],
  ["push", "https://web.push.apple.com/a"],
  ["push", "https://wns2-par02p.notify.windows.com/w/?token=a"],
  ["push", "https://push.club.test:8443/a"],
  ["discord", "https://discord.com/api/webhooks/12/a-b_c?thread_id=3"],
  ["discord", "https://canary.discordapp.com/api/v10/webhooks/12/a"],
])("%s may be sent to %s", (service, address) => {
  expect(destination(service, address, LISTED)?.href).toBe(new URL(address).href);
});

test.each([
  ["push", "http://fcm.googleapis.com/a"],
  ["push", "https://fcm.googleapis.com:8443/a"],
  ["push", "https://fcm.googleapis.com.other.test/a"],
  ["push", "https://fcm.googleapis.com@other.test/a"],
  ["push", "https://other.test\\@fcm.googleapis.com/a"],
  ["push", "https://other.test/web.push.apple.com"],
  ["push", "https://notpush.apple.com/a"],
  ["push", "https://push.club.test/a"],
  ["push", "blob:https://push.club.test:8443/a"],
  ["push", "https://discord.com/api/webhooks/12/a"],
  ["push", "no address"],
  ["discord", "https://discord.com/api/webhooks/12/a/../../../users/@me"],
  ["discord", "https://discord.com/channels/1/2"],
  ["discord", "https://name:word@discord.com/api/webhooks/12/a"],
])("%s may not be sent to %s", (service, address) => {
  expect(destination(service, address, LISTED)).toBeNull();
});
