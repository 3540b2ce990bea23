import { pupilToken } from "@wordtangle/io/internal/results";

/** The address of a class's markbook. */
export const classRoute = (id: string): string => `#/class/${id}`;

/** The address of a pupil's page. The browser's history is not given the name. */
export const pupilRoute = (id: string, name: string): string =>
  `${classRoute(id)}/pupil/${pupilToken(name)}`;

/** The address of one assignment's table, for one class. */
export const assignmentRoute = (id: string, assignment: string): string =>
  `${classRoute(id)}/set/${assignment}`;
