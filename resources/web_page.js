// Shows one section at a time. The address holds the place, and the tab's storage the answers.
const sections = [...document.querySelectorAll("section")];
const named = (id) => document.getElementById(id);
const isLesson = document.body.classList.contains("lesson");
const isOwnTab = window === top; // in a notebook or a course page, the history is the host's
const key = `answers ${location.pathname} ${document.title}`;
let shown = 0;

function stored(action) {
  try {
    return action(sessionStorage);
  } catch {} // a sandboxed frame has no storage
}
const answers = JSON.parse(stored((storage) => storage.getItem(key)) ?? "{}");

const isWhole = (section) => !("phase" in section.dataset);
const isAsking = () => "asks" in sections[shown].dataset;
const earlier = () => sections.findLastIndex((each, index) => index < shown && isWhole(each));
function later() {
  // Next waits for an answer, so that a double tap cannot give one away.
  if (isAsking() && !(sections[shown].dataset.page in answers)) return -1;
  return sections.findIndex((each, index) => index > shown && isWhole(each));
}

function show(index) {
  shown = index;
  const section = sections[index];
  for (const each of sections) each.hidden = each === section ? false : "until-found";
  named("back").disabled = earlier() < 0;
  named("step").disabled = later() < 0;
  named("next_phase").disabled = index + 1 === sections.length;
  named("where").textContent = section.dataset.where;
  showPhases(section);
  const title = section.querySelector(isLesson ? "h2" : "figcaption").textContent;
  named("status").textContent = `${showAnswer(section)} ${title}`;
}

function showPhases({ dataset }) {
  const own = isLesson ? [] : sections.filter((each) => each.dataset.round === dataset.round);
  const row = named("phases");
  if (row.dataset.round !== dataset.round) {
    row.dataset.round = dataset.round;
    row.replaceChildren();
    for (const each of own.length > 1 ? own : []) {
      const button = row.appendChild(document.createElement("button"));
      button.textContent = each.dataset.label;
      button.onclick = () => go(sections.indexOf(each));
    }
  }
  [...row.children].forEach((button, k) => (button.ariaCurrent = own[k] === sections[shown] ? "step" : null));
}

// Marks the answer that was given, and returns the verdict on it once that is known.
function showAnswer(section) {
  const given = answers[section.dataset.page];
  let verdict = "";
  for (const each of section.querySelectorAll("[data-choice]")) {
    const isGiven = Boolean(given) && each.dataset.choice === given;
    each.classList.toggle("given", isGiven);
    if (isAsking() && each.dataset.choice) each.ariaPressed = isGiven;
    if (isGiven) verdict = each.dataset.verdict ?? "";
  }
  section.querySelector(".verdict")?.replaceChildren(verdict);
  return verdict;
}

function go(index) {
  if (!sections[index]) return;
  if (isOwnTab) history.pushState(null, "", `#${sections[index].id}`);
  const focused = document.activeElement;
  show(index);
  if (isLesson) scrollTo(0, 0);
  if (focused.disabled || focused.closest("[hidden]")) {
    sections[index].tabIndex = -1;
    sections[index].focus({ preventScroll: true });
  }
}

function answer(choice) {
  const page = sections[shown].dataset.page;
  answers[page] = choice || (answers[page] ?? "");
  stored((storage) => storage.setItem(key, JSON.stringify(answers)));
  go(shown + 1);
}

function onKey(event) {
  const { key, target } = event;
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const scrollsSideways = target.matches("[role=group]") && target.scrollWidth > target.clientWidth;
  // Page Down and Space scroll for as long as there is more to read.
  const isAtEnd = scrollY + innerHeight >= document.documentElement.scrollHeight - 2;
  const steps = key === "PageDown" || (key === " " && !target.matches("button, summary"));
  const choice = [...sections[shown].querySelectorAll("button[data-choice]")].find(
    (each) => each.dataset.choice === key.toUpperCase(),
  );
  if (choice) answer(choice.dataset.choice);
  else if ((key === "ArrowRight" && !scrollsSideways) || (steps && isAtEnd)) go(later());
  else if ((key === "ArrowLeft" && !scrollsSideways) || (key === "PageUp" && !scrollY)) go(earlier());
  else if (key === "." && !isLesson) go(shown + 1);
  else if (key === "," && !isLesson) go(shown - 1);
  else return;
  event.preventDefault();
}

const showAddress = () => show(Math.max(sections.findIndex((each) => `#${each.id}` === location.hash), 0));

named("back").onclick = () => go(earlier());
named("step").onclick = () => go(later());
named("next_phase").onclick = () => go(shown + 1);
named("next_phase").hidden = sections.every(isWhole);
for (const each of document.querySelectorAll("button[data-choice]")) each.onclick = () => answer(each.dataset.choice);
// The browser's Find opens the section that it finds something in.
sections.forEach((each, index) => each.addEventListener("beforematch", () => show(index)));
addEventListener("keydown", onKey);
addEventListener("popstate", showAddress);
document.body.classList.add("stepping");
showAddress();
