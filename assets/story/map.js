"use strict";

const clamp = (value, low, high) => Math.max(low, Math.min(high, value));
const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Draws any round from the data of render/export/story/map_data.py, with zoom and pan. */
class StoryMap {
  static async open(box, data) {
    const load = (src) => new Promise((done, fail) => {
      const image = Object.assign(new Image(), { onload: () => done(image), onerror: fail, src });
    });
    return new StoryMap(box, data, await load(data.picture), await load(data.sprites.picture));
  }

  constructor(box, data, picture, sprites) {
    Object.assign(this, { box, data, picture, sprites, round: 0, marked: [], zoom: 1 });
    this.centre = data.size.map((side) => side / 2);
    this.onPoint = this.onZoom = () => {};
    this.outlines = data.regions.map((region) => this.pathOf(region.rings));
    this.borders = data.borders.map(([a, b, ...steps]) => [a, b, this.pathOf([steps])]);
    let tints = data.regions.map(() => -1);
    this.tintsByRound = data.owners.map((changes) => {
      tints = [...tints];
      for (let i = 0; i < changes.length; i += 2) tints[changes[i]] = changes[i + 1];
      return tints;
    });
    // The round before fades out on a canvas over the present one.
    [this.canvas, this.before] = [0, 1].map(() => document.createElement("canvas"));
    this.before.style.cssText = "opacity: 0; pointer-events: none";
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", "The map");
    this.pen = this.canvas.getContext("2d");
    box.querySelector("img").replaceWith(this.canvas, this.before);
    this.listen();
    new ResizeObserver(() => this.redraw()).observe(box);
  }

  pathOf(lines) {
    const path = new Path2D();
    for (const steps of lines) {
      for (let i = 0, x = 0, y = 0; i < steps.length; i += 2) {
        x += steps[i] / this.data.fineness;
        y += steps[i + 1] / this.data.fineness;
        i ? path.lineTo(x, y) : path.moveTo(x, y);
      }
    }
    return path;
  }

  show(round, fadeMs = 0) {
    if (fadeMs && !isCalm) {
      Object.assign(this.before, { width: this.canvas.width, height: this.canvas.height });
      this.before.getContext("2d").drawImage(this.canvas, 0, 0);
      this.before.animate({ opacity: [1, 0] }, fadeMs);
    }
    Object.assign(this, { round, marked: [], realms: this.realmsOf(this.tintsByRound[round]) });
    this.redraw();
  }

  /** Outlines these regions, and brings the first into sight. */
  mark(regions) {
    this.marked = regions;
    if (regions.length) this.centre = this.anchorOf(regions[0]);
    this.redraw();
  }

  anchorOf(region) {
    const [x, y] = this.data.regions[region].at.map((it) => it / this.data.fineness);
    return [this.data.shifts.map((it) => x + it).find((it) => it >= 0) ?? x, y];
  }

  /** Returns, for each tint in use, its regions and their borders with other owners. */
  realmsOf(tints) {
    const realms = new Map();
    const ownerOf = (region) => this.data.tints[tints[region]]?.owner;
    tints.forEach((tint, region) => {
      if (tint < 0) return;
      if (!realms.has(tint)) realms.set(tint, { ...this.data.tints[tint], land: new Path2D(), frontier: new Path2D() });
      realms.get(tint).land.addPath(this.outlines[region]);
    });
    for (const [a, b, line] of this.borders) {
      if (ownerOf(a) !== ownerOf(b)) for (const side of [a, b]) realms.get(tints[side])?.frontier.addPath(line);
    }
    return [...realms.values()];
  }

  /** The scale at which the whole map fits its box. */
  get fit() {
    return Math.min(this.box.clientWidth / this.data.size[0], this.box.clientHeight / this.data.size[1]);
  }

  get mostZoom() {
    return Math.max(1.5, 1.3 * this.data.levels.at(-1).width / this.data.size[0] / this.fit);
  }

  /** Returns the scale and the offset from the map's coordinates to the box's. */
  view() {
    const scale = this.fit * this.zoom, room = [this.box.clientWidth, this.box.clientHeight];
    this.centre = this.data.size.map((side, axis) => {
      const half = Math.min(side, room[axis] / scale) / 2;
      return clamp(this.centre[axis], half, side - half);
    });
    return [scale, ...room.map((side, axis) => side / 2 - this.centre[axis] * scale)];
  }

  zoomBy(factor, x = this.box.clientWidth / 2, y = this.box.clientHeight / 2) {
    const [before] = this.view();
    this.zoom = clamp(this.zoom * factor, 1, this.mostZoom);
    const shift = 1 / before - 1 / (this.fit * this.zoom);
    this.centre[0] += (x - this.box.clientWidth / 2) * shift;
    this.centre[1] += (y - this.box.clientHeight / 2) * shift;
    this.box.classList.toggle("zoomed", this.zoom > 1);
    this.onZoom();
    this.redraw();
  }

  listen() {
    const pointers = new Map(), on = (name, act) => this.canvas.addEventListener(name, act, { passive: false });
    on("pointerdown", (event) => {
      pointers.set(event.pointerId, [event.offsetX, event.offsetY]);
      this.canvas.setPointerCapture(event.pointerId);
      this.point(event);
    });
    on("pointermove", (event) => {
      const from = pointers.get(event.pointerId), to = [event.offsetX, event.offsetY];
      if (!from) return this.point(event);
      const other = [...pointers.values()].find((it) => it !== from);
      const gap = ([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1;
      pointers.set(event.pointerId, to);
      if (other) return this.zoomBy(gap(to) / gap(from), ...other);
      this.centre = this.centre.map((it, axis) => it - (to[axis] - from[axis]) / this.fit / this.zoom);
      this.redraw();
    });
    for (const name of ["pointerup", "pointercancel"]) on(name, (event) => pointers.delete(event.pointerId));
    on("pointerleave", (event) => event.pointerType === "mouse" && this.onPoint(""));
    on("dblclick", (event) => this.zoomBy(this.zoom < this.mostZoom ? 2 : 0, event.offsetX, event.offsetY));
    // A plain wheel scrolls the page. A touchpad's pinch comes as a wheel with Ctrl.
    on("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoomBy(Math.exp(-clamp(event.deltaY, -30, 30) / 100), event.offsetX, event.offsetY);
    });
  }

  point({ offsetX, offsetY }) {
    const [scale, left, top] = this.view(), x = (offsetX - left) / scale, y = (offsetY - top) / scale;
    this.pen.resetTransform();
    const region = this.outlines.findIndex((outline) =>
      this.data.shifts.some((shift) => this.pen.isPointInPath(outline, x - shift, y, "evenodd")));
    const owner = this.data.tints[this.tintsByRound[this.round][region]];
    this.onPoint([this.data.regions[region]?.name, owner?.name].filter(Boolean).join(" · "));
  }

  redraw() {
    this.frame ||= requestAnimationFrame(() => {
      this.frame = 0;
      this.draw();
    });
  }

  draw() {
    const { pen, data, box } = this, [scale, left, top] = this.view(), ratio = devicePixelRatio;
    Object.assign(this.canvas, { width: Math.round(box.clientWidth * ratio), height: Math.round(box.clientHeight * ratio) });
    pen.setTransform(scale * ratio, 0, 0, scale * ratio, left * ratio, top * ratio);
    pen.rect(0, 0, ...data.size);
    pen.clip();
    Object.assign(pen, { imageSmoothingQuality: "high", lineJoin: "round", lineCap: "round" });
    pen.drawImage(this.picture, 0, 0, ...data.size);
    const layers = [
      () => this.realms.forEach((realm) => this.drawLand(realm, scale)),
      () => this.realms.forEach(({ frontier, edge }) => this.stroke(frontier, edge[0], edge[1] / Math.sqrt(Math.max(1, scale)))),
      () => this.drawMarked(scale),
      () => this.drawLabels(scale),
    ];
    for (const layer of layers) {
      for (const shift of data.shifts) {
        pen.save();
        pen.translate(shift, 0);
        layer();
        pen.restore();
      }
    }
  }

  stroke(path, strokeStyle, lineWidth) {
    Object.assign(this.pen, { strokeStyle, lineWidth }).stroke(path);
  }

  drawLand({ land, frontier, fills, band, hatch }, scale) {
    const { pen } = this;
    pen.save();
    for (const [globalCompositeOperation, fillStyle] of fills) {
      Object.assign(pen, { globalCompositeOperation, fillStyle }).fill(land, "evenodd");
    }
    pen.globalCompositeOperation = "source-over";
    if (hatch.length) Object.assign(pen, { fillStyle: this.hatching(hatch, scale) }).fill(land, "evenodd");
    if (band) {
      pen.clip(land, "evenodd");
      pen.globalAlpha = 0.2 * band[1];
      for (const width of [10, 7, 4.5, 2.5]) this.stroke(frontier, band[0], width / Math.sqrt(Math.max(1, scale)));
    }
    pen.restore();
  }

  hatching(lines, scale) {
    const side = 3 * this.data.hatchTile, tile = Object.assign(document.createElement("canvas"), { width: side, height: side });
    const pen = Object.assign(tile.getContext("2d"), { strokeStyle: "#fff9", lineWidth: 1.8, lineCap: "round" });
    pen.scale(3, 3);
    pen.stroke(new Path2D(lines.map((line) => `M${line}`).join("")));
    const pattern = this.pen.createPattern(tile, "repeat");
    pattern.setTransform(new DOMMatrix().scale(1 / 3 / scale));
    return pattern;
  }

  drawMarked(scale) {
    for (const [colour, width] of [["#1b1d21", 5.5], ["#ffd23f", 3]]) {
      for (const region of this.marked) this.stroke(this.outlines[region], colour, width / scale);
    }
  }

  /** Draws the labels that were laid out for the nearest size of map. */
  drawLabels(scale) {
    const { data, pen } = this, { boxes, density } = data.sprites;
    const level = data.levels.findLast((it) => it.width * 0.8 <= scale * data.size[0]) ?? data.levels[0];
    const scene = data.labelled.findLastIndex((round) => round <= this.round), size = data.size[0] / level.width;
    pen.scale(size, size);
    for (const [sprite, x, y, first, last] of level.marks) {
      const box = boxes[sprite];
      if (first <= scene && scene <= last) pen.drawImage(this.sprites, ...box, x, y, box[2] / density, box[3] / density);
    }
  }
}
