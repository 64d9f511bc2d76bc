// The first screen, which asks one question.
import { useSignal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import puzzles from "virtual:catalogue";
import collection from "virtual:collection";
import { type Entry, loadIndex, matches, numberOf } from "../collection";
import type { Text } from "../core/protocol";
import { fragment, FUNCTION, OWN } from "../route";
import { say } from "../settings";
import { stored } from "../stored";
import { words } from "../words";
import { ProgressBar, TroubleNote } from "./parts";
import { useLoaded } from "./request";

interface Choice {
  problem: string;
  title: Text;
  number: string;
}

const MOST_RECENT = 4;
const recent = stored<Choice[]>("recent", [{ problem: "", title: { en: "", ko: "" }, number: "" }]);

export function remember(choice: Choice): void {
  const others = recent.peek().filter(({ problem }) => problem && problem !== choice.problem);
  recent.value = [choice, ...others].slice(0, MOST_RECENT);
}

const addressOf = (problem: string) => fragment({ problem, view: "judge" });

function Row({ problem, title, number, note }: Choice & { note?: Text }) {
  return (
    <a class="choice" href={addressOf(problem)}>
      {number && <span class="number">{number}</span>}
      <b>{say(title)}</b>
      {note && <span class="faint">{say(note)}</span>}
    </a>
  );
}

const PUZZLES = puzzles.map(({ name, number, title }) => ({
  problem: name,
  title,
  number: String(number),
}));

function found(query: string, index: Entry[]): (Choice & { note?: Text })[] {
  const built = PUZZLES.map((choice) => ({
    id: choice.number,
    title: `${choice.title.en} ${choice.title.ko} ${choice.problem}`,
    choice,
  }));
  const published = index
    .filter(({ id }) => !PUZZLES.some(({ number }) => id === number))
    .map(({ id, title, runs }) => {
      const note = runs ? undefined : words.notInBrowser;
      const both = { en: title, ko: title };
      return { id, title, choice: { problem: id, title: both, number: numberOf(id), note } };
    });
  return matches([...built, ...published], query).map(({ choice }) => choice);
}

function Finder() {
  const query = useSignal("");
  const isAsked = query.value.trim() !== "";
  // Only a visitor who searches pays for the index.
  const index = useLoaded(async () => (isAsked ? loadIndex() : []), isAsked);
  const choices = found(query.value, index.reply ?? []);

  function open(event: Event) {
    event.preventDefault();
    if (choices.length > 0 && !index.isPending) location.hash = addressOf(choices[0].problem);
  }

  return (
    <form class="stack" role="search" onSubmit={open}>
      <input
        type="search"
        id="find"
        autofocus
        autocomplete="off"
        aria-labelledby="question"
        placeholder={say(words.findHint)}
        value={query.value}
        onInput={({ currentTarget }) => (query.value = currentTarget.value)}
      />
      {isAsked && (
        <div class="card choices" id="found" aria-live="polite">
          {choices.map((choice) => (
            <Row {...choice} />
          ))}
          {index.isPending && <ProgressBar />}
          {index.trouble && <TroubleNote trouble={index.trouble} onRetry={index.retry} />}
          {choices.length === 0 && !index.isPending && !index.trouble && (
            <p class="faint">{say(words.noMatch)}</p>
          )}
        </div>
      )}
    </form>
  );
}

function Group({ heading, choices }: { heading: Text; choices: (Choice & { note?: Text })[] }) {
  if (choices.length === 0) return null;
  return (
    <section>
      <h3>{say(heading)}</h3>
      <div class="card choices">
        {choices.map((choice) => (
          <Row {...choice} />
        ))}
      </div>
    </section>
  );
}

export function Home() {
  useEffect(() => void (document.title = "unstuck"), []);
  const brought = [
    { problem: FUNCTION, title: words.function, number: "", note: words.functionNote },
    { problem: OWN, title: words.own, number: "", note: words.ownNote },
  ];
  return (
    <div class="home stack">
      <div>
        <h1 id="question">{say(words.question)}</h1>
        <p class="faint">{say(words.tagline)}</p>
      </div>
      {collection && <Finder />}
      <Group heading={words.recent} choices={recent.value.filter(({ problem }) => problem)} />
      <Group heading={words.bring} choices={brought} />
      <Group heading={words.puzzles} choices={PUZZLES} />
    </div>
  );
}

export function Credit() {
  if (!collection) return null;
  const { count, credit, link, licence } = collection;
  return (
    <span id="credit">
      {say(words.credit(count))} {link ? <a href={link}>{credit}</a> : credit}
      {licence && (
        <>
          {" "}
          (<a href={licence}>{say(words.theirLicence)}</a>)
        </>
      )}
      .
    </span>
  );
}
