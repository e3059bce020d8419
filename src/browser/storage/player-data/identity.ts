import * as v from "valibot";
import { stored } from "../stored.ts";

const SecretsSchema = v.array(v.pipe(v.string("a secret"), v.nonEmpty("a secret")), "a list of secrets");

/** What this player's keys are made from. The first is in use. The rest were, until a backup was imported. */
export const identity = stored({
  name: "identity",
  schema: SecretsSchema,
  initial: (): string[] => [],
  merge: (ours, theirs) => [...new Set([...theirs, ...ours])],
});

/** Makes a secret, the first time that one is needed. */
export function ownSecrets(randomToken: () => string): readonly string[] {
  if (identity.current.peek().length === 0)
    identity.update((secrets) => (secrets.length > 0 ? secrets : [randomToken()]));
  return identity.current.peek();
}
