interface Claim {
  readonly token: string;
  /** Hangs up on the holder. Missing while the id is only reserved. */
  evict?: () => void;
}

/** Who holds each id. A token is the proof: it takes an id back from a stale socket, or from reserve. */
export interface Claims {
  /** False if another token has the id. Otherwise an earlier holder is evicted first. */
  take(id: string, token: string, evict: () => void): boolean;
  /** Keeps the id for its token a while longer. */
  release(id: string, reserveMs: number): void;
  isConnected(id: string): boolean;
}

export function createClaims(): Claims {
  const claims = new Map<string, Claim>();
  return {
    take(id, token, evict) {
      const earlier = claims.get(id);
      if (earlier && earlier.token !== token) return false;
      earlier?.evict?.();
      claims.set(id, { token, evict });
      return true;
    },
    release(id, reserveMs) {
      const claim = claims.get(id);
      if (claim) claim.evict = undefined;
      setTimeout(() => claims.get(id) === claim && claims.delete(id), reserveMs).unref();
    },
    isConnected: (id) => claims.get(id)?.evict !== undefined,
  };
}
