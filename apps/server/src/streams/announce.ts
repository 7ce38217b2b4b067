import type { Append, NewStream } from "../store/stream-records";
import type { Services } from "./services";

/** Sets off what follows from a write that this server has stored. */
export function announce(
  services: Services,
  write: Pick<Append, "outbox" | "creates" | "seatTaken" | "seatChanges">,
): void {
  for (const holder of [write.seatTaken, ...(write.seatChanges ?? []).map((seat) => seat.holder)]) {
    if (holder?.managerId) services.cluster.tellAll({ type: "manager", managerId: holder.managerId });
  }
  for (const stream of write.creates ?? []) announceNew(services, stream);
  for (const message of write.outbox ?? []) services.outbox.deliver(message);
}

export function announceNew(services: Services, stream: NewStream): void {
  const { cluster } = services;
  for (const { holder } of stream.seats) {
    if (holder?.managerId) cluster.tellAll({ type: "manager", managerId: holder.managerId });
  }
  if (stream.listing.listed) cluster.tellAll({ type: "changed", streamId: stream.streamId, seats: [], listing: true });
  announce(services, stream);
}
