// Play, step, speed and the timeline.

import { LARGEST_CANVAS } from "../draw/layout.js";
import { drawSparkline } from "../draw/sparkline.js";
import { h, select, setAttribute, setChoices, setEnabled } from "./dom.js";
import { iconButton, setIcon } from "./icons.js";
import { CONTROLS } from "./strings.js";

/** @import { Course } from "../model/playback.js" */

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
const MOST_BARS = 160;

/** @param {import("./player.js").Player} player */
export function createTransport(player) {
  const play = iconButton("play", CONTROLS.play, () => player.toggle(), "primary play");
  const earlier = [
    iconButton("start", CONTROLS.start, () => player.scrub(0), "extra"),
    iconButton("back", CONTROLS.back, () => player.stepBy(-1), "extra"),
  ];
  const later = [
    iconButton("forward", CONTROLS.forward, () => player.stepBy(1), "extra"),
    iconButton("end", CONTROLS.end, () => player.scrub(Infinity), "extra"),
  ];
  const chart = h("canvas");
  const slider = h("input", {
    type: "range",
    "aria-label": CONTROLS.timeline,
    oninput: () => player.scrub(slider.valueAsNumber),
  });
  const speed = select(CONTROLS.speed, [], (value) => player.host.setAttribute("speed", value));
  speed.className = "extra speed";
  /** For a mode's own controls. */
  const slot = h("div", { class: "slot extra" });
  const node = h(
    "div",
    { class: "transport", part: "controls" },
    ...earlier,
    play,
    ...later,
    h("div", { class: "timeline" }, chart, slider),
    slot,
    speed,
  );
  /** @type {{ course: Course, lengths: number[] } | undefined} */
  let sampled;

  return {
    node,
    slot,
    /** @param {import("../model/playback.js").Playback} playback */
    update({ step, playing, atEnd, course }) {
      setIcon(play, playing ? "pause" : "play", playing ? CONTROLS.pause : CONTROLS.play);
      for (const control of earlier) setEnabled(control, step > 0);
      for (const control of later) setEnabled(control, !atEnd);
      setAttribute(slider, "max", course.stepCount);
      setAttribute(slider, "aria-valuetext", CONTROLS.position(step, course.stepCount));
      slider.value = String(step);
      const chosen = player.options.speed;
      if (speed.value !== String(chosen)) {
        setChoices(
          speed,
          [...new Set([...SPEEDS, chosen])].sort((a, b) => a - b).map((times) => [times, `${times}×`]),
        );
        speed.value = String(chosen);
      }
    },
    /** @type {(playback: import("../model/playback.js").Playback, palette: import("../draw/palette.js").Palette) => void} */
    draw({ step, course }, palette) {
      const [width, height] = [chart.clientWidth, chart.clientHeight].map((side) =>
        Math.min(Math.round(side * devicePixelRatio), LARGEST_CANVAS),
      );
      if (chart.width !== width || chart.height !== height) Object.assign(chart, { width, height });
      if (sampled?.course !== course) {
        const length = Math.min(course.stepCount, MOST_BARS);
        const lengths = Array.from({ length }, (_, nth) =>
          course.queueLength(Math.floor((nth * course.stepCount) / length)),
        );
        sampled = { course, lengths };
      }
      const context = chart.getContext("2d");
      if (context) drawSparkline(context, sampled.lengths, step / course.stepCount, palette);
    },
    release() {
      chart.width = 0;
    },
  };
}
