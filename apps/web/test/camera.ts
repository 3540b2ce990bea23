import { writeFileSync } from "node:fs";
import { qrMatrix } from "@wordtangle/io/qr";

const [WIDTH, HEIGHT] = [640, 480];
const [LIGHT, DARK, GREY] = [220, 40, 128];

/** The flags with which Chromium plays a file as its camera, and allows it without asking. */
export const cameraFlags = (file: string): string[] => [
  "--use-fake-device-for-media-stream",
  "--use-fake-ui-for-media-stream",
  `--use-file-for-fake-video-capture=${file}`,
];

/** Writes a film in which each text's QR code is held up, a little askew, for a second. */
export function filmCodes(file: string, texts: readonly string[]): void {
  const frames = texts.map((text) => {
    const matrix = qrMatrix(text);
    const scale = (0.75 * HEIGHT) / matrix.length;
    const [cos, sin] = [Math.cos(0.1) / scale, Math.sin(0.1) / scale];
    const picture = Buffer.alloc(WIDTH * HEIGHT * 1.5, GREY);
    for (let at = 0; at < WIDTH * HEIGHT; at++) {
      const [x, y] = [(at % WIDTH) - WIDTH / 2, Math.floor(at / WIDTH) - HEIGHT / 2];
      const [column, row] = [x * cos + y * sin, y * cos - x * sin].map((place) =>
        Math.floor(place + matrix.length / 2),
      );
      picture[at] = matrix[row!]?.[column!] ? DARK : LIGHT;
    }
    return Buffer.concat([Buffer.from("FRAME\n"), picture]);
  });
  const header = `YUV4MPEG2 W${WIDTH} H${HEIGHT} F1:1 Ip A1:1 C420jpeg\n`;
  writeFileSync(file, Buffer.concat([Buffer.from(header), ...frames]));
}
