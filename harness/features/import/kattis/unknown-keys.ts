import type { Settings } from "./settings.ts";

/** Those of every version together. Not all change a verdict, so not all are read. */
const TOP_KEYS = `problem_format_version type name uuid version author credits source source_url license rights_owner
  embargo_until keywords languages allow_file_writing constants validation validator validator_flags
  output_validator_flags output_validator_args grading scoring limits`;
const SCORING_KEYS = "objective show_test_data_groups";
const SECTION_KEYS = {
  limits: `time_limit time_resolution time_multiplier time_multipliers time_safety_margin memory output code
    compilation_time compilation_memory validation_time validation_memory validation_output validation_passes`,
  grading: SCORING_KEYS,
  scoring: SCORING_KEYS,
};

/** The keys of problem.yaml that no version has. A misspelt one would otherwise change verdicts unseen. */
export function unknownKeys(settings: Settings): string[] {
  const unknownIn = ({ keys }: Settings, known: string): string[] =>
    keys.filter((key) => !known.split(/\s+/).includes(key));
  return [
    ...unknownIn(settings, TOP_KEYS),
    ...Object.entries(SECTION_KEYS).flatMap(([name, known]) =>
      unknownIn(settings.section(name), known).map((key) => `${name}.${key}`),
    ),
  ];
}
