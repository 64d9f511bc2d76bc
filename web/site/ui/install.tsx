// The way on when a browser cannot judge: the installed program, whose source the site serves.
import collection from "virtual:collection";
import type { Language, Problem, Source, Text } from "../core/protocol";
import { route } from "../route";
import { say } from "../settings";
import { words } from "../words";
import { CopyButton } from "./parts";

const ARCHIVE = "unstuck.tar.gz";
const EXTENSIONS = { python: "py", javascript: "js", c: "c", cpp: "cpp", java: "java" };

const quoted = (word: string) =>
  /^[\w./:-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

function argumentsFor(problem: Problem): string[] {
  if (problem.kind === "puzzle") return [problem.name];
  const file = (flag: string, source: Source | undefined, name = flag) =>
    source ? [`--${flag}`, `${name}.${EXTENSIONS[source.language]}`] : [];
  return [
    ...(problem.kind === "published"
      ? [quoted(route.value.problem), "--problems", "problems"]
      : []),
    ...(problem.kind === "function" ? ["--examples", "statement.txt"] : []),
    ...(problem.kind === "function" && problem.constraints
      ? ["--constraints", "constraints.txt"]
      : []),
    ...problem.references.flatMap((source, nth) =>
      file("reference", source, `reference${nth + 1}`),
    ),
    ...file("generator", problem.generator),
    ...file("validator", problem.validator),
    ...file("checker", problem.checker),
    ...(problem.tests?.length ? ["--tests", "tests"] : []),
  ];
}

function commandsFor(problem: Problem, language: Language): string {
  const source = language === "java" ? "Main.java" : `main.${EXTENSIONS[language]}`;
  const origin = problem.kind === "published" && collection?.link;
  return [
    `curl -fL ${quoted(new URL(ARCHIVE, location.href).href)} | tar xz`,
    ...(origin ? [`git clone --depth 1 ${quoted(origin)} problems`] : []),
    ["unstuck/run", "judge", ...argumentsFor(problem), source].join(" "),
  ].join("\n");
}

interface Props {
  id: string;
  why?: Text;
  problem: Problem;
  language?: Language;
}

export function InstallNote({ id, why, problem, language = "cpp" }: Props) {
  const commands = commandsFor(problem, language);
  return (
    <div class="note install" id={id}>
      <p>
        {why && say(why)} {say(words.install)} <a href={ARCHIVE}>{ARCHIVE}</a>
      </p>
      <pre tabindex={0}>{commands}</pre>
      <CopyButton text={commands} />
    </div>
  );
}
