import { PROTOCOL_VERSION } from "../../netcode/index.ts";
import { BUILT_IN } from "../content/built-in.ts";
import { ENGINE_VERSION } from "../engine/index.ts";
import { digestOf } from "./signalling/keys.ts";

/** Rises with any change to a message, to what it means, or to what an action does to a room. */
const ROOM_VERSION = 2;

const content = digestOf(Object.values(BUILT_IN).map((files) => [...files])).slice(0, 16);

/** Two pages can share a room only if theirs are equal. */
export const VERSION = [ROOM_VERSION, PROTOCOL_VERSION, ENGINE_VERSION, content].join(".");
