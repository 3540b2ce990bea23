import { withCoverage } from "../../vitest.shared.ts";

export default withCoverage(["parse", "worksheets", "fuzz", "office", "threads", "public-surface"]);
