import { signal } from "@preact/signals";

/** What to show a player who wants the game as an app: a button that calls `install`, or else only `advice`. */
export interface InstallOffer {
  readonly advice: string;
  readonly install?: () => Promise<unknown>;
}

const INSTALLED = { advice: "Maai is installed, and plays offline." };
const BY_MENU = {
  advice: 'To keep Maai as an app, choose "Install" or "Add to Home Screen" if your browser\'s menu has it.',
};
const INSECURE = {
  advice: "Browsers install a game and keep it offline only from an https:// address or from localhost.",
};

export const installOffer = signal<InstallOffer>(BY_MENU);

/** Call this at start-up: a browser makes its offer only once, soon after the page loads. */
export function watchInstallOffer(): void {
  const isApp = matchMedia("(display-mode: standalone)").matches;
  installOffer.value = isApp ? INSTALLED : isSecureContext ? BY_MENU : INSECURE;
  addEventListener("beforeinstallprompt", (event) => {
    // The browser's own banner could cover a match.
    event.preventDefault();
    installOffer.value = {
      advice: "Install Maai to open it in a window of its own, online or offline.",
      install() {
        installOffer.value = BY_MENU;
        return (event as Event & { prompt(): Promise<unknown> }).prompt();
      },
    };
  });
  addEventListener("appinstalled", () => {
    installOffer.value = INSTALLED;
  });
}
