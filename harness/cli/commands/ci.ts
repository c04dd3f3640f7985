import { Argument, type Command } from "commander";
import { writeBundle } from "../../features/grade/platforms/bundle.ts";
import { UserError } from "../../problem/model/diagnostic.ts";
import { bundleText } from "../../views/terminal/assignment.ts";
import { examples, withRoot } from "../flags.ts";
import { print } from "../terminal.ts";

const USUAL_FILES = { github: ".github/workflows/grade.yml", gradescope: "autograder.zip" };

interface CiFlags {
  root?: string;
  seed?: string;
  out?: string;
  lang?: string[];
  force?: boolean;
}

export function registerCi(program: Command): void {
  const command = program
    .command("ci")
    .description("write the GitHub workflow or the Gradescope zip for an assignment")
    .addArgument(new Argument("<platform>", "where it is to be graded").choices(Object.keys(USUAL_FILES)))
    .argument("<assignment>", "a YAML file that lists the problems and their points")
    .option("--out <file>", `what to write (default: ${USUAL_FILES.github} or ${USUAL_FILES.gradescope})`)
    .option("--force", "replace that file if it exists")
    .option("--seed <text>", "for Gradescope, what generated cases are made from")
    .option(
      "--lang <languages>",
      "for Gradescope, the compilers to install, such as java,cpp",
      (text, earlier: string[] = []) => [...earlier, ...text.split(/\s*,\s*/)],
    );
  withRoot(command)
    .addHelpText(
      "after",
      examples(
        "kata ci github week1.yaml --out ../starter/.github/workflows/grade.yml",
        "kata ci gradescope week1.yaml --lang java",
      ),
    )
    .action(run);
}

async function run(platform: keyof typeof USUAL_FILES, assignmentFile: string, flags: CiFlags): Promise<void> {
  const { root, seed, lang = [], force = false, out = USUAL_FILES[platform] } = flags;
  if (platform === "github" && seed !== undefined)
    throw new UserError({
      message: "students can read the workflow, so it takes no seed",
      help: "put the seed in the assignment, or in the secret KATA_SEED",
    });
  const request = { assignmentFile, root, seed };
  const bundle =
    platform === "github"
      ? (await import("../../features/grade/platforms/github.ts")).githubWorkflow(request)
      : await (await import("../../features/grade/platforms/gradescope.ts")).gradescopeZip(request, lang);
  writeBundle(out, bundle, force);
  print(bundleText(bundle, out));
}
