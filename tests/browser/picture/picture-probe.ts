// The browser test's side of the page.

import "../../../src/screens/theme.css";
import kaboom from "kaboom";
import { h, render } from "preact";
import { paintScene } from "../../../src/browser/picture/picture.ts";
import { openCanvas2dSurface } from "../../../src/browser/picture/surface/canvas-2d.ts";
import { openKaboomSurface } from "../../../src/browser/picture/surface/kaboom.ts";
import { openVideoPainter } from "../../../src/browser/picture/video.ts";
import { Button } from "../../../src/engine/index.ts";
import { createLocalDriver } from "../../../src/play/local-driver.ts";
import { MatchView } from "../../../src/screens/match/match-view.tsx";
import { staged } from "./staged.ts";

const main = document.querySelector("main");
const heading = h("h1", { class: "unseen" }, "Match");

/** The colours at a grid of places on a canvas. */
function coloursOf(source, across = 16, down = 9) {
  const context = new OffscreenCanvas(across, down).getContext("2d");
  context.imageSmoothingEnabled = false;
  context.drawImage(source, 0, 0, across, down);
  return [...context.getImageData(0, 0, across, down).data];
}

const probe = {
  Button,
  staged,
  coloursOf,
  kaboom,
  paintScene,
  openKaboomSurface,
  openCanvas2dSurface,
  openVideoPainter,
  createLocalDriver,
  scene: undefined,
  view: () => document.querySelector(".match-view"),
  canvas: () => document.querySelector(".match-view canvas"),
  drawn: () => new Promise(requestAnimationFrame),
  hide: () => render(null, main),
  /** Whatever this machine has, WebGL will give this name for its graphics card. */
  nameCard(card) {
    const { getParameter } = WebGLRenderingContext.prototype;
    WebGLRenderingContext.prototype.getParameter = function (name) {
      const value = getParameter.call(this, name);
      return typeof value === "string" ? card : value;
    };
  },
  /** Resolves in the animation frame that first draws it. */
  show(scene, props = {}) {
    probe.scene = Object.assign(scene, { update: scene.update ?? (() => {}) });
    render([heading, h(MatchView, { driver: scene, silent: true, ...props })], main);
    return probe.drawn();
  },
};
Object.assign(globalThis, { probe });
