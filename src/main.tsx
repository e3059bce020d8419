import { render } from "preact";
import { keepOffline } from "./app-install/updates.ts";
import { App } from "./screens/app.tsx";
import "./screens/theme.css";

render(<App />, document.getElementById("app") as HTMLElement);
if (import.meta.env.PROD) void keepOffline();
