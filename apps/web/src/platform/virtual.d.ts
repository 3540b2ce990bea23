declare module "virtual:schedule" {
  /** How many days are scheduled. */
  export const days: number;
  /** The hash in each week's file name. */
  export const hashes: readonly string[];
}
