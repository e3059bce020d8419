import type { Plugin } from "vite";

/** Gives `npm run dev` the config, signalling and quick match of `maai serve`. */
export function devBackend(): Plugin {
  return {
    name: "maai:dev-backend",
    async configureServer({ httpServer, middlewares, config }) {
      if (!httpServer || config.mode === "test") return;
      // Loaded late, so that builds and tests do not wait for Express.
      const [{ createBackend }, { LIMITS }] = await Promise.all([
        import("../server/backend.ts"),
        import("../server/limits.ts"),
      ]);
      const backend = createBackend(httpServer, {
        ice: () => undefined,
        isProxy: () => false,
        limits: LIMITS,
      });
      middlewares.use((request, response, next) => backend.answer(request, response) || next());
      // An upgrade to any other path is left alone: it is Vite's hot reload.
      httpServer.on("upgrade", (request, stream, head) => backend.upgrade({ request, stream, head }));
      httpServer.on("close", backend.close);
    },
  };
}
