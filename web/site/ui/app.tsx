import { isStorageFull } from "../caches";
import logo from "../logo.svg";
import { isLinkBroken, route } from "../route";
import { language, say, switchLanguage, switchTheme } from "../settings";
import { unsaved } from "../stored";
import { words } from "../words";
import { Credit, Home } from "./home";
import { ProblemPage } from "./problem";

function Header() {
  return (
    <header>
      <a class="brand" href="#">
        <img src={logo} alt="" width={28} height={28} />
        unstuck
      </a>
      <nav>{route.value.problem && <a href="#">{say(words.otherProblem)}</a>}</nav>
      <button class="quiet" lang={language.value === "ko" ? "en" : "ko"} onClick={switchLanguage}>
        {say(words.otherLanguage)}
      </button>
      <button
        class="quiet"
        aria-label={say(words.theme)}
        title={say(words.theme)}
        onClick={switchTheme}
      >
        <svg viewBox="0 0 16 16" width={16} height={16} aria-hidden="true">
          <circle cx={8} cy={8} r={7} fill="none" stroke="currentColor" stroke-width={1.5} />
          <path d="M8 1a7 7 0 0 0 0 14z" fill="currentColor" />
        </svg>
      </button>
    </header>
  );
}

function Alerts() {
  const alerts = [
    isLinkBroken.value && words.brokenLink,
    unsaved.value.length > 0 && words.unsaved,
    isStorageFull.value && words.storageFull,
  ];
  return (
    <div class="alerts stack" role="alert">
      {alerts.flatMap((text) => (text ? <p class="note">{say(text)}</p> : []))}
    </div>
  );
}

export function App() {
  const { problem } = route.value;
  return (
    <>
      <Header />
      <main data-problem={problem}>
        <Alerts />
        {problem ? <ProblemPage key={problem} /> : <Home />}
      </main>
      <footer>
        {say(words.privacy)} <Credit /> <a href="licences.txt">{say(words.licences)}</a>
      </footer>
    </>
  );
}
