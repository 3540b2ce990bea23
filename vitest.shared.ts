import { availableParallelism } from "node:os";
import { basename } from "node:path";
import { defineConfig, type ViteUserConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";

type Settings = NonNullable<ViteUserConfig["test"]>;

/** Tests import the workspace's packages from their source, so those need no build. */
export const FROM_SOURCE: ViteUserConfig = {
  ssr: { resolve: { conditions: ["@wordtangle/source", "node"] } },
};

/** What every package's tests share. `slow` names the files that must not be left to start last. */
export function settingsFor(slow: readonly string[]): Settings {
  const isSlow = ({ moduleId }: TestSpecification) =>
    slow.includes(basename(moduleId, ".test.ts")) ? 1 : 0;
  class SlowFirst extends BaseSequencer {
    // In a fresh clone, vitest guesses a file's time from its size.
    override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
      return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
    }
  }
  return {
    // No test is timed; these only end one that hangs.
    testTimeout: 120_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
    // A worker keeps its imports, and its browser, from one file to the next.
    isolate: false,
    // io's bundled libraries are large, and Node runs them as they are.
    server: { deps: { external: [/src\/generated\/[\w-]+\.js$/] } },
    // The apps' tests often wait for another program, so one worker more than cores keeps all busy.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: SlowFirst },
  };
}

/** The configuration of core's or io's tests. */
export function withCoverage(slow: readonly string[]): ViteUserConfig {
  return defineConfig({
    ...FROM_SOURCE,
    test: {
      ...settingsFor(slow),
      maxWorkers: Math.min(availableParallelism(), 8),
      coverage: {
        include: ["src/**/*.ts"],
        exclude: ["src/generated/**"],
        reporter: ["text-summary", "json"],
        thresholds: { branches: 95 },
      },
    },
  });
}
