/** Made without `crypto.randomUUID`, which a plain-HTTP page lacks. */
export function freshId(): string {
  return Array.from(crypto.getRandomValues(new Uint32Array(2)), (part) => part.toString(36)).join("");
}
