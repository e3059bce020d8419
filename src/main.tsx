import { render } from "preact";
import { keepOffline } from "./app-install/updates.ts";
import { startMenuSteering } from "./input/steering/steering.ts";
import { App } from "./screens/app.tsx";
import "./screens/settings/install.ts";
import "@fontsource/atkinson-hyperlegible-next/latin-400.css";
import "@fontsource/barlow-condensed/latin-600.css";
import "@fontsource/kaisei-tokumin/latin-800.css";
import "./screens/theme.css";

startMenuSteering();
render(<App />, document.getElementById("app") as HTMLElement);
if (import.meta.env.PROD) void keepOffline();
