// The two addresses that a keeper answers at beside the room's own: the watch link, and a link that was renewed.
import * as v from "valibot";
import { memberAddress, watchAddress } from "../../signalling/addresses.ts";
import { keepListening, type Listener } from "../../signalling/retry.ts";
import type { ListenOptions, Transport } from "../../world.ts";
import { KnockSchema } from "../messages.ts";
import { transportToRoom } from "../room.ts";
import { MAX_WATCHERS } from "../state.ts";
import { acceptCaller } from "./admission.ts";
import type { Arrival, Keeper } from "./callers.ts";

/** A watcher who waits to be let in calls again and again. One who has stopped is forgotten. */
const KNOCK_KEPT_MS = 20_000;

/** `isListed` says whether the room's own address is held now. */
export function updateListeners(keeper: Keeper, isListed: boolean): void {
  const { knocks, room } = keeper;
  listenForWatchers(keeper, isListed);
  listenAtOldLink(keeper);
  for (const [pass, { atMs }] of knocks) if (room.world.now() - atMs >= KNOCK_KEPT_MS) knocks.delete(pass);
}

export function closeListeners({ watchLink, oldLink }: Keeper): void {
  watchLink?.listener.need(false);
  oldLink?.listener?.need(false);
}

function listen(
  keeper: Keeper,
  transport: Transport,
  arrival: Arrival,
  admits?: ListenOptions["admits"],
): Listener {
  return keepListening(keeper.room.world, transport, arrival.address.id, {
    admits,
    onConnection: (connection) =>
      acceptCaller(keeper, connection, { ...arrival, via: { transport, connection } }),
  });
}

/** Otherwise a member who was away would find the old id free, and open a second room under it. */
function listenAtOldLink(keeper: Keeper): void {
  const { oldLink, room } = keeper;
  const transport = transportToRoom(room);
  if (oldLink && !oldLink.listener && transport) {
    const address = memberAddress(room.world.cryptography, oldLink.code);
    oldLink.listener = listen(keeper, transport, { address, isWatcher: false, isByOldLink: true });
  }
  oldLink?.listener?.need(true);
}

/** Watchers come through a relay. With none they would learn this page's address, so each has to knock. */
function listenForWatchers(keeper: Keeper, isListed: boolean): void {
  const { world, watchSecret: secret, isQuick, profile } = keeper.room;
  const { relay, turn, direct } = world.network;
  const transport = relay ?? turn ?? (profile.allowsDirect ? direct : undefined);
  if (secret && transport && !isQuick && keeper.watchLink?.secret !== secret) {
    keeper.watchLink?.listener.need(false);
    for (const { isWatcher, channel } of keeper.callers) if (isWatcher) channel.close();
    const address = watchAddress(world.cryptography, secret);
    const admits = transport === direct ? (greeting: unknown) => hearKnock(keeper, greeting) : undefined;
    keeper.watchLink = { secret, listener: listen(keeper, transport, { address, isWatcher: true }, admits) };
  }
  keeper.watchLink?.listener.need(isListed && transport !== undefined);
}

function hearKnock({ knocks, passes, room }: Keeper, greeting: unknown): boolean {
  const { success, output: knock } = v.safeParse(KnockSchema, greeting);
  if (!success) return false;
  const isUndecided = !passes.has(knock.pass) && (knocks.has(knock.pass) || knocks.size < MAX_WATCHERS);
  if (isUndecided) knocks.set(knock.pass, { ...knock, atMs: room.world.now() });
  return passes.get(knock.pass) === true;
}

export function answerKnock({ knocks, passes }: Keeper, pass: string, mayComeIn: boolean): void {
  knocks.delete(pass);
  passes.set(pass, mayComeIn);
}
