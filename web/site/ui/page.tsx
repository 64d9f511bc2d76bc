// One of the core's own pages (a replay or a lesson), set into ours.
import { useEffect, useRef } from "preact/hooks";
import { theme } from "../settings";

/** The site has its own title and theme button. */
const EMBEDDED = `<style>
html { overflow: hidden; }
body { background: var(--card); font-size: 15px; }
main { display: flow-root; max-width: none; padding: 2px; }
h1, #theme, main > p:first-of-type { display: none; }
#player { margin: 0; padding: 0; border: 0; }
#player button { font-size: 0.875rem; }
@media (pointer: fine) { #player button { height: 34px; } }
</style></head>`;

export function Page({ html, title, topic }: { html: string; title: string; topic?: string }) {
  const frame = useRef<HTMLIFrameElement>(null);
  const dataTheme = theme.value;

  useEffect(() => {
    frame.current?.contentDocument?.documentElement?.setAttribute("data-theme", dataTheme);
  }, [dataTheme]);

  function onLoad() {
    const element = frame.current;
    const page = element?.contentDocument;
    if (!element || !page) return;
    const fit = () => (element.style.height = `${Math.ceil(page.body.offsetHeight) + 1}px`);
    const wanted = topic ? page.getElementById(topic)?.closest("details") : undefined;
    if (wanted) wanted.open = true;
    page.documentElement.dataset.theme = theme.peek();
    fit();
    new ResizeObserver(fit).observe(page.body);
    wanted?.scrollIntoView({ block: "center" });
  }

  const srcdoc = html
    .replace("</head>", EMBEDDED)
    .replace("<html", `<html data-theme="${useRef(dataTheme).current}"`);
  // By key, so that a new page adds nothing to the browser's history.
  return (
    <iframe key={html} class="page" ref={frame} title={title} srcdoc={srcdoc} onLoad={onLoad} />
  );
}
