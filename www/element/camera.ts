// Reads QR codes from the camera. It is loaded only when a lecturer asks for that.

import reader from "jsqr";

// Its types describe a default export, but the module is that function itself.
const jsQR = reader as unknown as typeof reader.default;

const PAUSE_MS = 100;

/** In pixels. A wider picture reads no better, and holds up the page. */
const WIDEST = 960;

/** Tells each code once for as long as it stays the last one seen. */
export async function scan(
  video: HTMLVideoElement,
  onCode: (text: string) => void,
  signal: AbortSignal,
): Promise<void> {
  if (!navigator.mediaDevices) throw new Error("a browser lends it only to a page with an https address");
  const stream = await navigator.mediaDevices.getUserMedia({ video: { facingMode: "environment", width: 1280 } });
  const painter = document
    .createElement("canvas")
    .getContext("2d", { willReadFrequently: true }) as CanvasRenderingContext2D;
  try {
    await Object.assign(video, { srcObject: stream, muted: true, playsInline: true }).play();
    for (let last = ""; !signal.aborted; await new Promise((done) => setTimeout(done, PAUSE_MS))) {
      if (video.videoWidth === 0) continue;
      const width = Math.min(video.videoWidth, WIDEST);
      const height = Math.round((width * video.videoHeight) / video.videoWidth);
      Object.assign(painter.canvas, { width, height });
      painter.drawImage(video, 0, 0, width, height);
      const text = jsQR(painter.getImageData(0, 0, width, height).data, width, height, {
        inversionAttempts: "dontInvert",
      })?.data;
      if (text && text !== last) onCode(text);
      last = text || last;
    }
  } finally {
    for (const track of stream.getTracks()) track.stop();
  }
}
