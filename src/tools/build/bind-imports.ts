import type { Plugin } from "vite";

const SOURCE = /^(src|netcode|replays)\/.*\.tsx?$/;
const NAMED_IMPORT = /^import (\{[^}]*\}) from ("\.[^"]+");/gm;

/**
 * Vitest reads an imported name through a getter at every use, which makes a simulated frame several times
 * slower. This reads each name once. That means the same, because the source has no import cycles and no
 * exported `let`: the linter refuses the first, and this the second.
 */
export function bindImports(): Plugin {
  return {
    name: "bind-imports",
    enforce: "post",
    transform(code, id) {
      if (!SOURCE.test(id.slice(this.environment.config.root.length + 1))) return undefined;
      if (/^export let /m.test(code)) this.error("Tests would not see an exported `let` change.");
      const bound = code.replace(NAMED_IMPORT, (_, names: string, from: string, at: number) => {
        const binding = `const ${names.replaceAll(" as ", ": ")} = module${at};`;
        // Coverage must not count the added statement.
        return `import * as module${at} from ${from}; /* v8 ignore next */ ${binding}`;
      });
      // No line moves, so the source map still holds.
      return { code: bound, map: null };
    },
  };
}
