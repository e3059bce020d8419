import { render } from "preact";
import { keepOffline } from "./app-install/updates.ts";
import { startMenuSteering } from "./input/steering/steering.ts";
import { App } from "./screens/app.tsx";
import "./screens/settings/install.ts";
import "./screens/theme.css";

startMenuSteering();
render(<App />, document.getElementById("app") as HTMLElement);
if (import.meta.env.PROD) void keepOffline();
