import { render } from "preact";
import { FOCUS_MOVED } from "./browser/input/menus/focus.ts";
import { startMenuNavigation } from "./browser/input/menus/navigation.ts";
import { onPress } from "./browser/input/presses.ts";
import { watchInstallOffer } from "./browser/install/install-offer.ts";
import { keepOffline } from "./browser/install/updates.ts";
import { playMenuSound, startMenuSound } from "./browser/sound/menu-sound.ts";
import { wakeSpeakers } from "./browser/sound/speakers.ts";
import { nudgeAwake } from "./browser/wake-lock.ts";
import { App } from "./screens/app.tsx";
import { startRouting } from "./screens/route.ts";
import { surviveTranslation } from "./screens/translation.ts";

import "@fontsource/atkinson-hyperlegible-next/latin-400.css";
import "@fontsource/barlow-condensed/latin-600.css";
import "@fontsource/kaisei-tokumin/latin-800.css";
import "./screens/theme.css";

startRouting();
watchInstallOffer();
startMenuNavigation();
startMenuSound();
addEventListener(FOCUS_MOVED, () => playMenuSound("move"));
// Some browsers take a pad's button as permission to make sound.
onPress(wakeSpeakers);
onPress(({ kind }) => kind === "pad" && nudgeAwake());
// In a browser that is too old, a message has taken its place.
const root = document.getElementById("app");
if (root) {
  render(<App />, root);
  surviveTranslation(root);
}
if (import.meta.env.PROD) void keepOffline();
