/** The stroke of two people. */
export const CLASS_ICON =
  "M9 4a3.5 3.5 0 1 0 .01 0M2 20c0-7 14-7 14 0M16 4.5c4 1 4 5 0 6m2.5 4.5c2 .8 3.5 2.5 3.5 5";
