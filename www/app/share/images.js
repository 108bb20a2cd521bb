// PNG and GIF export, through the same renderer as the screen.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { judgeLine } from "../../core/recording.js";
import { snugLayout } from "../../draw/layout.js";
import { FONT } from "../../draw/pen.js";
import { render } from "../../draw/render.js";
import { stillScene } from "../../draw/scene.js";
import { inSlices } from "../../model/slices.js";
import { floorName, PLAYER } from "../../player/strings.js";

/**
 * @typedef {object} Subject
 * @property {import("../../core/recording.js").Recording} recording
 * @property {import("../../draw/layout.js").Camera} camera
 * @property {import("../../draw/palette.js").Palette} palette
 */
/** @typedef {{ step: number, reveal: number, delay: number }} GifFrame */

/** In CSS pixels, as if on a small screen: enlarged to a slide, the words are then large. */
const SLIDE = { width: 960, height: 540, heading: 48, margin: 12 };
const MOST_SEARCH_FRAMES = 48;
const MOST_ROUTE_FRAMES = 12;
const SEARCH_MS = 8000;
const TRANSPARENT = 255;

/** @type {(subject: Subject, ratio: number) => { context: CanvasRenderingContext2D, draw: (step: number, reveal: number) => void }} */
function createSlide({ recording, camera, palette }, ratio) {
  const [width, tallest, heading, margin] = Object.values(SLIDE).map((length) => Math.round(length * ratio));
  const room = { width: width - 2 * margin, height: tallest - heading - margin, ratio };
  const layout = snugLayout(recording.size, room, camera);
  const [picture, context] = [layout.screen, { width, height: heading + layout.screen.height + margin }].map(
    ({ width, height }) => {
      const canvas = Object.assign(document.createElement("canvas"), { width, height });
      return /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { willReadFrequently: true }));
    },
  );

  /** @type {(text: string, font: string, colour: string, align: "left" | "right") => void} */
  const caption = (text, font, fillStyle, textAlign) => {
    Object.assign(context, { font: `${font} ${FONT}`, fillStyle, textAlign, textBaseline: "middle" });
    context.fillText(text, textAlign === "left" ? 1.6 * margin : width - 1.6 * margin, heading * 0.58);
  };
  return {
    context,
    draw(step, reveal) {
      const scene = { ...stillScene(recording, step), reveal };
      const { cell, minute, queued } = recording.summary(scene);
      if (cell && step < recording.stepCount) scene.marks.push({ kind: "current", cell });
      picture.clearRect(0, 0, width, tallest);
      render(picture, scene, { layout, palette, floorName });
      context.fillStyle = palette.surface;
      context.fillRect(0, 0, width, tallest);
      context.drawImage(picture.canvas, margin, heading);
      caption(judgeLine(recording.minutes), `700 ${22 * ratio}px`, palette.text, "left");
      caption(PLAYER.status(minute, scene.step, queued), `${16 * ratio}px`, palette.muted, "right");
    },
  };
}

/** @type {(subject: Subject, step: number) => Promise<Blob | null>} */
export function makePng(subject, step) {
  const { context, draw } = createSlide(subject, 2);
  draw(step, Number(step >= subject.recording.stepCount));
  return new Promise((resolve) => context.canvas.toBlob(resolve, "image/png"));
}

/** @param {Subject["recording"]} recording */
function planFrames({ stepCount, minutes }) {
  const [searching, routing] = [Math.min(stepCount, MOST_SEARCH_FRAMES), Math.min(minutes ?? 0, MOST_ROUTE_FRAMES)];
  const delay = Math.min(300, SEARCH_MS / searching);
  /** @type {GifFrame[]} */
  const frames = Array.from({ length: searching + 1 }, (_, nth) => ({
    step: Math.round((nth * stepCount) / searching),
    reveal: 0,
    delay,
  }));
  for (let nth = 1; nth <= routing; nth++) frames.push({ step: stepCount, reveal: nth / routing, delay: 90 });
  frames[frames.length - 1].delay = 3000;
  return frames;
}

/** @type {(subject: Subject, signal: AbortSignal, progress: (share: number) => void) => Promise<Blob>} */
export async function makeGif(subject, signal, progress) {
  const { context, draw } = createSlide(subject, 4 / 3);
  const { width, height } = context.canvas;
  const frames = planFrames(subject.recording);
  /** @param {GifFrame} frame */
  const pixelsOf = ({ step, reveal }) => {
    draw(step, reveal);
    return context.getImageData(0, 0, width, height).data;
  };
  // Between them, a middle frame and the last hold every colour.
  const sample = new Uint8Array(8 * width * height);
  for (const [half, frame] of [frames[frames.length >> 2], frames[frames.length - 1]].entries())
    sample.set(pixelsOf(frame), (half * sample.length) / 2);
  const colours = quantize(sample, TRANSPARENT);
  const table = Array.from({ length: 256 }, (_, nth) => colours[nth] ?? [0, 0, 0]);

  const gif = GIFEncoder();
  /** @type {Uint32Array | undefined} */
  let before;
  let written = 0;
  const writeFrame = () => {
    const frame = frames[written];
    const pixels = pixelsOf(frame);
    const [indexes, now] = [applyPalette(pixels, colours), new Uint32Array(pixels.buffer)];
    // What has not changed is left transparent, which costs almost nothing.
    for (let nth = 0; before && nth < now.length; nth++) if (now[nth] === before[nth]) indexes[nth] = TRANSPARENT;
    const palette = before ? undefined : table;
    gif.writeFrame(indexes, width, height, {
      palette,
      delay: frame.delay,
      transparent: true,
      transparentIndex: TRANSPARENT,
      dispose: 1,
    });
    before = now;
    return ++written === frames.length;
  };
  await inSlices(writeFrame, signal, () => progress(written / frames.length));
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
