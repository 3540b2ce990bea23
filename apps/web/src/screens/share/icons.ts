// Strokes for `Icon`.
export const COPY_ICON = "M9 9h11v11H9zM5 15H4V4h11v1";
export const WHITEBOARD_ICON = "M3 4h18v12H3zm9 12v4m-4 0h8";
