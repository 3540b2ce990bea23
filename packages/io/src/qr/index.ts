export {
  QR_QUIET_ZONE,
  type QrMatrix,
  type QrMessages,
  qrMatrix,
  qrPath,
  qrSvg,
  tooLongToScan,
} from "./qr.ts";
