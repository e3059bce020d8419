import { expect, test, vi } from "vitest";
import { installOffer, watchInstallOffer } from "../../../src/browser/install/install-offer.ts";

function visit({ isSecure = true, isApp = false }) {
  const page = new EventTarget();
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  vi.stubGlobal("isSecureContext", isSecure);
  vi.stubGlobal("matchMedia", () => ({ matches: isApp }));
  watchInstallOffer();
  return { page, offer: installOffer };
}

test("a plain-HTTP page says why it cannot be installed, and an installed one that it is", () => {
  expect(visit({ isSecure: false }).offer.value).toEqual({ advice: expect.stringContaining("https://") });
  expect(visit({ isApp: true }).offer.value).toEqual({ advice: expect.stringContaining("is installed") });
});

test("the browser's prompt waits for the player, and can be used once", async () => {
  const { page, offer } = visit({});
  const event = Object.assign(new Event("beforeinstallprompt", { cancelable: true }), { prompt: vi.fn() });
  page.dispatchEvent(event);
  expect([event.defaultPrevented, event.prompt.mock.calls.length]).toEqual([true, 0]);
  await offer.value.install();
  expect([event.prompt.mock.calls.length, offer.value.install]).toEqual([1, undefined]);
  page.dispatchEvent(new Event("appinstalled"));
  expect(offer.value.advice).toContain("is installed");
});
