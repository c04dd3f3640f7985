import { basename } from "node:path";
import { stubOf } from "../../../engine/judge/attempts.ts";
import { mapConcurrently } from "../../../engine/judge/pool.ts";
import { SOURCE_EXTENSIONS } from "../../../engine/judge/solution.ts";
import type { Problem } from "../../../problem/model/problem.ts";
import type { Language, SourceFile } from "../../../runtime/languages/language.ts";
import { languageOf } from "../../../runtime/languages/registry.ts";
import { readSource } from "../../../runtime/languages/sources.ts";
import { solutionsIn } from "../../../runtime/workspace/solutions.ts";
import type { Fingerprints } from "./fingerprints.ts";
import { fingerprintsOf } from "./fingerprints.ts";
import type { Alike } from "./pairs.ts";
import { commonHashes, LEAST_SHARED, ownHashes, similarPairs } from "./pairs.ts";

/** Below this many fingerprints of their own, about five lines, two solutions are often alike by chance. */
const SHORT = 20;
/** Everyone is taught the method that a model solution uses, so it takes more to stand out against one. */
const LEAST_TO_MODEL = 0.85;

/** Solutions of a problem that are alike. It is a lead for a person, and never changes a mark. */
export interface Likeness {
  problem: string;
  /** Those on one side differ only in names, comments and layout. */
  left: string[];
  /** Empty if the likeness is to `model`. */
  right: string[];
  /** One of the problem's own solutions. */
  model?: SourceFile | undefined;
  similarity: number;
  /** There is so little code, or so many wrote it, that likeness means little. */
  isWeak: boolean;
  /** Both sides too differ only in names, comments and layout. */
  isSameShape: boolean;
}

export interface Similarity {
  /** The strongest first. */
  likenesses: Likeness[];
  /** Most solutions of the problem are so short that likeness means little. */
  isShort: boolean;
  /** The fingerprints that do not count: the stub's, and what most of the class shares. */
  ignored: Set<number>;
}

export interface SimilarityFinder {
  add(id: string, language: Language, text: string): Promise<void>;
  finish(): Promise<Similarity>;
}

async function modelsOf(problem: Problem): Promise<{ model: SourceFile; prints: Fingerprints }[]> {
  return mapConcurrently(solutionsIn(problem.root, problem.id, SOURCE_EXTENSIONS), 1, async (file) => {
    const { text } = readSource(file);
    const model = { name: `solutions/${problem.id}/${basename(file)}`, text };
    return { model, prints: await fingerprintsOf(languageOf(file) as Language, text) };
  });
}

/** Keeps only fingerprints, so that the class's code never has to fit in memory. */
export function similarityFinder(problem: Problem): SimilarityFinder {
  const byShape = new Map<string, Alike>();
  const languages = new Set<Language>();
  return {
    async add(id, language, text) {
      const prints = await fingerprintsOf(language, text);
      languages.add(language);
      if (!byShape.get(prints.shape)?.ids.push(id))
        byShape.set(prints.shape, { ids: [id], language: language.id, prints });
    },
    async finish() {
      const shapes = [...byShape.values()];
      const stubs = new Set<number>();
      for (const language of languages) {
        for (const hash of (await fingerprintsOf(language, stubIn(problem, language), true)).hashes) stubs.add(hash);
      }
      const ignored = new Set([...stubs, ...commonHashes(shapes)]);
      const isShort = ({ prints }: Alike, less: Set<number>): boolean => ownHashes(prints, less).length < SHORT;
      const count = shapes.reduce((sum, { ids }) => sum + ids.length, 0);
      const isCrowd = ({ ids }: Alike): boolean => ids.length > Math.max(8, count / 10);

      const pairs = (await similarPairs(shapes, ignored)).sort((a, b) => b.rarity - a.rarity);
      const likenesses = pairs.map(
        ({ left, right, similarity }): Likeness => ({
          problem: problem.id,
          left: left === right ? left.ids.slice(0, 1) : left.ids,
          right: left === right ? left.ids.slice(1) : right.ids,
          similarity,
          isWeak: [left, right].some((shape) => isShort(shape, ignored) || isCrowd(shape)),
          isSameShape: left === right,
        }),
      );
      // What most of the class shares counts here, since most of it may have found the same public file.
      const models = shapes.length > 0 ? await modelsOf(problem) : [];
      const modelHashes = models.map(({ prints }) => new Set(ownHashes(prints, stubs)));
      for (const shape of shapes) {
        const own = ownHashes(shape.prints, stubs);
        const scores = modelHashes.map(
          (hashes) => (2 * own.filter((hash) => hashes.has(hash)).length) / (own.length + hashes.size) || 0,
        );
        const similarity = Math.max(0, ...scores);
        const nearest = models[scores.indexOf(similarity)];
        if (!nearest || similarity < LEAST_TO_MODEL || own.length < LEAST_SHARED) continue;
        const isSameShape = nearest.prints.shape === shape.prints.shape;
        likenesses.push({
          problem: problem.id,
          left: shape.ids,
          right: [],
          model: nearest.model,
          similarity,
          isWeak: isShort(shape, stubs),
          isSameShape,
        });
      }
      const short = shapes.reduce((sum, shape) => sum + (isShort(shape, stubs) ? shape.ids.length : 0), 0);
      return { likenesses: likenesses.sort(byStrength), isShort: short > count / 2, ignored };
    },
  };
}

/** Renamed and reformatted copies come first, and within each kind those that mean something. */
export function byStrength(a: Likeness, b: Likeness): number {
  const rank = ({ isSameShape, isWeak }: Likeness): number => 2 * Number(!isSameShape) + Number(isWeak);
  return rank(a) - rank(b) || b.similarity - a.similarity;
}

/** Empty for a language in which the problem can only be solved as a program. */
function stubIn({ task }: Problem, language: Language): string {
  try {
    return stubOf(task, language);
  } catch {
    return "";
  }
}
