import { render } from "preact";
import { onPress } from "./browser/input/presses.ts";
import { STEERED } from "./browser/input/steering/focus.ts";
import { startMenuSteering } from "./browser/input/steering/steering.ts";
import { keepOffline } from "./browser/install/updates.ts";
import { playMenuSound, startMenuSound } from "./browser/sound/menu-sound.ts";
import { wakeSpeakers } from "./browser/sound/speakers.ts";
import { App } from "./screens/app.tsx";
import "./screens/settings/install.ts";
import "@fontsource/atkinson-hyperlegible-next/latin-400.css";
import "@fontsource/barlow-condensed/latin-600.css";
import "@fontsource/kaisei-tokumin/latin-800.css";
import "./screens/theme.css";

startMenuSteering();
startMenuSound();
addEventListener(STEERED, () => playMenuSound("move"));
// Some browsers take a pad's button as leave to make sound.
onPress(wakeSpeakers);
render(<App />, document.getElementById("app") as HTMLElement);
if (import.meta.env.PROD) void keepOffline();
