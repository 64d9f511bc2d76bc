import type { Puzzle } from "../core/protocol";
import { route } from "../route";
import { language, say } from "../settings";
import { words } from "../words";
import { Page } from "./page";
import { ProgressBar, TroubleNote } from "./parts";
import { useRequest } from "./request";

export function LessonView({ puzzle }: { puzzle: Puzzle }) {
  const details = { puzzle: puzzle.name, language: language.value };
  const { reply, trouble, isPending, retry } = useRequest("lesson", details);
  return (
    <section class="card padded lesson">
      {isPending && <ProgressBar />}
      {trouble && <TroubleNote trouble={trouble} onRetry={retry} />}
      {reply && <Page html={reply} title={say(words.view.lesson)} topic={route.value.topic} />}
    </section>
  );
}
