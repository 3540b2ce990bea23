import "./hand-over.css";
import { QR_QUIET_ZONE, qrMatrix, qrPath } from "@wordtangle/io/qr";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";

/** A QR code. It is black on white in every theme, as some cameras read nothing else. */
export function QrCode({ text, label }: { text: string; label: string }): JSX.Element {
  const [path, side] = useMemo(() => {
    const matrix = qrMatrix(text);
    return [qrPath(matrix), matrix.length + 2 * QR_QUIET_ZONE] as const;
  }, [text]);
  return (
    <svg
      class="qr-code"
      viewBox={`0 0 ${side} ${side}`}
      style={{ "--modules": side }}
      shape-rendering="crispEdges"
      role="img"
      aria-label={label}
    >
      <rect width={side} height={side} fill="#fff" />
      <path d={path} fill="#000" transform={`translate(${QR_QUIET_ZONE} ${QR_QUIET_ZONE})`} />
    </svg>
  );
}
