# Grades a pull request. Copy it to .github/workflows/ in the repository that students fork.
# Variables: COURSE_REPOSITORY (owner/name of a private repository with assignment.yaml, problems/ and solutions/),
#   KATA_REPOSITORY (owner/name of the repository that holds kata) and KATA_REF (a commit or tag of it).
# Secrets: COURSE_TOKEN, which can read the course's repository and nothing else; and optionally KATA_SEED.
# Students must have no write access here: whoever can push a workflow can read the secrets.
name: Grade

# This event runs the workflow of the default branch, which a pull request cannot edit, and gives it the secrets.
# So add no step that runs, builds or installs anything from the submission. Only kata's sandbox may run it.
on: pull_request_target

permissions:
  contents: read

jobs:
  grade:
    runs-on: ubuntu-24.04
    timeout-minutes: 20
    steps:
      - uses: actions/setup-node@v4
        with:
          node-version: 22

      - name: Fetch kata
        uses: actions/checkout@v4
        with:
          repository: ${{ vars.KATA_REPOSITORY }}
          ref: ${{ vars.KATA_REF }}
          path: kata
          persist-credentials: false

      # Without this, the next step would take the students' own repository for the course.
      - name: Check the settings
        if: ${{ !vars.COURSE_REPOSITORY }}
        run: |
          echo "Set the variable COURSE_REPOSITORY to the private repository that holds the assignment." >&2
          exit 1

      - name: Fetch the assignment
        uses: actions/checkout@v4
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
        uses: actions/checkout@v4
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
          node kata/harness/bin/kata.js grade course/assignment.yaml "$submission" --isolation sandbox \
            --seed "${SEED:-$(node --print 'crypto.randomUUID()')}" \
            --reporter github --reporter "junit=$RUNNER_TEMP/junit.xml" --fail-under 100

      - name: Keep the JUnit report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: junit
          path: ${{ runner.temp }}/junit.xml
