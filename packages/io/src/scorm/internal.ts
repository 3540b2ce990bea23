export { type Delivery, type ScormApi, ScormSession } from "./session.ts";
