import { zipSync } from "fflate";

export const zipOf = (files) =>
  zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)])));

export const RUN = `def longest_run(values):
    best = length = 0
    previous = None
    for value in values:
        length = length + 1 if previous is not None and value > previous else 1
        best = max(best, length)
        previous = value
    return best
`;

export const PEAKS = `def count_peaks(heights):
    triples = zip(heights, heights[1:], heights[2:])
    return sum(left < middle > right for left, middle, right in triples)
`;

/** Two small problems, in a workspace of their own. */
export const COURSE = {
  "problems/longest-run.yaml": `title: Longest Rising Run
function: longest_run
params:
  values: { type: list, length: 0..60, items: { type: int, range: -50..50 } }
returns: int
examples: [{ input: { values: [4, 1, 2, 5, 3] }, output: 3 }]
groups:
  all: { points: 1 }
reference: reference.py
`,
  "problems/count-peaks.yaml": `title: Count the Peaks
function: count_peaks
params:
  heights: { type: list, length: 0..60, items: { type: int, range: 0..9 } }
returns: int
examples: [{ input: { heights: [1, 3, 2, 4, 1] }, output: 2 }]
groups:
  all: { points: 1, perCase: true }
reference: reference.py
`,
  "solutions/longest-run/reference.py": RUN,
  "solutions/count-peaks/reference.py": PEAKS,
};

const FORGETS_EMPTY = `def longest_run(values):
    best = current = 1
    for i in range(1, len(values)):
        if values[i] > values[i - 1]:
            current += 1
            best = max(best, current)
        else:
            current = 1
    return best
`;

const CRASHES_ON_EMPTY = `def longest_run(values):
    # lengths[i] is that of the run which ends at i
    lengths = [1] * len(values)
    for i, (a, b) in enumerate(zip(values, values[1:])):
        if a < b:
            lengths[i + 1] += lengths[i]
    return max(lengths)
`;

const ALLOWS_EQUAL = `def longest_run(values):
    start = best = 0
    for end in range(len(values)):
        if end and values[end] < values[end - 1]:
            start = end
        best = max(best, end - start + 1)
    return best
`;

const ORIGINAL = `def longest_run(values):
    runs = []
    position = 0
    while position < len(values):
        run = [values[position]]
        position += 1
        while position < len(values) and values[position] - run[-1] >= 1:
            run.append(values[position])
            position += 1
        runs.append(run)
    runs.sort(key=len, reverse=True)
    return len(runs[0]) if runs else 0
`;

const DISGUISED = `def longest_run(xs: list[int]) -> int:
  """Splits the list into rising parts."""
  parts = []; k = 0
  while (k < len(xs)):
    part = [ xs[k] ]   # a new part
    k += 1
    while (k < len(xs) and
           xs[k] - part[-1] >= 1):
      part.append(xs[k]); k += 1
    parts.append(part)

  parts.sort(key=len, reverse=True)
  return len(parts[0]) if parts else 0
`;

const PEAKS_BY_INDEX = `def count_peaks(heights):
    return len([i for i in range(1, len(heights) - 1) if heights[i - 1] < heights[i] > heights[i + 1]])
`;

const PEAKS_WITH_HELPER = `from shapes import is_peak

def count_peaks(heights):
    return sum(is_peak(*heights[i : i + 3]) for i in range(len(heights) - 2))
`;

/** Each student's number, the time that Moodle has for them, and their files. */
const STUDENTS = {
  Ada: [101, "Monday, 1 February 2027, 9:12 PM", { "longest_run.py": ORIGINAL, "count_peaks.py": PEAKS_BY_INDEX }],
  Ben: [102, "Monday, 1 February 2027, 11:40 PM", { "homework.py": `${FORGETS_EMPTY}\n\n${PEAKS_BY_INDEX}` }],
  Chloé: [
    103,
    "Wednesday, 3 February 2027, 8:05 AM",
    { "week1.zip": zipOf({ "week1/longest_run.py": DISGUISED, "week1/count_peaks.py": PEAKS_BY_INDEX }) },
  ],
  Dev: [
    104,
    "Tuesday, 2 February 2027, 12:06 AM",
    {
      "longest_run (1).py": CRASHES_ON_EMPTY,
      "count_peaks.py": PEAKS_WITH_HELPER,
      "shapes.py": "def is_peak(a, b, c):\n    return a < b > c\n",
    },
  ],
  Eli: [
    105,
    "Monday, 1 February 2027, 6:30 PM",
    {
      "first.py": ALLOWS_EQUAL,
      "second.py": ALLOWS_EQUAL.replace(" < ", " <= "),
      "count_peaks.py.txt": PEAKS_BY_INDEX,
    },
  ],
  Fay: [106, "-", {}],
};

export const DOWNLOAD = zipOf(
  Object.fromEntries(
    Object.entries(STUDENTS).flatMap(([name, [number, , files]]) =>
      Object.entries(files).map(([file, content]) => [`${name}_${number}_assignsubmission_file/${file}`, content]),
    ),
  ),
);

export const WORKSHEET = [
  '\ufeffIdentifier,"Full name","Email address",Status,Grade,"Maximum Grade","Grade can be changed","Last modified (submission)","Last modified (grade)","Feedback comments"',
  ...Object.entries(STUDENTS).map(([name, [number, time]]) => {
    const status = time === "-" ? "No submission" : "Submitted for grading";
    return `"Participant ${number}",${name},s${number}@example.edu,"${status}",,100.00,Yes,"${time}",-,`;
  }),
  "",
].join("\n");
