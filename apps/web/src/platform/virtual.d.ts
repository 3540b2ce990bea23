declare module "virtual:schedule" {
  /** How many days are scheduled. */
  export const days: number;
  /** For each week, the hash in its days' file names. */
  export const hashes: readonly string[];
}
