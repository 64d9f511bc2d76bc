// The page's own words. Everything about a puzzle or a verdict comes from the core.
import type { Text } from "./core/protocol";

const t = (en: string, ko: string): Text => ({ en, ko });

export const words = {
  tagline: t(
    "Paste a program, and get a small input on which it is wrong.",
    "코드를 붙여 넣으면 틀리는 작은 반례를 찾아 줍니다.",
  ),
  privacy: t(
    "Everything runs in your browser. Your code goes nowhere.",
    "모두 브라우저 안에서 실행되며, 코드는 어디에도 보내지 않습니다.",
  ),
  licences: t("Licences", "라이선스"),
  problems: t("Problems", "문제"),
  views: t("Views", "보기"),
  otherLanguage: t("한국어", "English"),
  theme: t("Light or dark", "밝게 또는 어둡게"),
  own: t("Your own problem", "내 문제"),
  view: {
    judge: t("Judge", "채점"),
    play: t("Play and solve", "직접 풀어 보기"),
    lesson: t("Lesson", "풀이 배우기"),
  },
  limits: (number: number, seconds: number, mib: number) =>
    t(
      `Baekjoon ${number} · ${seconds} s · ${mib} MB`,
      `백준 ${number}번 · ${seconds}초 · ${mib} MB`,
    ),
  statement: t("Statement", "문제"),
  exampleInput: t("Example input", "예제 입력"),
  exampleOutput: t("Example output", "예제 출력"),

  program: t("Your program", "내 코드"),
  editorHint: t(
    "Paste, type or drop a program: Python, JavaScript, C or C++.",
    "Python, JavaScript, C, C++ 코드를 붙여 넣거나 파일을 끌어다 놓으세요.",
  ),
  editorKeys: t(
    "Tab indents. Escape and then Tab leaves the editor.",
    "Tab은 들여쓰기입니다. Esc를 누른 뒤 Tab을 누르면 편집기를 벗어납니다.",
  ),
  language: t("Language", "언어"),
  detect: t("Detect language", "언어 자동 인식"),
  detected: (name: string) => t(`${name} (detected)`, `${name} (자동 인식)`),
  open: t("Open a file", "파일 열기"),
  badFile: t(
    "That is not a source file, or it is over 1 MB.",
    "소스 파일이 아니거나 1 MB를 넘습니다.",
  ),
  sample: t("Try a wrong program", "틀린 코드로 해 보기"),
  judge: t("Judge", "채점하기"),
  stop: t("Stop", "멈추기"),
  stopped: t("Stopped.", "멈췄습니다."),
  retry: t("Try again", "다시 시도"),
  firstUse: (mb: string) =>
    t(`First use downloads ${mb} MB.`, `처음 한 번 ${mb} MB를 내려받습니다.`),
  ownInput: t("Run on your own input", "내 입력으로 실행"),
  input: t("Input", "입력"),
  run: t("Run", "실행"),
  result: t("Result", "결과"),
  downloading: {
    python: t("Downloading Python", "Python 내려받는 중"),
    clang: t("Downloading the C and C++ compiler", "C, C++ 컴파일러 내려받는 중"),
  },
  starting: {
    judge: t("Starting", "시작하는 중"),
    python: t("Starting Python", "Python 시작하는 중"),
    clang: t("Starting the compiler", "컴파일러 시작하는 중"),
  },
  working: t("Working", "계산하는 중"),
  downloadFailed: t(
    "A download failed. Check your connection.",
    "내려받지 못했습니다. 인터넷 연결을 확인하세요.",
  ),
  oldBrowser: t(
    "This browser cannot judge programs. Use Chrome or Edge 137, Firefox 153, or later.",
    "이 브라우저에서는 채점할 수 없습니다. Chrome·Edge 137, Firefox 153 이상을 쓰세요.",
  ),
  broken: (cause: string) => t(`Something went wrong: ${cause}`, `문제가 생겼습니다: ${cause}`),
  stale: t(
    "The program has changed since this result.",
    "이 결과가 나온 뒤에 코드가 바뀌었습니다.",
  ),
  copy: t("Copy", "복사"),
  copied: t("Copied", "복사했습니다"),
  notCopied: t("Could not copy", "복사하지 못했습니다"),
  playInput: t("Play it by hand", "직접 해 보기"),
  help: t("Help, one step at a time", "단계별 도움말"),
  reveal: {
    mistake: t("Show the mistake", "실수 보기"),
    line: t("Find the faulty line", "틀린 줄 찾기"),
    edit: t("Show the edit", "고치는 방법 보기"),
  },
  mend: t("Make this edit and judge again", "이렇게 고치고 다시 채점"),
  inLesson: t("Read about it in the lesson", "풀이 배우기에서 읽기"),

  share: t("Share", "공유"),
  link: t("A link to this puzzle and input", "이 문제와 입력의 링크"),
  withProgram: t("Include my program", "내 코드도 넣기"),
  linkTooLong: t("This is too large for a link.", "링크에 담기에는 너무 큽니다."),
  fromLink: t(
    "This program came with the link. It runs only when you ask.",
    "링크에 담겨 온 코드입니다. 버튼을 누르기 전에는 실행되지 않습니다.",
  ),
  keep: t("Keep it", "내 코드로 저장"),
  discard: t("Back to mine", "내 코드로 돌아가기"),

  ownIntro: t(
    "Give a right program and a generator, or paste tests, or both. Outputs are compared word by word.",
    "정답 코드와 생성기, 또는 테스트를 넣어 주세요. 출력은 단어 단위로 비교합니다.",
  ),
  reference: t("Reference", "정답 코드"),
  referenceHint: t("A program that is right, however slow.", "느려도 좋으니 답이 맞는 코드"),
  generator: t("Generator", "생성기"),
  generatorHint: t(
    "A program that prints one random input. Its first argument is the seed.",
    "무작위 입력 하나를 출력하는 코드. 첫 번째 인자가 시드입니다.",
  ),
  tests: t("Tests", "테스트"),
  testInput: (test: number) => t(`Input ${test}`, `입력 ${test}`),
  testOutput: (test: number) => t(`Right output ${test}`, `정답 출력 ${test}`),
  addTest: t("Add a test", "테스트 추가"),
  removeTest: (test: number) => t(`Remove test ${test}`, `테스트 ${test} 지우기`),
  seconds: t("Time limit in seconds", "시간 제한(초)"),

  family: t("Kind", "종류"),
  size: t("Size", "크기"),
  generate: t("Generate", "만들기"),
  example: t("Example", "예제"),
  mode: {
    play: t("Play", "직접 하기"),
    edit: t("Edit", "입력 고치기"),
    solve: t("Best play", "최선의 풀이"),
  },
  score: t("Your score", "내 점수"),
  best: t("Best", "최선"),
  undo: t("Undo", "되돌리기"),
  restart: t("Start again", "처음부터"),
  saveSvg: t("Save SVG", "SVG 저장"),
  savePng: t("Save PNG", "PNG 저장"),
  board: t(
    "The puzzle. Arrow keys move, and Enter chooses.",
    "퍼즐. 방향키로 옮기고 Enter로 고릅니다.",
  ),
};
