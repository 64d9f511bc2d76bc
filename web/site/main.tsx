import { render } from "preact";
import "../page-figures.css";
import "./style.css";
import { App } from "./ui/app";

render(<App />, document.getElementById("app") ?? document.body);

// After the first screen. Without it, only use offline is lost.
addEventListener("load", () => {
  if ("serviceWorker" in navigator) {
    navigator.serviceWorker.register("service-worker.js").catch(() => undefined);
  }
});
