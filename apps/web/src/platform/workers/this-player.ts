import { localDate } from "@wordtangle/core";
import type { DealtTo } from "@wordtangle/io/deal";
import { database } from "../database.ts";

/** Who a worker deals to: the player on this device, today. */
export const thisPlayer = (): DealtTo => ({ store: database, today: localDate(Date.now()) });
