# Grades a pull request. `kata ci github` writes it; it goes in .github/workflows/ of the repository that students fork.
# Variables: COURSE_REPOSITORY (owner/name of a private repository with the assignment, problems/ and solutions/),
#   KATA_REPOSITORY (owner/name of the repository that holds kata) and KATA_REF (a commit or tag of it).
# Secrets: COURSE_TOKEN, which can read those two and nothing else; optionally KATA_SEED; and KATA_TOKEN, if kata's
#   repository is private and has another owner than the course's.
# Students must have no write access here: whoever can push a workflow can read the secrets.
name: Grade

# This event runs the workflow of the default branch, which a pull request cannot edit, and gives it the secrets.
# So add no step that runs, builds or installs anything from the submission. Only kata's sandbox may run it.
on: pull_request_target

permissions:
  contents: read

# Paths are from the top of the course's repository.
env:
  ASSIGNMENT: "assignment.yaml"
  WORKSPACE: "."
  HAS_SEED: "false"

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      # Without this, a checkout would take the students' own repository for the course or for kata.
      - name: Check the settings
        env:
          COURSE_REPOSITORY: ${{ vars.COURSE_REPOSITORY }}
          KATA_REPOSITORY: ${{ vars.KATA_REPOSITORY }}
          HAS_TOKEN: ${{ secrets.COURSE_TOKEN != '' }}
        run: |
          [[ -n $COURSE_REPOSITORY && -n $KATA_REPOSITORY && $HAS_TOKEN == true ]] && exit
          echo "Set the variables COURSE_REPOSITORY and KATA_REPOSITORY, and the secret COURSE_TOKEN." >&2
          exit 1

      - uses: actions/setup-node@v6
        with:
          node-version: 24
          package-manager-cache: false

      # The run's own token can read no private repository but this one.
      - name: Fetch kata
        uses: actions/checkout@v6
        with:
          repository: ${{ vars.KATA_REPOSITORY }}
          ref: ${{ vars.KATA_REF }}
          token: ${{ secrets.KATA_TOKEN || secrets.COURSE_TOKEN }}
          path: kata
          persist-credentials: false

      - name: Fetch the assignment
        uses: actions/checkout@v6
        with:
          repository: ${{ vars.COURSE_REPOSITORY }}
          token: ${{ secrets.COURSE_TOKEN }}
          path: course
          persist-credentials: false

      - name: Install kata and its sandbox
        run: |
          mv kata course "$RUNNER_TEMP"
          npm ci --omit=dev --prefix "$RUNNER_TEMP/kata"
          sudo apt-get update
          sudo apt-get install --yes bubblewrap
          # Ubuntu 24.04 forbids the namespaces that bubblewrap needs.
          sudo sysctl --write kernel.apparmor_restrict_unprivileged_userns=0

      - name: Fetch the submission
        uses: actions/checkout@v6
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      - name: Grade
        env:
          SEED: ${{ secrets.KATA_SEED }}
        run: |
          # Some toolchains obey files in the current folder, so it must not be the submission.
          submission=$PWD
          cd "$RUNNER_TEMP"
          [[ -n $SEED || ${HAS_SEED:-} == true ]] || SEED=$(node --print 'crypto.randomUUID()')
          node kata/harness/bin/kata.js grade "course/${ASSIGNMENT:-assignment.yaml}" "$submission" \
            --root "course/${WORKSPACE:-.}" --isolation sandbox ${SEED:+--seed "$SEED"} \
            --reporter github --reporter "junit=$RUNNER_TEMP/junit.xml" --fail-under 100

      - name: Keep the JUnit report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v6
        with:
          name: junit
          path: ${{ runner.temp }}/junit.xml
