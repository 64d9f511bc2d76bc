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
  question: t("Which problem?", "어떤 문제인가요?"),
  findHint: t("Its number, title or address", "문제 번호, 제목 또는 주소"),
  noMatch: t(
    "No problem here matches. You can bring it yourself, below.",
    "맞는 문제가 없습니다. 아래에서 문제를 직접 넣을 수 있습니다.",
  ),
  notInBrowser: t("cannot be judged here", "여기서는 채점할 수 없음"),
  notFound: t(
    "The site has no such problem or file. If the link is right, reload: the site may have changed.",
    "그런 문제나 파일이 없습니다. 링크가 맞다면 사이트가 바뀌었을 수 있으니 새로 고쳐 보세요.",
  ),
  recent: t("Recent", "최근에 본 문제"),
  bring: t("Bring your own", "직접 넣기"),
  puzzles: t("Puzzles with lessons and pictures", "풀이와 그림이 있는 퍼즐"),
  otherProblem: t("Another problem", "다른 문제"),
  credit: (count: number) => t(`The ${count} problems are from`, `문제 ${count}개의 출처:`),
  theirLicence: t("licence", "라이선스"),
  function: t("A function problem", "함수형 문제"),
  functionNote: t("Programmers, LeetCode", "프로그래머스, LeetCode"),
  ownNote: t("standard input and output", "표준 입출력"),
  views: t("Views", "보기"),
  otherLanguage: t("한국어", "English"),
  theme: t("Light or dark", "밝게 또는 어둡게"),
  own: t("Your own problem", "내 문제"),
  view: {
    judge: t("Judge", "채점"),
    play: t("Play and solve", "직접 풀어 보기"),
    lesson: t("Lesson", "풀이 배우기"),
  },
  baekjoon: (number: number) => t(`Baekjoon ${number}`, `백준 ${number}번`),
  limits: (seconds: number, mib: number) =>
    t(`${seconds} s · ${mib} MB`, `${seconds}초 · ${mib} MB`),
  allowance(name: string, factor: number, seconds: number, extra: number) {
    const sum = `${factor} × ${seconds} + ${extra} = ${+(factor * seconds + extra).toFixed(2)}`;
    return t(`As on Baekjoon, ${name} gets ${sum} s.`, `백준처럼 ${name}에는 ${sum}초를 줍니다.`);
  },
  samples: (count: number) => t(`Samples (${count})`, `예제 ${count}개`),
  noSamples: t("The collection has no samples of this problem.", "이 문제에는 예제가 없습니다."),
  noReference: t(
    "This problem comes without a right program. Add one, or only its stored tests can be tried.",
    "이 문제에는 정답 코드가 없습니다. 정답 코드를 넣지 않으면 저장된 테스트로만 채점합니다.",
  ),
  additions: t("Add a reference or tests", "정답 코드나 테스트 더하기"),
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
  expected: t("Right output, if you know it", "정답 출력(아는 경우)"),
  run: t("Run", "실행"),
  bringBack: t("Bring back", "이전 내용 되살리기"),
  noJava: t("Java does not run in a browser.", "Java는 브라우저에서 실행할 수 없습니다."),
  install: t(
    "To use the installed unstuck, save your files under these names, and run this on Debian or Ubuntu (on Windows, in WSL). It builds",
    "설치한 unstuck을 쓰려면 파일을 아래 이름으로 저장하고, Debian이나 Ubuntu(Windows는 WSL)에서 다음을 실행하세요. 빌드할 소스:",
  ),
  unsaved: t(
    "Some of what you typed is not saved: it is too large, or the browser's storage is full or off. It stays until you close or reload this page.",
    "입력한 내용 일부를 저장하지 못했습니다. 너무 크거나, 브라우저 저장 공간이 가득 찼거나 꺼져 있습니다. 이 페이지를 닫거나 새로 고치면 사라집니다.",
  ),
  storageFull: t(
    "The browser's storage is full. Judging works, but downloads and tests will be fetched and made again.",
    "브라우저 저장 공간이 가득 찼습니다. 채점은 되지만 다음에도 다시 내려받고 테스트를 다시 만듭니다.",
  ),
  result: t("Result", "결과"),
  downloading: {
    python: t("Downloading Python", "Python 내려받는 중"),
    clang: t("Downloading the C and C++ compiler", "C, C++ 컴파일러 내려받는 중"),
  },
  starting: {
    judge: t("Starting", "시작하는 중"),
    python: t("Starting Python", "Python 시작하는 중"),
    clang: t("Starting the compiler", "컴파일러 시작하는 중"),
    headers: t("Preparing the C++ headers, once", "C++ 헤더 준비하는 중(처음 한 번)"),
  },
  compiling: t("Compiling", "컴파일하는 중"),
  compilingHelpers: t("Compiling the problem's programs", "문제에 딸린 프로그램 컴파일하는 중"),
  working: t("Working", "계산하는 중"),
  downloadFailed: t(
    "A download failed or broke off. Check your connection.",
    "내려받지 못했습니다. 인터넷 연결을 확인하세요.",
  ),
  oldBrowser: t(
    "This browser cannot judge programs. Use Chrome or Edge 137, Firefox 153, or later.",
    "이 브라우저에서는 채점할 수 없습니다. Chrome·Edge 137, Firefox 153 이상을 쓰세요.",
  ),
  broken: (cause: string) => t(`Something went wrong: ${cause}`, `문제가 생겼습니다: ${cause}`),
  stale: t(
    "This result is out of date: the program, the problem or the input has changed since.",
    "지난 결과입니다. 그 뒤에 코드나 문제, 입력이 바뀌었습니다.",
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
  trace: t("Step through it", "한 줄씩 따라가기"),
  step: (step: number, steps: number, line: number) =>
    t(
      `Step ${step} of ${steps}: after line ${line}`,
      `${steps}단계 중 ${step}: ${line}번째 줄 실행 후`,
    ),
  skipped: (steps: number) => t(`(${steps} steps left out)`, `(${steps}단계 생략)`),
  stepBack: t("Back", "이전"),
  stepOn: t("Next", "다음"),
  close: t("Close", "닫기"),
  mend: t("Make this edit and judge again", "이렇게 고치고 다시 채점"),
  inLesson: t("Read about it in the lesson", "풀이 배우기에서 읽기"),

  share: t("Share", "공유"),
  link: t("A link to this problem and input", "이 문제와 입력의 링크"),
  withProgram: t("Include my program", "내 코드도 넣기"),
  linkTooLong: t(
    "This is too long for a link. Send the long part as a file.",
    "링크에 담기에는 너무 깁니다. 긴 부분은 파일로 보내세요.",
  ),
  brokenLink: t(
    "The link is damaged or was cut short, so what it carried was not opened. Your own work is untouched.",
    "링크가 손상되었거나 잘려서 담긴 내용을 열지 않았습니다. 내가 쓰던 내용은 그대로 있습니다.",
  ),
  fromLink: t(
    "You see what came with a link; your own work is untouched. Nothing runs until you ask.",
    "링크에 담겨 온 내용입니다. 내가 쓰던 내용은 그대로 있고, 버튼을 누르기 전에는 실행되지 않습니다.",
  ),
  keep: t("Keep it", "내 것으로 저장"),
  discard: t("Back to mine", "내 것으로 돌아가기"),

  ownIntro: t(
    "Give a right program and a generator, or paste tests, or both. Outputs are compared word by word.",
    "정답 코드와 생성기, 또는 테스트를 넣어 주세요. 출력은 단어 단위로 비교합니다.",
  ),
  ownMore: t("Validator, checker and tolerance", "validator, checker, 허용 오차"),
  helper: {
    reference: t("Reference", "정답 코드"),
    second: t("Second reference", "두 번째 정답 코드"),
    generator: t("Generator", "생성기"),
    validator: t("Validator", "validator"),
    checker: t("Checker", "checker"),
  },
  helperHint: {
    reference: t("A program that is right, however slow.", "느려도 좋으니 답이 맞는 코드"),
    second: t(
      "An input counts only if both references agree on it.",
      "두 정답 코드의 답이 같은 입력만 씁니다.",
    ),
    generator: t(
      "A program that prints one random input. Its first argument is the seed.",
      "무작위 입력 하나를 출력하는 코드. 첫 번째 인자가 시드입니다.",
    ),
    validator: t(
      "C++ with testlib.h. With it, a failing input is made smaller.",
      "testlib.h를 쓰는 C++ 코드. 있으면 반례를 더 작게 줄입니다.",
    ),
    checker: t(
      "Its arguments name the input, the output and the answer. Exit status 0 accepts.",
      "입력, 출력, 정답 파일의 이름을 인자로 받습니다. 종료 코드가 0이면 정답입니다.",
    ),
  },
  tolerance: t("Numbers are equal within", "수의 허용 오차"),
  functionIntro: t(
    "Paste the statement, somebody's accepted solution, and yours.",
    "문제 지문과 통과한 다른 사람의 풀이, 그리고 내 풀이를 붙여 넣으세요.",
  ),
  functionMore: t("A second reference, and a validator", "두 번째 정답 코드와 validator"),
  statementHint: t(
    "The whole page, with its constraints and its table of examples.",
    "제한사항과 입출력 예 표를 포함해 지문 전체를 붙여 넣으세요.",
  ),
  acceptedHint: t(
    "An accepted solution, in any of the four languages.",
    "통과한 풀이. 네 언어 중 어느 것이든 됩니다.",
  ),
  validHint: t(
    "A function `valid` of the same arguments, for what constraints cannot say.",
    "같은 인자를 받는 `valid` 함수. 제한사항으로 적기 어려운 조건에 씁니다.",
  ),
  constraints: t("Constraints", "제한사항"),
  constraintsRead: t(
    "As read from the statement. Correct or confirm them; until then a failure on a made-up input is only a doubt.",
    "지문에서 읽은 내용입니다. 고치거나 확인하기 전에는, 만들어 낸 입력에서 틀려도 의심으로만 알립니다.",
  ),
  constraintsOwn: t(
    "Yours. Every input that obeys them counts as legal.",
    "직접 정한 내용입니다. 이 조건에 맞는 입력은 모두 올바른 입력으로 봅니다.",
  ),
  confirm: t("These are right", "이대로 맞습니다"),
  readAgain: t("Read the statement again", "지문에서 다시 읽기"),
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
