import { withCoverage } from "../../vitest.shared.ts";

export default withCoverage(["review", "hints", "guarantees", "solve", "levels"]);
