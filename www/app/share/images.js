// PNG and GIF export, through the same renderer as the screen.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import { newCamera, snugLayout } from "../../draw/layout.js";
import { FONT } from "../../draw/pen.js";
import { render } from "../../draw/render.js";
import { inSlices } from "../../model/slices.js";
import { h } from "../../player/dom.js";
import { floorName } from "../../player/strings.js";

/** @import { Presentation } from "../../model/presentation.js" */
/** @typedef {{ dungeon: string, state: import("../../model/view-state.js").ViewState } & import("../../player/player.js").Player["style"]} Subject */
/** With no step, it is the moment on show. @typedef {{ step?: number, reveal: number, delay: number }} GifFrame */

/** In CSS pixels, as if on a small screen: enlarged to a slide, the words are then large. */
const SLIDE = { width: 960, height: 540, heading: 48, margin: 12 };
const MOST_SEARCH_FRAMES = 48;
const MOST_ROUTE_FRAMES = 12;
const SEARCH_MS = 8000;
const TRANSPARENT = 255;

/** A column for each trace, under its words. @type {(shown: Presentation, subject: Subject, ratio: number) => { context: CanvasRenderingContext2D, draw: () => void }} */
function createSlide(shown, { state, palette, turn, modes }, ratio) {
  const [width, tallest, line, margin] = Object.values(SLIDE).map((length) => Math.round(length * ratio));
  const mode = modes[state.mode];
  const [column, heading] = [Math.floor(width / shown.traces.length), Math.round(line * (mode.sides ? 1.4 : 1))];
  const room = { width: column - 2 * margin, height: tallest - heading - margin, ratio };
  const layout = snugLayout(shown.trace.size, room, {
    ...newCamera(),
    turn,
    view: state.view,
    floor: shown.floor ?? null,
    rulers: shown.hasRulers,
  });
  const [picture, slide] = [h("canvas"), h("canvas", { width, height: heading + layout.screen.height + margin })];
  const context = /** @type {CanvasRenderingContext2D} */ (slide.getContext("2d", { willReadFrequently: true }));

  /** @type {(text: string, at: [number, number], textAlign: "left" | "right", size?: number) => void} */
  const write = (text, at, textAlign, size) => {
    const font = `${size ? 700 : 400} ${(size ?? 16) * ratio}px ${FONT}`;
    Object.assign(context, { font, textAlign, fillStyle: size ? palette.text : palette.muted, textBaseline: "middle" });
    context.fillText(text, ...at, column - 3 * margin);
  };
  function draw() {
    context.fillStyle = palette.surface;
    context.fillRect(0, 0, width, tallest);
    const sides = mode.sides?.(shown);
    for (const [nth, scene] of shown.scenes().entries()) {
      const [left, right, side] = [nth * column + 1.6 * margin, (nth + 1) * column - 1.6 * margin, sides?.[nth]];
      context.drawImage(
        render(picture, scene, { layout, palette, floorName, base: state.base }),
        nth * column + margin,
        heading,
      );
      write(side?.title ?? mode.heading(shown), [left, line * 0.58], "left", side ? 18 : 22);
      if (side) write(`${side.result} · ${side.tally}`, [left, line * 1.1], "left");
      else write(mode.status(shown), [right, line * 0.58], "right");
    }
  }
  return { context, draw };
}

/** @type {(shown: Presentation, subject: Subject) => Promise<Blob | null>} */
export function makePng(shown, subject) {
  const { context, draw } = createSlide(shown, subject, 2);
  // A still picture of something that plays from the beginning is its result.
  if (subject.state.autoplay && subject.state.step === 0) shown.goTo({ step: Infinity });
  draw();
  return new Promise((resolve) => context.canvas.toBlob(resolve, "image/png"));
}

/** The whole search or, where that would give the answer away, one frame. @type {(shown: Presentation) => GifFrame[]} */
function planFrames(shown) {
  if (!shown.playable) return [{ reveal: shown.playback.reveal, delay: 3000 }];
  const { stepCount, route } = shown.playback.trace;
  const [searching, routing] = [Math.min(stepCount, MOST_SEARCH_FRAMES), Math.min(route.length / 3, MOST_ROUTE_FRAMES)];
  const delay = Math.min(300, SEARCH_MS / searching);
  // Beside a search that explodes, the right one would be over in the first frame, so the frames begin a step apart.
  const curve = stepCount > 4 * shown.trace.stepCount ? Math.log(stepCount) / Math.log(searching) : 1;
  const stepAt = (/** @type {number} */ nth) => Math.round(stepCount * (nth / searching) ** curve);
  const frames = Array.from({ length: searching + 1 }, (_, nth) => ({ step: stepAt(nth), reveal: 0, delay }));
  for (let nth = 1; nth <= routing; nth++) frames.push({ step: stepCount, reveal: nth / routing, delay: 90 });
  frames[frames.length - 1].delay = 3000;
  return frames;
}

/** @type {(shown: Presentation, subject: Subject, signal: AbortSignal, onProgress: (progress: number) => void) => Promise<Blob>} */
export const makeGif = (shown, subject, signal, onProgress) => inSlices(encoding(shown, subject), signal, onProgress);

/**
 * @param {Presentation} shown
 * @param {Subject} subject
 */
function* encoding(shown, subject) {
  const { context, draw } = createSlide(shown, subject, 4 / 3);
  const { width, height } = context.canvas;
  const frames = planFrames(shown);
  /** @param {GifFrame} frame */
  const pixelsOf = ({ step, reveal }) => {
    shown.goTo({ step });
    shown.playback.reveal = reveal;
    draw();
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
  for (const [written, frame] of frames.entries()) {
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
    yield written / frames.length;
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
