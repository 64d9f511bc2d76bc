import { Compartment } from "@codemirror/state";
import { EditorView, placeholder } from "@codemirror/view";
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { Text } from "../core/protocol";
import { detected, type Draft, draftFrom, LANGUAGE_NAMES, sourceOf } from "../drafts";
import { say } from "../settings";
import type { Field } from "../sheet";
import { words } from "../words";
import { basics, markLines, syntaxOf } from "./code-mirror";
import { BringBack, TroubleNote } from "./parts";

interface Props {
  label: Text;
  hint: Text;
  field: Field<Draft>;
  faultyLines?: number[];
  /** The marked line is a step of a trace, and no fault. */
  isStepping?: boolean;
  /** More for the toolbar. */
  children?: ComponentChildren;
}

const syntax = new Compartment();
const wording = new Compartment();

function Code(props: Props) {
  const { label, hint, faultyLines = [], isStepping } = props;
  const draft = props.field.value;
  const parent = useRef<HTMLDivElement>(null);
  const view = useRef<EditorView>(undefined);
  const latest = useRef(props);
  latest.current = props;
  const { language } = sourceOf(draft);

  useLayoutEffect(() => {
    const onEdit = EditorView.updateListener.of(({ docChanged, state }) => {
      const { field } = latest.current;
      const text = docChanged ? state.doc.toString() : field.value.text;
      if (text !== field.value.text) field.type({ ...field.value, text });
    });
    const extensions = [basics, syntax.of([]), wording.of([]), onEdit];
    const created = new EditorView({
      parent: parent.current ?? undefined,
      doc: draft.text,
      extensions,
    });
    view.current = created;
    return () => created.destroy();
  }, []);

  useLayoutEffect(() => {
    const doc = view.current?.state.doc;
    if (!doc || doc.toString() === draft.text) return;
    view.current?.dispatch({ changes: { from: 0, to: doc.length, insert: draft.text } });
  }, [draft.text]);

  useLayoutEffect(() => {
    const attributes = { "aria-label": say(label), "aria-description": say(words.editorKeys) };
    const extensions = [placeholder(say(hint)), EditorView.contentAttributes.of(attributes)];
    view.current?.dispatch({ effects: wording.reconfigure(extensions) });
  }, [say(label)]);

  useEffect(() => {
    syntaxOf(language).then(
      (extension) => {
        if (sourceOf(latest.current.field.value).language !== language) return;
        view.current?.dispatch({ effects: syntax.reconfigure(extension) });
      },
      () => undefined, // it only goes without colours
    );
  }, [language]);

  useEffect(() => {
    const editor = view.current;
    editor?.dispatch({ effects: markLines.of(faultyLines) });
    const first = faultyLines.at(0);
    if (!editor || !first || first > editor.state.doc.lines) return;
    // Not scrollIntoView, which would move the page away from the report.
    const { top } = editor.lineBlockAt(editor.state.doc.line(first).from);
    editor.scrollDOM.scrollTop = top - editor.scrollDOM.clientHeight / 2;
  }, [faultyLines.join()]);

  return <div class={isStepping ? "code stepping" : "code"} ref={parent} />;
}

export function Editor(props: Props) {
  const { label, field, children } = props;
  const draft = field.value;
  const picker = useRef<HTMLInputElement>(null);
  const isRefused = useSignal(false);

  async function load(file: File | undefined) {
    if (!file) return;
    const loaded = await draftFrom(file).catch(() => undefined);
    isRefused.value = !loaded;
    if (loaded) field.replace(loaded);
  }

  function onDrop(event: DragEvent) {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    event.preventDefault();
    event.stopPropagation();
    void load(file);
  }

  const automatic = draft.text
    ? words.detected(LANGUAGE_NAMES[detected(draft.text)])
    : words.detect;
  return (
    <div class="editor" onDropCapture={onDrop} onDragOver={(event) => event.preventDefault()}>
      <div class="toolbar">
        <h2>{say(label)}</h2>
        <select
          aria-label={`${say(label)}: ${say(words.language)}`}
          value={draft.language}
          onChange={({ currentTarget }) =>
            field.type({ ...draft, language: currentTarget.value as Draft["language"] })
          }
        >
          <option value="">{say(automatic)}</option>
          {Object.entries(LANGUAGE_NAMES).map(([value, name]) => (
            <option value={value}>{name}</option>
          ))}
        </select>
        <button class="small" onClick={() => picker.current?.click()}>
          {say(words.open)}
        </button>
        <input
          type="file"
          hidden
          ref={picker}
          onChange={({ currentTarget }) => {
            void load(currentTarget.files?.[0]).then(() => (currentTarget.value = ""));
          }}
        />
        <BringBack field={field} />
        {children}
      </div>
      {isRefused.value && <TroubleNote trouble={{ text: words.badFile, canRetry: false }} />}
      <Code {...props} />
    </div>
  );
}
