import { render } from "preact";
import { App } from "./screens/app.tsx";
import "./screens/theme.css";

render(<App />, document.getElementById("app") as HTMLElement);
