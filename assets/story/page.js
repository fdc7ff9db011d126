
/** Ties the slider, the buttons, the charts and the links to one shown round. */
function startPage(map) {
  const byId = (id) => document.getElementById(id), all = (selector) => document.querySelectorAll(selector);
  const root = document.documentElement, slider = byId("slider"), last = Number(slider.max);
  const roundMs = clamp(40000 / last, 250, 1300);
  const placesOf = (element) => (element?.dataset.at || "").split(" ").filter(Boolean).map(Number);
  let timer = 0;

  function show(round, fadeMs) {
    round = slider.value = clamp(round, 0, last);
    const entry = byId(`round-${round}`), name = entry.querySelector("h3").textContent;
    map.show(round, fadeMs);
    root.style.setProperty("--time", last ? round / last : 1);
    slider.setAttribute("aria-valuetext", name);
    for (const it of all(".when")) it.textContent = name;
    byId("news").replaceChildren(...entry.querySelector(".headlines").cloneNode(true).children);
    for (const it of all("[data-values]")) {
      const text = it.dataset.values.split(" ")[round];
      it.querySelector("b").textContent = text;
      it.style.setProperty("--share", text.replaceAll(",", "") / it.dataset.most);
      it.classList.toggle("nothing", text === "0");
    }
    byId("back").disabled = round === 0;
    byId("on").disabled = round === last;
    byId("place").hidden = true;
  }

  function setPlaying(isPlaying) {
    clearInterval(timer);
    timer = isPlaying && setInterval(() => {
      show(map.round + 1, roundMs / 2);
      if (map.round === last) setPlaying(false);
    }, roundMs);
    root.classList.toggle("playing", isPlaying);
    byId("play").setAttribute("aria-label", isPlaying ? "Pause" : "Watch the game");
  }

  function go(round, fadeMs = 180) {
    setPlaying(false);
    show(round, fadeMs);
  }

  function followAddress(address) {
    const round = /^#round-(\d+)$/.exec(address)?.[1];
    if (round === undefined) return;
    go(Number(round), 0);
    scrollTo(0, 0);
  }

  byId("play").onclick = () => {
    if (!timer && map.round === last) show(0, 300);
    setPlaying(!timer);
  };
  slider.oninput = () => go(Number(slider.value), 0);
  byId("back").onclick = () => go(map.round - 1);
  byId("on").onclick = () => go(map.round + 1);
  byId("zoom-in").onclick = () => map.zoomBy(1.6);
  byId("zoom-out").onclick = () => map.zoomBy(1 / 1.6);
  map.onZoom = () => {
    byId("zoom-in").disabled = map.zoom >= map.mostZoom;
    byId("zoom-out").disabled = map.zoom <= 1;
  };
  map.onPoint = (text) => Object.assign(byId("place"), { textContent: text, hidden: !text });
  byId("news").onclick = ({ target }) => {
    const item = target.closest("li");
    setPlaying(false);
    for (const it of byId("news").children) it.classList.toggle("marked", it === item && !it.matches(".marked"));
    map.mark(placesOf(byId("news").querySelector(".marked")));
  };
  for (const plot of all(".plot")) {
    plot.onpointerdown = plot.onpointermove = ({ buttons, clientX }) => {
      const box = plot.getBoundingClientRect();
      if (buttons) go(Math.round(last * (clientX - box.left) / box.width), 0);
    };
  }
  for (const link of all("a[href^='#round-']")) {
    link.onclick = (event) => {
      event.preventDefault();
      followAddress(link.hash);
      map.mark(placesOf(link));
    };
  }
  onkeydown = (event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (step && event.target !== slider && !event.altKey && !event.metaKey) go(map.round + step);
  };
  onhashchange = () => followAddress(location.hash);
  root.classList.add("live");
  show(last);
  map.onZoom();
  followAddress(location.hash);
}

StoryMap.open(document.getElementById("map"), JSON.parse(document.getElementById("data").textContent)).then(startPage);
