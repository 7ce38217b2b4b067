/** What a browser's `PushSubscription.toJSON()` gives. */
export interface PushSubscriptionRequest {
  readonly endpoint: string;
  readonly keys: { readonly p256dh: string; readonly auth: string };
}

export interface PushStatus {
  /** The `applicationServerKey` to subscribe with. */
  readonly publicKey: string;
  /** Whether that endpoint gets this key's notices. */
  readonly subscribed: boolean;
}

/** A push message, once it is decrypted. `path` is the page that it opens. */
export interface PushNotice {
  readonly title: string;
  readonly body: string;
  readonly path: string;
}

/** `refused` means that Discord no longer takes the league's webhook. */
export interface DiscordStatus {
  readonly discord: "on" | "off" | "refused";
}
