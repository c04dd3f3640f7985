# Grades a pull request. Copy it to .github/workflows/, and put assignment.yaml at the top of the default branch.
# Variables: KATA_REPOSITORY (owner/name of the repository that holds kata) and KATA_REF (a commit or tag of it).
# Secret, optional: KATA_SEED. Without it, as on a pull request from a fork, every run draws a seed of its own.
name: Grade

on: pull_request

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

      # From the base branch, so that the pull request cannot change the assignment or its problems.
      - name: Fetch the assignment
        uses: actions/checkout@v4
        with:
          ref: ${{ github.event.pull_request.base.sha }}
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
          persist-credentials: false

      - name: Grade
        env:
          SEED: ${{ secrets.KATA_SEED }}
        run: |
          node "$RUNNER_TEMP/kata/harness/bin/kata.js" grade "$RUNNER_TEMP/course/assignment.yaml" . \
            --seed "${SEED:-$(node --print 'crypto.randomUUID()')}" \
            --reporter github --reporter "junit=$RUNNER_TEMP/junit.xml" --fail-under 100

      - name: Keep the JUnit report
        if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: junit
          path: ${{ runner.temp }}/junit.xml
