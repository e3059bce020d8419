import type { Plugin } from "vite";

/** Gives `npm run dev` all that `maai serve` has for online play. */
export function devBackend(): Plugin {
  return {
    name: "maai:dev-backend",
    async configureServer({ httpServer, middlewares, config }) {
      if (!httpServer || config.mode === "test") return;
      // Loaded late, so that builds and tests do not wait for its libraries.
      const [{ createBackend }, { LIMITS }, { LOOPBACK_RANGES, trustProxies }] = await Promise.all([
        import("../server/backend.ts"),
        import("../server/limits.ts"),
        import("../server/addresses.ts"),
      ]);
      const backend = createBackend(httpServer, {
        ice: () => undefined,
        isProxy: trustProxies(LOOPBACK_RANGES),
        limits: LIMITS,
      });
      middlewares.use((request, response, next) => backend.answer(request, response) || next());
      // An upgrade to any other path is left alone: it is Vite's hot reload.
      httpServer.on("upgrade", (request, stream, head) => backend.upgrade({ request, stream, head }));
      httpServer.on("close", backend.close);
    },
  };
}
