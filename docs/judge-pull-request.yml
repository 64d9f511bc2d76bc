# Judges the programs that a pull request changes, and shows the report in the run's summary.
# Copy it to .github/workflows/ in a study repository, and fill in OWNER below. It uses no secret or
# variable, so it works from a fork. Kotlin is left out, since apt's is too old.
# Checked with actionlint; it has never been run on GitHub.
name: Judge

on: pull_request

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
        with:
          path: study
          fetch-depth: 2
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          repository: OWNER/unstuck # a public copy of unstuck
          path: unstuck
          persist-credentials: false
      - uses: actions/checkout@v4
        with:
          repository: testcase-ac/testcase-ac
          path: problems
          persist-credentials: false
      - name: Allow the sandbox
        run: sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
      - name: Judge the changed programs
        working-directory: study
        run: |
          mapfile -d '' files < <(git diff -z --name-only --diff-filter=d HEAD^ HEAD -- \
            '*.c' '*.cc' '*.cpp' '*.py' '*.java' '*.js' '*.rs' '*.go' '*.sql' '*.swift' ':!.*')
          ((${#files[@]} > 0)) || exit 0
          status=0
          ../unstuck/run judge . --problems ../problems --report ../report.md \
            "${files[@]/#/--only=}" || status=$?
          if [[ -e ../report.md ]]; then cat ../report.md >>"$GITHUB_STEP_SUMMARY"; fi
          exit "$status"
